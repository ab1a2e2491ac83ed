import type { Truth } from "../metrics/panel.ts";
import type { Spread } from "../model/intervals.ts";
import { total, weightOf } from "../numeric/mean.ts";
import { randomShare } from "../numeric/random.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { cutRows, widen } from "../storage/ranges.ts";
import { CHUNK_ROWS, findRow, read, type Values } from "../storage/values.ts";

/** About so many rows are looked at. */
const MOST_ROWS = 50_000;
/** Errors are measured apart in bands of the prediction, each of at least so many rows. */
const BANDS = { rows: 199, most: 8 };
/** The errors that a band keeps: one at every half percent. */
const KEPT = 199;

interface Case {
  prediction: number;
  error: number;
  weight: number;
}

/** The errors at even ranks of one more row than there are. A rank between two rows takes the outer one. */
function evenErrors(cases: Case[]): number[] {
  cases.sort((a, b) => a.error - b.error);
  const unit = total(cases.map(({ weight }) => weight)) / cases.length;
  let rank = 0;
  const ranks = Float64Array.from(cases, ({ weight }) => (rank += weight / unit));
  const count = Math.min(KEPT, cases.length);
  return Array.from({ length: count }, (_, at) => {
    const wanted = ((at + 1) * (cases.length + 1)) / (count + 1);
    const whole = 2 * at < count ? Math.floor(wanted) : Math.ceil(wanted);
    return cases[Math.min(cases.length - 1, countAtMost(ranks, whole - 0.5))].error;
  });
}

/** Bands of about equal rows. Equal predictions share one. */
function spreadOf(cases: Case[]): Pick<Spread, "edges" | "errors"> {
  cases.sort((a, b) => a.prediction - b.prediction);
  const least = Math.max(BANDS.rows, Math.floor(cases.length / BANDS.most));
  const starts = [0];
  for (let at = least; at <= cases.length - least; at++) {
    if (at - starts[starts.length - 1] >= least && cases[at].prediction > cases[at - 1].prediction)
      starts.push(at);
  }
  return {
    edges: starts.slice(1).map((at) => cases[at].prediction),
    errors: starts.map((at, band) => evenErrors(cases.slice(at, starts[band + 1]))),
  };
}

/** Each target's errors, from predictions for rows that were not trained on. `all` has the targets of every row. */
export function measureSpreads(predictions: Values, { targets, weights }: Truth, all: Truth): Spread[] {
  const rows = targets[0].length;
  return targets.map((column, output) => {
    const cases: Case[] = [];
    for (const range of cutRows(rows, CHUNK_ROWS)) {
      const [own, truth, masses] = [
        read(predictions, widen(range, targets.length)),
        read(column, range),
        read(weights, range),
      ];
      for (let row = 0; row < truth.length; row++) {
        if (randomShare(0, range[0] + row) * rows >= MOST_ROWS) continue;
        const prediction = own[row * targets.length + output];
        cases.push({ prediction, error: truth[row] - prediction, weight: weightOf(masses, row) });
      }
    }
    const nonNegative = findRow(all.targets[output], (target) => target < 0) < 0;
    return { ...spreadOf(cases), ...(nonNegative && { nonNegative }) };
  });
}
