import { gradientsOf, rowsOf } from "../kernels/ranges.ts";
import { total, weightOf } from "../numeric/mean.ts";
import { portableLog } from "../numeric/portable-math.ts";
import { RAREST } from "./binary.ts";
import { softmax } from "./links.ts";
import type { Lesson, Objective } from "./objective.ts";

/** The weight of each class. */
export function classTotals(
  { targets: [column], weights }: Pick<Lesson, "targets" | "weights">,
  classes: number,
): Float64Array {
  const totals = new Float64Array(classes);
  for (let row = 0; row < column.length; row++) totals[column[row]] += weightOf(weights, row);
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
  derivatives: (engine, { rows, outputs, targets: [column] }) =>
    function* (scores, weights, out, peaks) {
      for (const range of engine.ranges(rows, outputs)) {
        const [begin, end] = range;
        const all = scores.length;
        yield* engine.run(
          "softmaxGradients",
          4 * outputs * (end - begin),
          rowsOf(scores, [begin, all]),
          rowsOf(column, range),
          rowsOf(weights, range),
          gradientsOf(out, [begin, all]),
          peaks,
          rows,
        );
      }
    },
};
