import { discountsFor, eachQuery, gainOf, idealGain, RELEVANCE } from "../data/queries.ts";
import type { Queries } from "../kernels/ranking.ts";
import { pickRows } from "../numeric/interleave.ts";
import { total, weightOf } from "../numeric/mean.ts";
import { averagePrecision } from "./auc.ts";
import { type Metric, type Outcomes, type Part, partAt } from "./metric.ts";
import { tallyRanks } from "./ranks.ts";

const BY_QUERY: Omit<Metric, "measure"> = {
  tasks: ["ranking", "regression", "binary", "probability"],
  higherIsBetter: true,
  ordinal: true,
  byQuery: true,
  domain: RELEVANCE,
};
const UNWEIGHTED = new Float64Array(0);

/** Averages over queries, each with the mean weight of its rows. One with nothing relevant scores 1. */
function meanOverQueries(
  outcomes: Outcomes,
  worth: (target: number) => number,
  scorerOf: (part: Part, queries: Queries) => (byRank: Float64Array, rows: Uint32Array) => number,
): number {
  let [sum, mass] = [0, 0];
  for (const { range, gather } of outcomes.queries ?? []) {
    const queries = gather();
    const part = partAt(outcomes, range);
    const { predictions, targets, weights } = part;
    const score = scorerOf(part, queries);
    for (const rows of eachQuery(queries)) {
      const pick = (all: Part["targets"]) => pickRows(all, targets.length, rows);
      const own = score(tallyRanks(pick(predictions), pick(targets).map(worth), UNWEIGHTED), rows);
      const weight = rows.reduce((all, row) => all + weightOf(weights, row), 0) / rows.length;
      sum += weight * (Number.isNaN(own) ? 1 : own);
      mass += weight;
    }
  }
  return sum / mass;
}

/** Normalised discounted cumulative gain. Tied rows share their ranks' discounts. */
export const ndcg: Metric = {
  ...BY_QUERY,
  measure: (outcomes, top) =>
    meanOverQueries(outcomes, gainOf, ({ targets }, queries) => {
      const discounts = discountsFor(queries, top);
      return (byRank, rows) => {
        let gain = 0;
        for (let at = byRank.length - 2, rank = 0; at >= 0 && rank < top; rank += byRank[at], at -= 2) {
          if (byRank[at + 1] > 0)
            gain += (byRank[at + 1] / byRank[at]) * total(discounts.subarray(rank, rank + byRank[at]));
        }
        return gain / idealGain(rows, targets, discounts);
      };
    }),
};

/** Mean average precision. A row is relevant if its target is above 0. */
export const map: Metric = {
  ...BY_QUERY,
  measure: (outcomes, top) =>
    meanOverQueries(outcomes, Math.sign, () => (byRank) => averagePrecision([byRank], top)),
};
