import { checkOptions, RUN_OPTIONS } from "@boostwood/core";
import { BoostwoodError, isList, type Kind, satisfying, type Table, weightsOf } from "../core.ts";
import { Frame } from "./frame.ts";
import { requireList, type Targets } from "./labels.ts";
import { type Rows, take } from "./lists.ts";

/** What `fit` takes beside the rows and their targets. */
export interface FitOptions {
  sampleWeight?: ArrayLike<number> | null;
  /** Rows of one group stay on one side of any split that the estimator makes. */
  groups?: Targets | null;
  signal?: AbortSignal;
}

/** Rows to learn from, which the caller can no longer change. */
export interface Examples {
  frame: Frame;
  y?: Targets;
  sampleWeight?: Float64Array;
  groups?: Targets;
  signal?: AbortSignal;
}

const perRow = satisfying<unknown>(
  (value) => value === null || isList(value),
  "an array with a value for each row",
);

/** The checks of `FitOptions`. */
export const FIT_OPTIONS: Record<keyof FitOptions, Kind<unknown>> = {
  sampleWeight: perRow,
  groups: perRow,
  signal: RUN_OPTIONS.signal,
};

/** Checks the options of `fit`, which may be the weights alone. */
export function fitOptionsOf(options: FitOptions | ArrayLike<number> = {}): FitOptions {
  return isList(options)
    ? { sampleWeight: options as ArrayLike<number> }
    : checkOptions(options as FitOptions, FIT_OPTIONS);
}

/** Checks the weights of so many rows. */
export function readWeights(given: FitOptions["sampleWeight"], rows: number): Float64Array | undefined {
  return given ? weightsOf("sampleWeight", requireList("sampleWeight", given, rows)) : undefined;
}

/** Checks and copies the arguments of `fit`. */
export function readExamples(
  X: Table | Frame,
  y?: Targets | null,
  options?: FitOptions | ArrayLike<number>,
): Examples {
  const { sampleWeight, groups, signal } = fitOptionsOf(options);
  signal?.throwIfAborted();
  const frame = Frame.of(X, true);
  const { rows, width } = frame;
  if (rows === 0 || width === 0)
    throw new BoostwoodError(`The table has no ${rows === 0 ? "rows" : "columns"} to learn from.`);
  const copy = (name: string, list?: Targets | null) =>
    list === undefined || list === null
      ? undefined
      : (requireList(name, list, rows) as Targets & { slice(): Targets }).slice();
  return {
    frame,
    y: copy("y", y),
    sampleWeight: readWeights(sampleWeight, rows),
    groups: copy("groups", groups),
    signal,
  };
}

/** Some of the rows. */
export function takeExamples({ frame, y, sampleWeight, groups, signal }: Examples, rows: Rows): Examples {
  return {
    frame: frame.take(rows),
    y: y && take(y, rows),
    sampleWeight: sampleWeight && take(sampleWeight, rows),
    groups: groups && take(groups, rows),
    signal,
  };
}
