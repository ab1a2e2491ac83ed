import { discountsFor, eachQuery, gainOf, idealGain, RELEVANCE, splitQueries } from "../data/queries.ts";
import { edit, read, type Values } from "../storage/values.ts";
import { coupled } from "./coupled.ts";
import { openDerivatives } from "./lesson.ts";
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
  derivatives: coupled(
    (
      engine,
      { rows, targets: [column], weights: fullWeights, groups, store },
      { rankTop: top },
      [begin, end],
    ) => {
      const stretches = splitQueries(groups as Values, fullWeights, store.paging ? store : undefined);
      const gains = store.create(Float64Array, rows);
      const discounts = stretches.map(({ range, gather }) => {
        const queries = gather();
        const [targets, own] = [read(column, range), edit(gains, range)];
        const counted = discountsFor(queries, top);
        for (const members of eachQuery(queries)) {
          const ideal = idealGain(members, targets, counted);
          if (ideal > 0) for (const row of members) own[row] = gainOf(targets[row]) / ideal;
        }
        return discountsFor(queries);
      });
      return function* (scores, weights, out, peaks) {
        for (const [at, { range, gather }] of stretches.entries()) {
          const queries = gather();
          const worth = { gains: read(gains, range), discounts: discounts[at], top };
          for (let first = 0; first + 1 < queries.starts.length; first += QUERY_STEP) {
            const starts = queries.starts.subarray(first, first + QUERY_STEP + 1);
            const members = queries.rows.subarray(starts[0], starts[starts.length - 1]);
            if (!members.some((row) => range[0] + row >= begin && range[0] + row < end)) continue;
            yield* engine.run(
              "rankGradients",
              members.length * (20 + Math.min(top, worth.discounts.length)),
              { starts, rows: queries.rows },
              worth,
              read(scores, range),
              read(weights, range),
              openDerivatives(edit, out, range),
              peaks,
            );
          }
        }
      };
    },
  ),
};
