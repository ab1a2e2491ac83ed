import { discountsFor, eachQuery, gainOf, gatherQueries, idealGain, RELEVANCE } from "../data/queries.ts";
import { identity } from "./links.ts";
import type { Objective } from "./objective.ts";

/** Queries in one kernel call. */
const QUERY_STEP = 4096;

/** LambdaRank: orders the rows of each group so as to raise NDCG. Scores mean something only beside each other. */
export const lambdarank: Objective = {
  task: "ranking",
  metric: "ndcg",
  link: identity,
  domain: RELEVANCE,
  forest: "step",
  baseScores: () => [0],
  derivatives(engine, { rows, targets: [column], weights: fullWeights, groups }, { rankTop }) {
    const queries = gatherQueries(groups as Float64Array, fullWeights);
    const worth = { gains: new Float64Array(rows), discounts: discountsFor(queries), top: rankTop };
    const counted = discountsFor(queries, rankTop);
    for (const members of eachQuery(queries)) {
      const ideal = idealGain(members, column, counted);
      if (ideal > 0) for (const row of members) worth.gains[row] = gainOf(column[row]) / ideal;
    }
    return function* (scores, weights, out, peaks) {
      for (let first = 0; first + 1 < queries.starts.length; first += QUERY_STEP) {
        const starts = queries.starts.subarray(first, first + QUERY_STEP + 1);
        const cost = (starts[starts.length - 1] - starts[0]) * (20 + Math.min(rankTop, counted.length));
        yield* engine.run(
          "rankGradients",
          cost,
          { starts, rows: queries.rows },
          worth,
          scores,
          weights,
          out,
          peaks,
        );
      }
    };
  },
};
