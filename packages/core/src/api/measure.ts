import { readGroups } from "../data/groups.ts";
import { wholeColumn } from "../data/long-column.ts";
import { readWeights } from "../data/role-columns.ts";
import { columnOf, isList, rowSource } from "../data/tables.ts";
import { Target } from "../data/target.ts";
import { BoostwoodError, quote } from "../error.ts";
import { finishSync } from "../kernels/engine.ts";
import { METRICS } from "../metrics/index.ts";
import { Panel } from "../metrics/panel.ts";
import { OBJECTIVES } from "../objectives/index.ts";
import { ZERO_OR_ONE } from "../objectives/problem.ts";
import { checkOptions } from "../options/check.ts";
import { DATA_OPTIONS } from "../options/data-table.ts";
import {
  LOSS_OPTIONS,
  LOSS_SHAPE_OPTIONS,
  type MetricChoice,
  type MetricStem,
} from "../options/loss-table.ts";
import { PLAIN_SETTINGS } from "../options/settings.ts";
import type { OptionsOf } from "../options/spec.ts";
import { Store } from "../storage/store.ts";

/** The options of `measure`. */
export type MeasureOptions = OptionsOf<typeof LOSS_SHAPE_OPTIONS> & {
  weight?: ArrayLike<number>;
  group?: ArrayLike<unknown>;
};

/**
 * Measures any predictions by one of the metrics that training uses. Classes are numbered from 0, and a
 * row's class probabilities or quantiles follow one another.
 *
 * @example
 * measure("auc", [0.1, 0.8, 0.4], [0, 1, 1]); // 1
 */
export function measure(
  metric: MetricChoice,
  predictions: ArrayLike<number>,
  targets: ArrayLike<number>,
  options: MeasureOptions = {},
): number {
  checkOptions({ metric }, LOSS_OPTIONS);
  const { weight, group, ...shape } = checkOptions(options, {
    weight: DATA_OPTIONS.weight,
    group: DATA_OPTIONS.group,
    ...LOSS_SHAPE_OPTIONS,
  });
  const rows = targets?.length;
  const outputs = predictions?.length / rows;
  if (
    ![predictions, targets, weight ?? targets, group ?? targets].every(isList) ||
    !Number.isInteger(outputs) ||
    outputs < 1 ||
    [weight, group].some((list) => list && list.length !== rows)
  )
    throw new BoostwoodError(
      "Give arrays: at least one target, and for each of them the predictions and any weight or group.",
    );
  const values = Float64Array.from(predictions, (value) => (typeof value === "number" ? value : NaN));
  if (values.includes(NaN))
    throw new BoostwoodError(`Prediction ${values.findIndex(Number.isNaN)} is not a number.`);

  const loss = { ...PLAIN_SETTINGS, ...shape };
  const { tasks } = typeof metric === "string" ? METRICS[metric.split("@")[0] as MetricStem] : METRICS.rmse;
  const task =
    outputs > 1 && tasks.includes("multiclass")
      ? "multiclass"
      : metric === "logLoss"
        ? "probability"
        : tasks[0];
  if (
    typeof metric === "string" &&
    task !== "multiclass" &&
    outputs > 1 &&
    outputs !== [loss.quantiles].flat().length
  )
    throw new BoostwoodError(`Metric ${quote(metric)} cannot take ${outputs} predictions for each target.`);
  const panel = new Panel(metric, { task, loss });
  const domain = {
    binary: ZERO_OR_ONE,
    probability: OBJECTIVES.crossEntropy.domain,
    multiclass: {
      words: `from 0 to ${outputs - 1}`,
      holds: (label: number) => Number.isInteger(label) && label >= 0 && label < outputs,
    },
  }[task as string];
  const column = (name: string, cells: ArrayLike<unknown>) =>
    wholeColumn(rowSource(rows), columnOf(name, cells));
  const truth = {
    targets: [
      finishSync(Target.of(column("targets", targets), false)).numbers([
        ...panel.domains,
        ...(domain ? [{ owner: `Metric "${metric}"`, ...domain }] : []),
      ]),
    ],
    weights: weight ? readWeights(column("weight", weight)) : new Float64Array(0),
    groups: group && readGroups(column("group", group)),
  };
  return Object.values(panel.judge(truth, new Store())(values))[0] as number;
}
