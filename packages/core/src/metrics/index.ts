import type { Task } from "../objectives/objective.ts";
import type { MetricName, MetricStem } from "../options/loss-table.ts";
import { accuracy, f1 } from "./accuracy.ts";
import { auc, gini, prAuc } from "./auc.ts";
import { gamma, poisson, tweedie } from "./deviance.ts";
import { huber, mae, mape, quantile, r2, rmse, rmsle } from "./errors.ts";
import { focal, logLoss } from "./log-loss.ts";
import type { Metric } from "./metric.ts";
import { map, ndcg } from "./ranking.ts";

/** The metrics by name. */
export const METRICS: Record<MetricStem, Metric> = {
  rmse,
  mae,
  mape,
  rmsle,
  r2,
  huber,
  quantile,
  poisson,
  gamma,
  tweedie,
  logLoss,
  focal,
  accuracy,
  f1,
  auc,
  prAuc,
  gini,
  ndcg,
  map,
};

/** What an evaluation reports, beside the objective's own loss, unless it is asked for something else. */
export const USUAL_METRICS: Record<Task, MetricName[]> = {
  regression: ["rmse", "mae"],
  binary: ["logLoss", "accuracy", "auc"],
  multilabel: ["logLoss", "accuracy", "auc"],
  multiclass: ["logLoss", "accuracy"],
  probability: ["logLoss", "rmse"],
  ranking: ["ndcg", "ndcg@10", "map"],
};
