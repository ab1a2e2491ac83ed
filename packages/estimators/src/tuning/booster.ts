import {
  CROSS_VALIDATION_OPTIONS,
  type CrossValidationOptions,
  checkOptions,
  type Dataset,
  type JobQueue,
  type Model,
  RUN_OPTIONS,
  TRAIN_OPTIONS,
  type TrainOptions,
  toolkit,
  train,
} from "@boostwood/core";
import {
  count,
  type Given,
  isPlain,
  optional,
  type ParamsOf,
  param,
  readParams,
} from "../contract/params.ts";
import { threadsFor } from "../contract/threads.ts";
import { BoostwoodError, choice, satisfying, scoreFold } from "../core.ts";
import { isDistribution } from "../random/distributions.ts";
import { bayesian, staged } from "./recipes.ts";
import { dimensionsOf, type SearchSpace } from "./space.ts";
import { type Bars, runStudy, type Study, type Trial } from "./study.ts";
import { checksum } from "./study-file.ts";
import { replay, runTrialJob, type TrialJob, type TrialResult } from "./trial-job.ts";
import { proposer, SPACE_OPTIONS } from "./tune.ts";

const OWN = {
  ...SPACE_OPTIONS,
  recipe: optional(choice("bayesian", "staged")),
  space: optional(
    satisfying<SearchSpace<TrainOptions>>(isPlain, "an object with a range or a list for each option"),
  ),
  scoreOn: optional(choice("one", "all")),
  repeats: param(count, 1),
  queue: optional<JobQueue>(toolkit.QUEUE_OPTIONS.queue),
};

const {
  preset: _preset,
  checkpoint: _checkpoint,
  checkpointEvery: _every,
  ...FIXABLE
} = { ...CROSS_VALIDATION_OPTIONS, threshold: TRAIN_OPTIONS.threshold };

type Fixed = Omit<CrossValidationOptions, "preset" | "checkpoint" | "checkpointEvery" | "onRound" | "queue"> &
  Pick<TrainOptions, "threshold" | "onRound">;

/** The options of `tuneBooster`: those of the study, and any of `train` that are to stay fixed. */
export type TuneBoosterOptions = Given<ParamsOf<typeof OWN>> & Omit<Fixed, keyof typeof OWN>;

/** With more rows than this a trial is scored on one fold, and the staged recipe takes longer steps. */
const MANY_ROWS = { oneFold: 50_000, longSteps: 1_000_000 };

/** The learning rate of the trials, and that of the final model. */
const RATES = { trial: 0.1, long: 0.5, finalShare: 1 / 3 };

function readOptions(given: TuneBoosterOptions) {
  const isOwn = ([name]: [string, unknown]) => Object.hasOwn(OWN, name);
  const { own = [], rest = [] } = Object.groupBy(
    Object.entries(checkOptions(given, { ...FIXABLE, ...OWN })),
    (entry) => (isOwn(entry) ? "own" : "rest"),
  );
  const [params, fixed] = [readParams(OWN, Object.fromEntries(own)), Object.fromEntries(rest) as Fixed];
  if (params.space && params.recipe)
    throw new BoostwoodError(`Option "space" takes the place of option "recipe". Give one of them.`);
  if (params.scoreOn === "one" && params.repeats > 1)
    throw new BoostwoodError(`Option "repeats" is for all the folds, not for one.`);
  const dimensions = dimensionsOf(params.space ?? {});
  for (const { name, offer } of dimensions) {
    if (name in fixed) throw new BoostwoodError(`Option "${name}" is both fixed and in the space.`);
    for (const value of isDistribution(offer) ? [offer.low, offer.high] : offer)
      checkOptions({ [name]: value }, FIXABLE);
  }
  return { params, fixed, dimensions };
}

/**
 * Searches for the booster's best options, and trains a model with them on all the rows. The trials share the data set's bins.
 *
 * @example
 * const { model, study } = await tuneBooster(await Dataset.fromFile("loans.csv", { target: "default" }), { trials: 50, metric: "auc" });
 */
export async function tuneBooster<Row extends object>(
  data: Dataset<Row>,
  given: TuneBoosterOptions = {},
): Promise<{
  model: Model<Row>;
  options: TrainOptions;
  study: Study<TrainOptions>;
  metric: string;
  scoredFolds: number;
}> {
  const { params, fixed, dimensions } = readOptions(given);
  const { seed, parallel, space, repeats, queue } = params;
  const { threshold, onRound, ...shared } = { ...fixed, seed };
  const signal = params.signal ?? undefined;
  // One round shows that the options work, which way the metric goes, and which data this is.
  const probe = await scoreFold(data, 0, { ...shared, rounds: 1, signal });
  const direction = probe.higherIsBetter ? "maximize" : "minimize";
  const scoreOn = params.scoreOn ?? (data.rows > MANY_ROWS.oneFold && repeats === 1 ? "one" : "all");
  const scoredFolds = scoreOn === "one" ? 1 : probe.folds * repeats;
  const isStaged = params.recipe === "staged";
  const learningRate = isStaged && data.rows > MANY_ROWS.longSteps ? RATES.long : RATES.trial;
  const usual = space ? {} : { colsampleByNode: 1, leafSmoothing: 0 };
  const options = {
    ...usual,
    learningRate,
    ...shared,
    threads: Math.max(1, Math.floor(threadsFor(shared.threads) / parallel)),
  };
  const setting = { ...params, direction, fixed } as const;
  const propose = space ? proposer(dimensions, direction, params) : (isStaged ? staged : bayesian)(setting);
  const decisive = Object.entries(options)
    .filter(([name]) => !(name in RUN_OPTIONS))
    .sort();
  const subject = [decisive, isStaged, scoredFolds, data.rows, probe.scores, checksum(probe.model.toBytes())];
  // A fault of the queue says nothing of a trial's values, so it ends the study and is not recorded.
  const broken = new AbortController();
  async function score(trial: Trial, bars: Bars): Promise<number> {
    const own = { ...options, ...trial.params, signal: trial.signal };
    const job: TrialJob = { kind: "trial", options: own, folds: scoredFolds, bars };
    const running = queue ? queue.run<TrialJob, TrialResult>(data, job) : runTrialJob(data, job);
    const result = await running.catch((error) => {
      if (!trial.signal.aborted) broken.abort(error);
      throw error;
    });
    return replay(result, trial);
  }
  const evaluate = (batch: Trial[], bars: () => Bars) => batch.map((trial) => score(trial, bars()));
  const study = await runStudy(
    { direction, dimensions, subject, propose, evaluate },
    { ...params, signal: AbortSignal.any([signal ?? [], broken.signal].flat()) },
  );
  const { folds: _folds, split: _split, ...kept } = shared;
  const chosen = { ...usual, ...kept, ...study.best.params, threshold } as TrainOptions;
  const isPaced = chosen.rounds !== undefined || (chosen.booster ?? "tree") !== "tree";
  const final = { learningRate: learningRate * (isPaced ? 1 : RATES.finalShare), ...chosen };
  const model = await train(data, { ...final, onRound, signal });
  return { model, options: final, study, metric: Object.keys(probe.scores)[0], scoredFolds };
}
