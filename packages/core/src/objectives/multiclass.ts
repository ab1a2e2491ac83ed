import { total, weightOf } from "../numeric/mean.ts";
import { portableLog } from "../numeric/portable-math.ts";
import { widen } from "../storage/ranges.ts";
import { read, scan, write } from "../storage/values.ts";
import { RAREST } from "./binary.ts";
import { openDerivatives } from "./lesson.ts";
import { softmax } from "./links.ts";
import type { Lesson, Objective } from "./objective.ts";

/** The weight of each class. */
export function classTotals(
  { targets: [column], weights }: Pick<Lesson, "targets" | "weights">,
  classes: number,
): Float64Array {
  const totals = new Float64Array(classes);
  for (const [labels, own] of scan(column, weights)) {
    for (let row = 0; row < labels.length; row++) totals[labels[row]] += weightOf(own, row);
  }
  return totals;
}

/** Log loss of a softmax, with one score for each class. */
export const multiclass: Objective = {
  task: "multiclass",
  metric: "logLoss",
  link: softmax,
  forest: "mean",
  baseScores(lesson) {
    const totals = classTotals(lesson, lesson.outputs);
    const rare = Math.max(...totals) * RAREST;
    const logs = Array.from(totals, (weight) => portableLog(weight || rare));
    const centre = total(logs) / logs.length;
    return logs.map((log) => log - centre);
  },
  derivatives: (engine, { pages, outputs, targets: [column] }) =>
    function* (scores, weights, out, peaks) {
      for (const page of pages) {
        const rows = page[1] - page[0];
        yield* engine.run(
          "softmaxGradients",
          4 * outputs * rows,
          read(scores, widen(page, outputs)),
          read(column, page),
          read(weights, page),
          openDerivatives(write, out, widen(page, outputs)),
          peaks,
          rows,
        );
      }
    },
};
