import { BoostwoodError } from "../error.ts";
import type { Task } from "../objectives/objective.ts";
import type { MetricName, Scores } from "../options/table.ts";
import { accuracy } from "./accuracy.ts";
import { auc } from "./auc.ts";
import { mae, rmse } from "./errors.ts";
import { logLoss } from "./log-loss.ts";
import type { Metric, Outcomes } from "./metric.ts";

/** The metrics by name. */
export const METRICS: Record<MetricName, Metric> = { rmse, mae, logLoss, accuracy, auc };

/** What an evaluation reports unless it is asked for something else. */
export const USUAL_METRICS: Record<Task, MetricName[]> = {
  regression: ["rmse", "mae"],
  binary: ["logLoss", "accuracy", "auc"],
  multiclass: ["logLoss", "accuracy"],
};

/** The chosen metrics as a list, once they are known to suit the task. */
export function checkMetrics(chosen: MetricName | MetricName[], task: Task): MetricName[] {
  const names = [chosen].flat();
  const unfit = names.find((name) => !METRICS[name].tasks.includes(task));
  if (unfit)
    throw new BoostwoodError(
      `Option "metric" cannot be ${unfit} for a ${task} task. Use ${USUAL_METRICS[task].join(" or ")}.`,
    );
  return names;
}

/** The value of each named metric. */
export function measureAll(names: MetricName[], outcomes: Outcomes): Scores {
  return Object.fromEntries(names.map((name) => [name, METRICS[name].measure(outcomes)]));
}
