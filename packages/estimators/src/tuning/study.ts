// A study runs trials in batches. Each batch is proposed and pruned by the earlier ones alone, so that neither the
// threads nor an interruption can change what is tried.

import { RUN_OPTIONS } from "@boostwood/core";
import { count, either, type Given, optional, type ParamsOf, param, positive } from "../contract/params.ts";
import { BoostwoodError, between, type Kind, nextTurn, quote, satisfying, whole } from "../core.ts";
import { quantileOf } from "../data/quantiles.ts";
import type { Dimension, Point } from "./space.ts";
import { StudyFile } from "./study-file.ts";
import type { Evidence } from "./tpe.ts";

/** What became of one trial. */
export interface TrialRecord<Params = Point> {
  number: number;
  params: Params;
  state: "complete" | "pruned" | "failed";
  /** Its result, or if it was pruned the last value that it reported. */
  value: number | null;
  /** What it reported on the way, by step. */
  steps: Record<string, number>;
  /** Figures that it kept beside its value. */
  notes: Record<string, number>;
  error?: string;
  seconds: number;
}

/** What a search has found. */
export interface Study<Params = Point> {
  direction: "minimize" | "maximize";
  trials: TrialRecord<Params>[];
  best: TrialRecord<Params> & { value: number };
}

/** A trial that is under way. */
export interface Trial<Params = Point> {
  readonly number: number;
  readonly params: Params;
  /** Is aborted when the study is cancelled or its time is up. */
  readonly signal: AbortSignal;
  /** Figures to keep with its record. */
  readonly notes: Record<string, number>;
  /** Gives its value so far. If that is hopeless beside the earlier trials' at the same step, this throws, which ends the trial. */
  report(step: number | string, value: number): void;
}

/** The options of any study. */
export const STUDY_OPTIONS = {
  trials: optional(count),
  timeLimit: optional(positive),
  seed: param(whole(0, 2 ** 32 - 1), 0),
  parallel: param(whole(1, 256), 1),
  pruning: param(
    either(
      between(0.01, 1),
      satisfying<false>((value) => value === false, "false"),
    ),
    0.5,
  ),
  storage: optional(
    satisfying<string>((value) => typeof value === "string" && value !== "", "the path of a file"),
  ),
  onTrial: optional(
    satisfying<(trial: TrialRecord) => void>((value) => typeof value === "function", "a function"),
  ),
  signal: optional(RUN_OPTIONS.signal as Kind<AbortSignal>),
};

/** Those options, as they may be given. */
export type StudyOptions = Given<ParamsOf<typeof STUDY_OPTIONS>>;

/** What is searched, and how. */
export interface Search {
  direction: Study["direction"];
  dimensions: Dimension[];
  /** All that decides a trial's value beside its parameters, as JSON. A stored study must have had the same. */
  subject: unknown;
  /** The next trial's values, or nothing if there is none for now. `pending` are those of its batch. */
  propose(history: TrialRecord[], pending: Point[]): Point | undefined;
  /** Starts a batch, and gives a promise of each one's value. */
  evaluate(batch: Trial[], bars: () => Bars): Promise<number>[];
}

/** What prunes a batch, as plain data: a trial is hopeless if `sign` times its value is above the limit of its step. */
export interface Bars {
  sign: number;
  limits: Record<string, number>;
}

/** The trials of a study that has neither a number of them nor a time limit. */
export const USUAL_TRIALS = 50;

/** A step prunes nothing until so many trials have finished that reported it. */
const LEAST_RIVALS = 5;

class Pruned extends Error {}

/** A trial's value, turned so that less is better. One that did not finish is the worst. */
export function lossOf({ state, value }: TrialRecord, direction: Study["direction"]): number {
  return state === "complete" ? (direction === "minimize" ? 1 : -1) * (value as number) : Infinity;
}

/** Some trials as the evidence for another. */
export function evidenceOf(
  history: TrialRecord[],
  pending: Point[],
  direction: Study["direction"],
): Evidence {
  const { complete = [], pruned = [], failed = [] } = Object.groupBy(history, ({ state }) => state);
  return {
    ranked: complete.sort((a, b) => lossOf(a, direction) - lossOf(b, direction)).map(({ params }) => params),
    others: [...[...pruned, ...failed].map(({ params }) => params), ...pending],
  };
}

function limitAt(
  step: string | number,
  history: TrialRecord[],
  sign: number,
  pruning: number | false,
): number {
  const rivals = history.flatMap((own) =>
    own.state === "complete" && Object.hasOwn(own.steps, step) ? sign * own.steps[step] : [],
  );
  return pruning && rivals.length >= LEAST_RIVALS ? quantileOf(new Float64Array(rivals), pruning) : Infinity;
}

function barsOf(history: TrialRecord[], sign: number, pruning: number | false): Bars {
  const steps = [...new Set(history.flatMap((own) => Object.keys(own.steps)))];
  return {
    sign,
    limits: Object.fromEntries(steps.map((step) => [step, limitAt(step, history, sign, pruning)])),
  };
}

function openTrial(
  record: TrialRecord,
  history: TrialRecord[],
  sign: number,
  pruning: number | false,
  signal: AbortSignal,
): Trial {
  const { number, params, notes, steps } = record;
  const report: Trial["report"] = (step, value) => {
    signal.throwIfAborted();
    if (!Number.isFinite(value)) throw new BoostwoodError(`Step ${step} has the value ${quote(value)}.`);
    steps[step] = record.value = value;
    if (sign * value > limitAt(step, history, sign, pruning)) throw new Pruned();
  };
  return { number, params: { ...params }, notes, signal, report };
}

async function settle(
  record: TrialRecord,
  outcome: Promise<number>,
  signal: AbortSignal,
): Promise<TrialRecord | undefined> {
  const start = performance.now();
  const ended = (more: Partial<TrialRecord>) => ({
    ...record,
    ...more,
    seconds: (performance.now() - start) / 1000,
  });
  try {
    const value = await outcome;
    if (Number.isFinite(value)) return ended({ value });
    throw new BoostwoodError(`Its value is ${quote(value)}, which is no finite number.`);
  } catch (error) {
    if (error instanceof Pruned) return ended({ state: "pruned" });
    return signal.aborted
      ? undefined
      : ended({ state: "failed", value: null, error: (error as Error)?.message ?? String(error) });
  }
}

/** Runs trials until there are enough, the time is up, or there is nothing more to try. */
export async function runStudy(search: Search, options: ParamsOf<typeof STUDY_OPTIONS>): Promise<Study> {
  const { direction, dimensions } = search;
  const { timeLimit, seed, parallel, pruning, storage } = options;
  const wanted = options.trials ?? (timeLimit === null ? USUAL_TRIALS : Infinity);
  const deadline = performance.now() + 1000 * (timeLimit ?? Infinity);
  const file =
    storage === null ? undefined : new StudyFile(storage, dimensions, [search.subject, direction, seed]);
  const trials = file?.read() ?? [];
  file?.write(trials);
  try {
    while (trials.length < wanted) {
      await nextTurn();
      options.signal?.throwIfAborted();
      const left =
        trials.some(({ state }) => state === "complete") || trials.length >= USUAL_TRIALS
          ? deadline - performance.now()
          : Infinity;
      const points: Point[] = [];
      while (left > 0 && points.length < Math.min(parallel, wanted - trials.length)) {
        const point = search.propose(trials, points);
        if (!point) break;
        points.push(point);
      }
      if (points.length === 0) break;
      const signal = AbortSignal.any(
        [options.signal ?? [], left < 2 ** 31 ? AbortSignal.timeout(Math.ceil(left)) : []].flat(),
      );
      const records = points.map(
        (params, at): TrialRecord => ({
          number: trials.length + at,
          params,
          state: "complete",
          value: null,
          steps: {},
          notes: {},
          seconds: 0,
        }),
      );
      const sign = direction === "minimize" ? 1 : -1;
      const outcomes = search.evaluate(
        records.map((record) => openTrial(record, trials, sign, pruning, signal)),
        () => barsOf(trials, sign, pruning),
      );
      const settled = await Promise.all(records.map((record, at) => settle(record, outcomes[at], signal)));
      if (!settled.every((record) => record !== undefined)) break;
      trials.push(...settled);
      file?.write(trials);
      for (const record of settled) options.onTrial?.(record);
    }
  } finally {
    file?.write(trials, true);
  }
  options.signal?.throwIfAborted();
  const [best] = trials
    .filter(({ state }) => state === "complete")
    .sort((a, b) => lossOf(a, direction) - lossOf(b, direction));
  if (!best) throw new BoostwoodError(`All ${trials.length} trials failed. ${trials[0]?.error}`);
  return { direction, trials, best: best as Study["best"] };
}
