import type { Schema } from "../data/schema.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { Panel } from "../metrics/panel.ts";
import { type Learned, type ModelData, roundsOf } from "../model/model-data.ts";
import { total } from "../numeric/mean.ts";
import type { Lesson } from "../objectives/objective.ts";
import { encodeTargets, taskOf } from "../objectives/problem.ts";
import type { Scores } from "../options/loss-table.ts";
import type { GivenOptions, Settings } from "../options/settings.ts";
import type { Values } from "../storage/values.ts";
import { type Assignment, requireSameOffsets, settleAssignment } from "./assignment.ts";
import { adoptTruth, createBoards, guardOf, predictBoard } from "./boards.ts";
import type { Board, Prepared } from "./booster.ts";
import { type CheckpointFile, Checkpoints } from "./checkpoints.ts";
import { classFactors, weighClasses } from "./class-weights.ts";
import type { Course, Outcome } from "./course.ts";
import { findCopies } from "./duplicates.ts";
import { fitBlend } from "./fit-blend.ts";
import { fitSingle } from "./fit-single.ts";
import { prepareGraded } from "./graded-trees.ts";
import { prepareLinear } from "./linear.ts";
import { planMemory } from "./memory-plan.ts";
import { Runner } from "./runner.ts";
import type { Selection } from "./selection.ts";
import { describeChoices } from "./signature.ts";
import { statisticColumns } from "./target-statistics.ts";
import { prepareTrees } from "./tree-boosters.ts";

/** Predicting the training rows again, only to report a score, would be slow past so many rows, or so many rounds of some rows. */
const MANY = { rows: 1 << 20, rounds: 200, rowsOfRounds: 1 << 14 };

/** What a fit is given beside its data and options. */
export interface Circumstances {
  initial?: ModelData;
  /** Flags the rows that the fit scores but may learn nothing from. */
  barred?: Values<Uint8Array>;
  /** Picks, for some pages, the barred rows that serve as a validation set. */
  watched?: (pages: Lesson["pages"]) => Selection;
  checkpoint?: CheckpointFile;
}

/** A model, and how it scored while it was made. */
export interface Fitted extends Pick<Outcome, "validation" | "heldOut" | "latest" | "timedOut"> {
  model: ModelData;
  /** The loss on the training rows, if they are many or on several ranks, and no other rows were scored. */
  own?: Scores;
  /** If rows were barred, the raw scores of the training rows. */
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

/** What prepares the training rows for some settings. Styles that need the same share it. */
function preparer(
  engine: Engine,
  training: TrainingSet,
  { objective, lesson }: Assignment,
  pages: Lesson["pages"],
) {
  const known = new Map<Settings, Prepared>();
  function prepare(settings: Settings): Steps<Prepared> {
    if (settings.booster === "linear") return prepareLinear(engine, training);
    const columns = statisticColumns(training.features, settings, lesson.outputs);
    return columns.length > 0
      ? prepareGraded(engine, training, objective, settings, columns)
      : prepareTrees(engine, training, objective, settings, pages);
  }
  return function* (settings: Settings): Steps<Prepared> {
    const prepared = known.get(settings) ?? (yield* prepare(settings));
    known.set(settings, prepared);
    return prepared;
  };
}

/** Trains a model. This is the one trainer: every booster, backend and interface runs it, in memory or out of core. */
export function* fitModel(
  engine: Engine,
  training: TrainingSet,
  validation: TrainingSet[],
  options: GivenOptions,
  { initial, barred, watched, checkpoint }: Circumstances = {},
): Steps<Fitted> {
  const { store } = engine;
  const { cluster } = training.share;
  const started = cluster.now();
  cluster.requireSame("options", () => describeChoices(options, initial));
  const situation = validation.length > 0 || watched ? "given" : barred ? "internal" : "none";
  const assignment = settleAssignment(store, training, options, situation, initial, barred);
  const { problem, objective, settings, panel, loss } = assignment;
  const { outputs } = assignment.lesson;
  const validationRows = total(validation.map(({ share: { own } }) => own[1] - own[0]));
  const pagesOf = planMemory(engine, training, validationRows, assignment, outputs);
  const pages = pagesOf(training.inputs(), training.share);
  const adopted = { ...assignment.lesson, ...adoptTruth(store, assignment.lesson), pages };
  const described = initial?.schema ?? describeData(training, assignment);
  const truths = validation.map(({ examples }) => {
    requireSameOffsets(described, examples, `Option "validation"`);
    return adoptTruth(store, { ...examples, targets: encodeTargets(examples, problem, panel.domains) });
  });
  const sets = [training, ...validation];
  const grades = statisticColumns(training.features, settings, outputs).length > 0;
  const rereads = Boolean(initial || checkpoint || assignment.searches || grades);
  const guards = sets.map((set, at) => guardOf(engine, set, at > 0 || rereads));
  const copies =
    (assignment.searches || grades) && !adopted.groups
      ? yield* guards[0](findCopies(engine, training.inputs(), adopted))
      : undefined;
  const unweighted = { ...adopted, copies };
  const lesson = weighClasses(unweighted, classFactors(options, problem, unweighted));

  const prepare = preparer(engine, training, assignment, pages);
  const prepared = yield* prepare(settings);
  const missing = cluster.any(prepared.missing);
  const features = described.features.map((feature, at) =>
    Object.assign({}, feature, { missing: missing[at] || Boolean(initial && feature.missing) }),
  );
  const schema = { ...described, features };
  const boards = yield* createBoards(engine, sets, guards, schema, outputs, pagesOf);
  const modelOf = (learned: Learned): ModelData => ({
    ...learned,
    objective: problem.objective,
    loss,
    schema,
  });
  const checkpoints =
    checkpoint &&
    (yield* Checkpoints.open(
      engine,
      checkpoint,
      { options, sets, boards, lesson, initial, schema },
      modelOf,
    ));

  const held = watched?.(pages);
  const link = (picked: Float64Array) => objective.link(engine, picked, outputs, true);
  const monitored = held
    ? [
        {
          truth: held.truth({ ...adopted, weights: training.examples.weights }),
          predict: () => held.pick(boards[0].scores, link),
        },
      ]
    : truths.map((truth, at) => ({
        truth,
        predict: () => predictBoard(engine, boards[at + 1], objective.link),
      }));
  const course: Course = {
    engine,
    training,
    assignment,
    lessons: { weighted: lesson, unweighted },
    runner: new Runner({ engine, training, assignment, boards, prepare, initial, checkpoints }),
    validation: monitored.map((own) => ({ ...own, judge: panel.judge(own.truth, store) })),
    initial,
    now: () => cluster.now(),
    deadline: started + 1000 * (settings.timeLimit ?? Infinity),
    isFold: barred !== undefined,
  };
  const { learned, notes, ...outcome } =
    (assignment.blend && (yield* fitBlend(course, assignment.blend))) || (yield* fitSingle(course));
  const model = { ...modelOf(learned), ...notes };
  if (!outcome.timedOut) checkpoints?.finish(model);
  const areMany = lesson.rows > (roundsOf(learned) > MANY.rounds ? MANY.rowsOfRounds : MANY.rows);
  const reportsOwn =
    (cluster.size > 1 || store.paging || areMany) && situation === "none" && !outcome.heldOut;
  // The fit scored each row by the grades of its own part, which the model does not keep.
  if (reportsOwn && learned.statistics) yield* course.runner.score(learned);
  return {
    ...outcome,
    model,
    own: reportsOwn ? measureLoss(engine, assignment, unweighted, boards[0]) : undefined,
    scores: boards[0].scores,
    pages,
    panel,
  };
}
