import { type MeasureOptions, type MetricName, measure } from "@boostwood/core";
import {
  label,
  listOf,
  optional,
  type ParamsOf,
  type ParamTable,
  param,
  readParams,
} from "../contract/params.ts";
import { BoostwoodError, type Label, quoteList } from "../core.ts";
import { FIT_OPTIONS, type FitOptions, readWeights } from "../data/examples.ts";
import { requireClass, requireList, type Targets } from "../data/labels.ts";

/** The options of a metric: a weight for each row, and those of its table. */
export type MetricOptions<Table = unknown> = Partial<ParamsOf<Table>> & Pick<FitOptions, "sampleWeight">;

/** The classes to report on, in order. */
export const LABELS = { labels: optional(listOf(label)) };

/** The class of interest. */
export const POSITIVE = { posLabel: optional(label) };

/** Checks a metric's true values and options. */
export function readMetric<Table extends ParamTable>(
  yTrue: Targets,
  options: object | undefined,
  table = {} as Table,
): ParamsOf<Table> & { weights?: Float64Array } {
  const { length } = requireList("yTrue", yTrue);
  if (length === 0) throw new BoostwoodError("yTrue is empty, so there is nothing to measure.");
  const params = readParams({ ...table, sampleWeight: param(FIT_OPTIONS.sampleWeight, null) }, options);
  return { ...params, weights: readWeights(params.sampleWeight as FitOptions["sampleWeight"], length) };
}

/** One of core's metrics, of numbers that have been checked. */
export function measured(
  name: MetricName,
  targets: ArrayLike<number>,
  predictions: ArrayLike<number>,
  weight?: Float64Array,
  shape?: MeasureOptions,
): number {
  return measure(name, predictions, targets, { ...shape, weight });
}

/** The place of the class of interest among some, or -1 if they lack it. Unless it is given, it is 1 or `true`. */
export function positivePlace(classes: readonly Label[], given: Label | null): number {
  if (classes.length > 2)
    throw new BoostwoodError(`This metric is for two classes, but there are ${quoteList(classes)}.`);
  const isPlain = (own: Label) => typeof own !== "string" && Math.abs(Number(own)) <= 1;
  if (given !== null && classes.length === 2) return requireClass(given, classes, `Option "posLabel"`);
  if (given !== null) return classes.findIndex((own) => String(own) === String(given));
  const place = classes.findIndex((own) => typeof own !== "string" && Number(own) === 1);
  if (place >= 0 || (classes.length === 1 && isPlain(classes[0]))) return place;
  throw new BoostwoodError(
    `Say which of ${quoteList(classes)} is the class of interest, with option "posLabel".`,
  );
}
