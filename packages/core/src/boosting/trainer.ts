import { fingerprintOf, guard } from "../data/inputs.ts";
import { matchSchema } from "../data/match-schema.ts";
import type { Schema } from "../data/schema.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Panel } from "../metrics/panel.ts";
import { startScores } from "../model/forest.ts";
import { type Learned, type ModelData, roundsOf } from "../model/model-data.ts";
import { pickRows } from "../numeric/interleave.ts";
import { stream } from "../numeric/random.ts";
import type { Lesson } from "../objectives/objective.ts";
import { encodeTargets } from "../objectives/problem.ts";
import type { Scores } from "../options/loss-table.ts";
import type { GivenOptions } from "../options/settings.ts";
import { type Assignment, requireSameOffsets, settleAssignment, withoutRows } from "./assignment.ts";
import type { Board } from "./booster.ts";
import { type CheckpointFile, Checkpoints } from "./checkpoints.ts";
import { classFactors, weighClasses } from "./class-weights.ts";
import { chooseHoldout } from "./holdout.ts";
import { prepareLinear } from "./linear.ts";
import { type Boosted, type Run, runRounds } from "./rounds.ts";
import { prepareTrees } from "./tree-boosters.ts";

/** Of a time limit, the share that the search for the number of rounds may take. The refit has more rows. */
const SEARCH_SHARE = 0.42;

/** What a fit is given beside its data and options. */
export interface Circumstances {
  initial?: ModelData;
  /** Flags the rows that the fit scores but may learn nothing from. */
  barred?: Uint8Array;
  checkpoint?: CheckpointFile;
}

/** A model, and how it scored while it was made. */
export interface Fitted {
  model: ModelData;
  /** The scores of each validation set. */
  validation: Scores[];
  /** The scores of the internal split, before the refit on all rows. */
  heldOut?: Scores;
  timedOut: boolean;
  /** The raw scores of the training rows after the last round that was run. */
  scores: Float64Array;
  panel: Panel;
}

function describeData({ examples, features, sparse }: TrainingSet, { problem }: Assignment): Schema {
  const { columns, targetNames, offsetNames: offset } = examples;
  const { classes, positive, targets } = problem;
  return {
    columns,
    features,
    target: targets ? undefined : targetNames[0],
    targets,
    offset,
    sparse,
    classes,
    positive,
  };
}

function startFrom({ objective, settings }: Assignment, lesson: Lesson, offset: boolean): Learned {
  const given = settings.baseScore ?? (offset ? 0 : undefined);
  const baseScores =
    given === undefined ? objective.baseScores(lesson, settings) : Array(lesson.outputs).fill(given);
  return { booster: settings.booster, baseScores, trees: [] };
}

/** Scores some of a lesson's rows, given the scores of all. */
export function judgeRows(panel: Panel, { rows: all, targets, weights, groups }: Lesson, rows: Uint32Array) {
  const pick = (values: ArrayLike<number>) => pickRows(values, all, rows);
  return panel.judge({ targets: targets.map(pick), weights: pick(weights), groups: groups && pick(groups) });
}

/** Trains a model. This is the one trainer: every booster, backend and interface runs it. */
export function* fitModel(
  engine: Engine,
  training: TrainingSet,
  validation: TrainingSet[],
  options: GivenOptions,
  { initial, barred, checkpoint }: Circumstances = {},
): Steps<Fitted> {
  const started = performance.now();
  const { examples } = training;
  const assignment = settleAssignment(
    training,
    options,
    validation.length > 0 ? "given" : barred ? "internal" : "none",
    initial,
    barred,
  );
  const { problem, objective, settings, panel, loss } = assignment;
  const { rows, outputs } = assignment.lesson;
  const factors = classFactors(options, problem, assignment.lesson);
  const lesson = weighClasses(assignment.lesson, factors);
  const described = initial?.schema ?? describeData(training, assignment);
  const judges = validation.map(({ examples: own }) => {
    requireSameOffsets(described, own, `Option "validation"`);
    return panel.judge({ ...own, targets: encodeTargets(own, problem, panel.domains) });
  });
  // Checksums are taken before the first pause, after which the caller could change a borrowed array.
  const guards = [training, ...validation].map((set, at): Board["guard"] => {
    const fingerprint = at > 0 || initial || checkpoint ? fingerprintOf(engine, set.inputs()) : "";
    return (steps) => guard(engine, set.inputs(), steps, fingerprint);
  });

  const prepared = yield* settings.booster === "linear"
    ? prepareLinear(engine, training)
    : prepareTrees(engine, training, objective, settings);
  const features = described.features.map((feature, at) =>
    Object.assign({}, feature, { missing: prepared.missing[at] || Boolean(initial && feature.missing) }),
  );
  const schema = { ...described, features };
  const boards = [training, ...validation].map((set, at): Board => {
    const inputs = at === 0 ? set.inputs() : matchSchema(schema, set.examples.inputs);
    return {
      inputs,
      guard: guards[at],
      offsets: set.examples.offsets,
      scores: engine.allocate(Float64Array, inputs.rows * outputs),
    };
  });
  const modelOf = (learned: Learned, bestRound?: number): ModelData => ({
    ...learned,
    objective: problem.objective,
    loss,
    schema,
    bestRound,
  });
  const checkpoints =
    checkpoint &&
    (yield* Checkpoints.open(
      engine,
      checkpoint,
      { options, sets: [training, ...validation], boards, lesson, initial, schema },
      modelOf,
    ));
  const predict = (scores: Float64Array) => objective.link(engine, scores, outputs);

  function* run(
    own: Lesson,
    phase: Run["phase"],
    rounds: number,
    timeShare: number,
    monitors: Run["monitors"],
  ): Steps<Boosted> {
    const resumed = checkpoints?.resume(phase);
    const { baseScores, trees, linear } =
      resumed?.learned ?? initial ?? startFrom(assignment, own, schema.offset !== undefined);
    for (const { scores, offsets } of boards) startScores(scores, baseScores, offsets);
    const learned = { booster: settings.booster, baseScores, trees, linear };
    const booster = yield* prepared.start({
      engine,
      lesson: own,
      derive: objective.derivatives(engine, own, settings),
      settings,
      boards,
      learned,
    });
    const deadline = started + 1000 * timeShare * (settings.timeLimit ?? Infinity);
    const record = checkpoints?.recorder(phase);
    return yield* runRounds(booster, settings, {
      phase,
      earlier: initial ? roundsOf(initial) : 0,
      rounds,
      monitors,
      lossOf: (scores) => panel.lossOf(scores),
      deadline,
      best: resumed?.best,
      record,
    });
  }

  // Boosts on most of the rows, until the rest stop improving.
  function* searchRounds(): Steps<Pick<Boosted, "bestRound" | "scores" | "timedOut"> | undefined> {
    const holdout = chooseHoldout(
      examples,
      problem.classes && lesson.targets[0],
      stream(settings.seed, "holdout"),
      barred,
    );
    if (!holdout) return undefined;
    yield* engine.pause();
    // The objective's own metric weighs the classes as the objective does.
    const judge = judgeRows(panel, options.metric ? assignment.lesson : lesson, holdout.rows);
    const monitor = () => judge(predict(pickRows(boards[0].scores, rows, holdout.rows)));
    return yield* run(withoutRows(lesson, holdout.excluded), "search", settings.rounds, SEARCH_SHARE, [
      monitor,
    ]);
  }

  const search = assignment.searches ? (checkpoints?.search ?? (yield* searchRounds())) : undefined;
  if (checkpoints) checkpoints.search = search;
  const rounds = assignment.searches
    ? (search?.bestRound ?? assignment.roundsWithoutSearch)
    : settings.rounds;
  const fit = yield* run(
    lesson,
    "fit",
    rounds,
    1,
    judges.map((judge, at) => () => judge(predict(boards[at + 1].scores))),
  );
  const model = modelOf(fit.learned, search ? roundsOf(fit.learned) : fit.bestRound);
  const timedOut = fit.timedOut || Boolean(search?.timedOut);
  if (!fit.timedOut) checkpoints?.finish(model);
  return {
    model,
    validation: fit.scores,
    heldOut: search?.scores[0],
    timedOut,
    scores: boards[0].scores,
    panel,
  };
}
