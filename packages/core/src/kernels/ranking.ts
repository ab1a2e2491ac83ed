import { total, weightOf } from "../numeric/mean.ts";
import { portableExp, portableLog } from "../numeric/portable-math.ts";
import { MIN_HESSIAN } from "./gradients.ts";
import type { Gradients } from "./layouts.ts";

/** Rows by query. Those of query `q` are in `rows` from `starts[q]` to `starts[q + 1]`, rising. */
export interface Queries {
  starts: Uint32Array;
  rows: Uint32Array;
}

/** What the order of a query's rows is worth. */
interface Worth {
  /** Each row's gain, over its query's ideal sum. */
  gains: Float64Array;
  /** The factor of each rank. */
  discounts: Float64Array;
  /** A pair counts only if one of its rows ranks this high. */
  top: number;
}

/**
 * LambdaRank. Each pair of rows pulls by its logistic loss, times what swapping them would change in NDCG,
 * over the gap between their scores. A query's pulls are then scaled to about their logarithm.
 */
export function rankGradients(
  queries: Queries,
  { gains, discounts, top }: Worth,
  scores: Float64Array,
  weights: Float64Array,
  out: Gradients,
  peaks: Float64Array,
): void {
  const [ownPulls, ownCurves, allPulls] = [0, 1, 2].map(() => new Float64Array(8));
  for (let query = 0; query + 1 < queries.starts.length; query++) {
    const rows = queries.rows
      .slice(queries.starts[query], queries.starts[query + 1])
      .sort((a, b) => scores[b] - scores[a] || a - b);
    const best = scores[rows[0]];
    const tied = best === scores[rows[rows.length - 1]];
    const odds = Float64Array.from(rows, (row) => portableExp(Math.max(scores[row] - best, -150)));
    const pulls = new Float64Array(rows.length);
    const curves = new Float64Array(rows.length);
    allPulls.fill(0);
    for (let high = 0; high < Math.min(top, rows.length); high++) {
      ownPulls.fill(0);
      ownCurves.fill(0);
      for (let low = high + 1; low < rows.length; low++) {
        const swap = (gains[rows[high]] - gains[rows[low]]) * (discounts[high] - discounts[low]);
        const both = odds[high] + odds[low];
        const gap = tied ? 1 : scores[rows[high]] - scores[rows[low]] + 0.01;
        const factor = swap / (both * both * gap);
        const pull = factor * both * (swap > 0 ? odds[low] : odds[high]);
        const curve = Math.abs(factor) * (2 * odds[high] * odds[low]);
        pulls[low] += pull;
        curves[low] += curve;
        ownPulls[low & 7] += pull;
        ownCurves[low & 7] += curve;
        allPulls[low & 7] += Math.abs(pull);
      }
      pulls[high] -= total(ownPulls);
      curves[high] += total(ownCurves);
    }
    const sum = 2 * total(allPulls);
    const scale = sum > 1e-9 ? (portableLog(1 + sum) * Math.LOG2E) / sum : Math.LOG2E;
    for (const [rank, row] of rows.entries()) {
      out.gradients[row] = pulls[rank] * scale * weightOf(weights, row);
      out.hessians[row] = Math.max(curves[rank] * scale, MIN_HESSIAN) * weightOf(weights, row);
      peaks[0] = Math.max(peaks[0], out.hessians[row]);
      peaks[1] = Math.max(peaks[1], Math.abs(out.gradients[row]));
    }
  }
}
