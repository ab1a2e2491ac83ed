import type { Schema } from "../data/schema.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { Panel } from "../metrics/panel.ts";
import { type Learned, type ModelData, roundsOf } from "../model/model-data.ts";
import { total } from "../numeric/mean.ts";
import { stream } from "../numeric/random.ts";
import type { Lesson } from "../objectives/objective.ts";
import { encodeTargets, taskOf } from "../objectives/problem.ts";
import type { Scores } from "../options/loss-table.ts";
import type { GivenOptions } from "../options/settings.ts";
import type { Values } from "../storage/values.ts";
import { type Assignment, requireSameOffsets, settleAssignment, withoutRows } from "./assignment.ts";
import { adoptTruth, createBoards, guardOf, predictBoard, resetBoard } from "./boards.ts";
import type { Board } from "./booster.ts";
import { type CheckpointFile, Checkpoints } from "./checkpoints.ts";
import { classFactors, weighClasses } from "./class-weights.ts";
import { chooseHoldout } from "./holdout.ts";
import { prepareLinear } from "./linear.ts";
import { planMemory } from "./memory-plan.ts";
import { type Boosted, type Run, runRounds } from "./rounds.ts";
import { Selection } from "./selection.ts";
import { prepareTrees } from "./tree-boosters.ts";

/** Of a time limit, the share that the search for the number of rounds may take. The refit has more rows. */
const SEARCH_SHARE = 0.42;

/** Predicting more training rows than this again, only to report a score, would be slow. */
const MANY_ROWS = 1 << 20;

/** What a fit is given beside its data and options. */
export interface Circumstances {
  initial?: ModelData;
  /** Flags the rows that the fit scores but may learn nothing from. */
  barred?: Values<Uint8Array>;
  checkpoint?: CheckpointFile;
}

/** A model, and how it scored while it was made. */
export interface Fitted {
  model: ModelData;
  /** The scores of each validation set. */
  validation: Scores[];
  /** The scores of the internal split, before the refit on all rows. */
  heldOut?: Scores;
  /** The loss on the training rows, if they are many and no other rows were scored. */
  own?: Scores;
  timedOut: boolean;
  /** The raw scores of the training rows after the last round that was run. */
  scores: Values;
  /** The pages of those scores. */
  pages: Lesson["pages"];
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

/** The objective's own metric on the training rows, from the scores that the fit has left. */
function measureLoss(
  engine: Engine,
  { problem, objective, settings }: Assignment,
  lesson: Lesson,
  board: Board,
): Scores {
  const panel = new Panel(objective.metric, { task: taskOf(problem), loss: settings });
  return panel.judge(lesson, engine.store)(predictBoard(engine, board, objective.link));
}

/** Trains a model. This is the one trainer: every booster, backend and interface runs it, in memory or out of core. */
export function* fitModel(
  engine: Engine,
  training: TrainingSet,
  validation: TrainingSet[],
  options: GivenOptions,
  { initial, barred, checkpoint }: Circumstances = {},
): Steps<Fitted> {
  const started = performance.now();
  const { store } = engine;
  const situation = validation.length > 0 ? "given" : barred ? "internal" : "none";
  const assignment = settleAssignment(store, training, options, situation, initial, barred);
  const { problem, objective, settings, panel, loss } = assignment;
  const { outputs } = assignment.lesson;
  const validationRows = total(validation.map(({ examples }) => examples.inputs.rows));
  const pagesOf = planMemory(engine, training, validationRows, settings, outputs);
  const pages = pagesOf(training.inputs());
  const unweighted = { ...assignment.lesson, ...adoptTruth(store, assignment.lesson), pages };
  const lesson = weighClasses(unweighted, classFactors(options, problem, unweighted));
  const described = initial?.schema ?? describeData(training, assignment);
  const judges = validation.map(({ examples }) => {
    requireSameOffsets(described, examples, `Option "validation"`);
    return panel.judge(
      adoptTruth(store, { ...examples, targets: encodeTargets(examples, problem, panel.domains) }),
      store,
    );
  });
  const sets = [training, ...validation];
  const guards = sets.map((set, at) => guardOf(engine, set, Boolean(at > 0 || initial || checkpoint)));

  const prepared = yield* settings.booster === "linear"
    ? prepareLinear(engine, training)
    : prepareTrees(engine, training, objective, settings, pages);
  const features = described.features.map((feature, at) =>
    Object.assign({}, feature, { missing: prepared.missing[at] || Boolean(initial && feature.missing) }),
  );
  const schema = { ...described, features };
  const boards = yield* createBoards(engine, sets, guards, schema, outputs, pagesOf);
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
      { options, sets, boards, lesson, initial, schema },
      modelOf,
    ));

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
    for (const board of boards) resetBoard(board, baseScores);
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
      monitors: monitors.map((monitor) => () => store.within(monitor)),
      lossOf: (scores) => panel.lossOf(scores),
      deadline,
      best: resumed?.best,
      record,
    });
  }

  // Boosts on most of the rows, until the rest stop improving.
  function* searchRounds(): Steps<Pick<Boosted, "bestRound" | "scores" | "timedOut"> | undefined> {
    const pool = { ...lesson, times: training.examples.times, classes: problem.classes && lesson.targets[0] };
    const holdout = chooseHoldout(pool, stream(settings.seed, "holdout"));
    if (!holdout) return undefined;
    yield* engine.pause();
    const held = new Selection(lesson, holdout.held, 1);
    // The objective's own metric weighs the classes as the objective does.
    const judge = held.judge(panel, options.metric ? unweighted : lesson);
    const monitor = () =>
      judge(held.pick(boards[0].scores, (scores) => objective.link(engine, scores, outputs)));
    return yield* run(withoutRows(lesson, holdout.excluded), "search", settings.rounds, SEARCH_SHARE, [
      monitor,
    ]);
  }

  const search = assignment.searches
    ? (checkpoints?.search ?? (yield* store.briefly(searchRounds())))
    : undefined;
  if (checkpoints) checkpoints.search = search;
  const rounds = assignment.searches
    ? (search?.bestRound ?? assignment.roundsWithoutSearch)
    : settings.rounds;
  const fit = yield* run(
    lesson,
    "fit",
    rounds,
    1,
    judges.map((judge, at) => () => judge(predictBoard(engine, boards[at + 1], objective.link))),
  );
  const model = modelOf(fit.learned, search ? roundsOf(fit.learned) : fit.bestRound);
  const timedOut = fit.timedOut || Boolean(search?.timedOut);
  if (!fit.timedOut) checkpoints?.finish(model);
  const isLong = store.paging || lesson.rows > MANY_ROWS;
  return {
    model,
    validation: fit.scores,
    heldOut: search?.scores[0],
    own:
      isLong && situation === "none" && !search
        ? measureLoss(engine, assignment, unweighted, boards[0])
        : undefined,
    timedOut,
    scores: boards[0].scores,
    pages,
    panel,
  };
}
