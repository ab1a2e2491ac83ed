import {
  CROSS_VALIDATION_OPTIONS,
  type CrossValidationOptions,
  checkOptions,
  type Dataset,
  type Model,
  RUN_OPTIONS,
  TRAIN_OPTIONS,
  type TrainOptions,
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
import { BoostwoodError, choice, satisfying, scoreFold, total } from "../core.ts";
import { isDistribution } from "../random/distributions.ts";
import { bayesian, staged } from "./recipes.ts";
import { dimensionsOf, type SearchSpace } from "./space.ts";
import { runStudy, type Study, type Trial } from "./study.ts";
import { checksum } from "./study-file.ts";
import { proposer, SPACE_OPTIONS } from "./tune.ts";

const OWN = {
  ...SPACE_OPTIONS,
  recipe: optional(choice("bayesian", "staged")),
  space: optional(
    satisfying<SearchSpace<TrainOptions>>(isPlain, "an object with a range or a list for each option"),
  ),
  scoreOn: optional(choice("one", "all")),
  repeats: param(count, 1),
};

const {
  preset: _preset,
  checkpoint: _checkpoint,
  checkpointEvery: _every,
  ...FIXABLE
} = { ...CROSS_VALIDATION_OPTIONS, threshold: TRAIN_OPTIONS.threshold };

type Fixed = Omit<CrossValidationOptions, "preset" | "checkpoint" | "checkpointEvery" | "onRound"> &
  Pick<TrainOptions, "threshold" | "onRound">;

/** The options of `tuneBooster`: those of the study, and any of `train` that are to stay fixed. */
export type TuneBoosterOptions = Given<ParamsOf<typeof OWN>> & Omit<Fixed, keyof typeof OWN>;

/** With more rows than this a trial is scored on one fold, and the staged recipe takes longer steps. */
const MANY_ROWS = { oneFold: 50_000, longSteps: 1_000_000 };

/** The learning rate of the trials, and that of the final model. */
const RATES = { trial: 0.1, long: 0.5, finalShare: 1 / 3 };

/** A trial on one fold is first compared with the others after so many rounds, and again whenever they have doubled. */
const FIRST_CHECK = 64;

/** A trial's mean score over some folds. It reports that after each but the last, or with only one as the rounds go by. */
async function scoreTrial(
  data: Dataset<object>,
  options: Fixed,
  folds: number,
  trial: Trial,
): Promise<number> {
  const [scores, rounds]: number[][] = [[], []];
  const onRound: TrainOptions["onRound"] = ({ round, scores: [own] }) => {
    if (folds === 1 && round >= FIRST_CHECK && (round & (round - 1)) === 0)
      trial.report(`round ${round}`, Object.values(own)[0] as number);
  };
  for (let fold = 0; fold < folds; fold++) {
    if (fold > 0) trial.report(`fold ${fold}`, total(scores) / fold);
    const found = await scoreFold(data, fold, { ...options, ...trial.params, onRound, signal: trial.signal });
    scores.push(Object.values(found.scores)[0] as number);
    trial.notes.rounds = Math.round(
      total(rounds.concat(found.model.rounds)) / rounds.push(found.model.rounds),
    );
  }
  return total(scores) / folds;
}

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
  const { seed, parallel, space, repeats } = params;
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
  const evaluate = (batch: Trial[]) => batch.map((trial) => scoreTrial(data, options, scoredFolds, trial));
  const study = await runStudy({ direction, dimensions, subject, propose, evaluate }, params);
  const { folds: _folds, split: _split, ...kept } = shared;
  const chosen = { ...usual, ...kept, ...study.best.params, threshold } as TrainOptions;
  const isPaced = chosen.rounds !== undefined || (chosen.booster ?? "tree") !== "tree";
  const final = { learningRate: learningRate * (isPaced ? 1 : RATES.finalShare), ...chosen };
  const model = await train(data, { ...final, onRound, signal });
  return { model, options: final, study, metric: Object.keys(probe.scores)[0], scoredFolds };
}
