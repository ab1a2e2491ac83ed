import type { Examples } from "../data/examples.ts";
import { matchSchema } from "../data/match-schema.ts";
import { binPages } from "../data/pages.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { checkMetrics } from "../metrics/index.ts";
import type { ModelData } from "../model/model-data.ts";
import { weightOf } from "../numeric/mean.ts";
import { stream } from "../numeric/random.ts";
import { OBJECTIVES } from "../objectives/index.ts";
import { encodeTargets, frameProblem } from "../objectives/problem.ts";
import type { GivenOptions, Settings } from "../options/settings.ts";
import type { Scores } from "../options/table.ts";
import type { Lesson } from "./booster.ts";
import { chooseHoldout } from "./holdout.ts";
import { type Monitor, monitorPages, monitorRows } from "./monitors.ts";
import { planFit } from "./presets.ts";
import { type Boosted, runRounds, type Watch } from "./rounds.ts";

/** A model, and how it scored while it was made. */
export interface Fitted {
  model: ModelData;
  /** The scores of each validation set. */
  validation: Scores[];
  /** The scores of the internal split, before the refit on all rows. */
  heldOut?: Scores;
}

/** Boosts on most of the rows, until the rest stop improving. */
function* searchRounds(
  engine: Engine,
  examples: Examples,
  lesson: Lesson,
  settings: Settings,
  watch: Watch,
): Steps<Boosted | undefined> {
  const classes = lesson.objective.task === "regression" ? undefined : lesson.targets;
  const holdout = chooseHoldout(examples, classes, stream(settings.seed, "holdout"));
  if (!holdout) return undefined;
  yield* engine.pause();
  const weights = new Float64Array(lesson.targets.length);
  for (let row = 0; row < weights.length; row++)
    weights[row] = holdout.excluded[row] ? 0 : weightOf(lesson.weights, row);
  const monitors = [monitorRows(engine, lesson, holdout.rows)];
  yield* engine.pause();
  return yield* runRounds(engine, { ...lesson, weights }, settings, { ...watch, monitors, phase: "search" });
}

/** Trains a model. This is the one trainer: every backend and both `train` and `trainSync` run it. */
export function* fitModel(
  engine: Engine,
  training: TrainingSet,
  validation: TrainingSet[],
  options: GivenOptions,
): Steps<Fitted> {
  const { examples } = training;
  const { weights } = examples;
  const problem = frameProblem(examples, options.objective);
  const { objective: name, classes, positive } = problem;
  const objective = OBJECTIVES[name];
  const metrics = checkMetrics(options.metric ?? objective.metric, objective.task);
  const plan = planFit(options, objective.task, weights, validation.length > 0);
  const targets = encodeTargets(examples.target, problem);

  // Taken before the first pause, after which the caller could change a borrowed array.
  const fingerprints = validation.map((set) => set.blocks().fingerprint(engine));
  const data = yield* training.binned(engine, plan.settings.maxBins);
  const schema = {
    columns: examples.columns,
    features: data.features,
    target: examples.targetName,
    classes,
    positive,
  };
  const lesson = {
    data,
    objective,
    outputs: objective.task === "multiclass" ? (classes?.length ?? 1) : 1,
    targets,
    weights,
  };
  const monitors: Monitor[] = [];
  for (const [at, set] of validation.entries()) {
    const { inputs, target, weights } = set.examples;
    const binning = binPages(engine, matchSchema(schema, inputs), data.binning);
    const pages = yield* set.blocks().guard(engine, binning, fingerprints[at]);
    monitors.push(monitorPages(engine, lesson, pages, encodeTargets(target, problem), weights));
  }

  const watch: Watch = { monitors, metrics, phase: "fit", onRound: options.onRound };
  const search = plan.searches
    ? yield* searchRounds(engine, examples, lesson, plan.settings, watch)
    : undefined;
  const rounds = plan.searches ? (search?.bestRound ?? plan.roundsWithoutSearch) : plan.settings.rounds;
  const { baseScores, trees, bestRound, scores } = yield* runRounds(
    engine,
    lesson,
    { ...plan.settings, rounds },
    watch,
  );
  const model = { objective: name, schema, baseScores, bestRound: search?.bestRound ?? bestRound, trees };
  return { model, validation: scores, heldOut: search?.scores[0] };
}
