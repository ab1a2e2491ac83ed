// Friedman's gradient boosting: each stage fits a tree to the negative gradient, and then finds a step for each leaf.

import { type Lesson, requireContinuation } from "../contract/lesson.ts";
import {
  BoostwoodError,
  type CartTree,
  type Engine,
  growTrees,
  hash,
  type Label,
  type Steps,
  total,
} from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { dot, take } from "../data/lists.ts";
import { drawWithoutReplacement } from "../random/draws.ts";
import { ShuffleSplit, StratifiedShuffleSplit } from "../selection/shuffles.ts";
import { addLeaves, addTrees, eachTree } from "./grove.ts";
import { rankedOf } from "./ranking.ts";
import { rulesOf, type TreeParams } from "./rules.ts";
import { STAGE_LOSSES, type Stage, type StageLoss } from "./stage-losses.ts";

/** What gradient boosting has learned. */
export interface Stages {
  loss: keyof typeof STAGE_LOSSES;
  /** The first score of each output. */
  start: number[];
  /** Stage by stage, with the learning rate applied. */
  trees: CartTree[];
  /** The loss after each stage, on the rows in its sample and on the others; and by how much it lowered the latter. */
  trainScore: number[];
  oobScores: number[];
  oobImprovement: number[];
}

/** What it is grown by. */
export interface StageParams extends TreeParams {
  loss: Stages["loss"];
  alpha?: number;
  nEstimators: number;
  learningRate: number;
  subsample: number;
  init: "zero" | null;
  validationFraction: number;
  nIterNoChange: number | null;
  tol: number;
  verbose: number | boolean;
}

type Part = Pick<Lesson, "frame" | "targets" | "weights" | "sampleWeight">;

/** Some rows' scores after all the stages, output by output. */
export function* scoresOf(
  engine: Engine,
  { start, trees }: Pick<Stages, "start" | "trees">,
  frame: Frame,
): Steps<Float64Array> {
  const scores = new Float64Array(frame.rows * start.length);
  for (const [output, first] of start.entries())
    scores.fill(first, output * frame.rows, (output + 1) * frame.rows);
  if (trees.length > 0) yield* addTrees(engine, trees, frame, scores);
  return scores;
}

/** The same after each stage. */
export function* stagedScores(
  engine: Engine,
  { start, trees }: Stages,
  frame: Frame,
): Generator<Float64Array> {
  const scores = engine.finishSync(scoresOf(engine, { start, trees: [] }, frame));
  for (let first = 0; first < trees.length; first += start.length) {
    engine.finishSync(addTrees(engine, trees.slice(first, first + start.length), frame, scores));
    yield scores.slice();
  }
}

/** The rows to learn from, and those that say when to stop. */
function holdOut(
  lesson: Lesson,
  { nIterNoChange, validationFraction, randomState }: StageParams,
): [Part, Part?] {
  if (nIterNoChange === null) return [lesson];
  const { frame, targets, weights, sampleWeight, classes } = lesson;
  const Splitter = classes.length > 0 ? StratifiedShuffleSplit : ShuffleSplit;
  const [{ train, test }] = new Splitter({
    nSplits: 1,
    testSize: validationFraction,
    randomState: randomState ?? 0,
  }).split(targets, targets);
  const part = (rows: number[]) => ({
    frame: frame.take(rows),
    targets: take(targets, rows),
    weights: take(weights, rows),
    sampleWeight: sampleWeight && take(sampleWeight, rows),
  });
  return [part(train), part(test)];
}

/** Takes in the trees of each stage, and says whether the held-out loss has stopped falling. */
function* watcher(
  engine: Engine,
  loss: StageLoss,
  stages: Stages,
  held: Part,
  { nIterNoChange, tol }: StageParams,
) {
  const stage = {
    ...held,
    engine,
    scores: yield* scoresOf(engine, { ...stages, trees: stages.trees.slice() }, held.frame),
  };
  const recent = new Array<number>(nIterNoChange as number).fill(Infinity);
  return function* (trees: CartTree[], number: number): Steps<boolean> {
    yield* addTrees(engine, trees, held.frame, stage.scores);
    const now = meanBy(loss.losses(stage), held.weights);
    const hasStalled = !recent.some((before) => now + tol < before);
    recent[number % recent.length] = now;
    return hasStalled;
  };
}

function meanBy(losses: Float64Array, weights: Float64Array): number {
  return dot(losses, weights) / total(weights);
}

/** Grows a tree for each output, and adds it to the scores. */
function* growStage(
  loss: StageLoss,
  stage: Stage,
  part: Part,
  params: StageParams,
  key: number,
): Steps<CartTree[]> {
  const { engine, weights, scores } = stage;
  const { frame } = part;
  const descents = loss.descend(stage, part.weights);
  const draws = descents.map(({ slopes }, output) => ({
    targets: slopes,
    weights,
    key: hash(key, output + 1),
  }));
  const rules = {
    ...rulesOf(params, { ...part, classes: [] }),
    leastImpurity: params.loss.match(/log|exp/) ? Number.EPSILON : 0,
  };
  const trees = yield* growTrees(engine, (yield* rankedOf(engine, frame)).ranks, draws, rules);
  for (const [output, tree] of trees.entries()) {
    yield* eachTree(engine, [tree], frame, (_, leaves) => {
      const steps = descents[output].steps?.(leaves, tree.value.length) ?? tree.value;
      Object.assign(tree, { output, value: steps.map((step) => params.learningRate * step) });
      addLeaves(tree, leaves, 1, scores.subarray(output * frame.rows, (output + 1) * frame.rows));
    });
    if (!tree.value.every(Number.isFinite))
      throw new BoostwoodError(`The scores have overflowed. Lower option "learningRate".`);
  }
  return trees;
}

/** Grows the stages, or adds to some earlier ones. */
export function* growStages(
  lesson: Lesson,
  params: StageParams,
  earlier?: { classes: Label[]; state: Stages },
): Steps<Stages> {
  const { engine, classes } = lesson;
  const { nEstimators, subsample, verbose } = params;
  if (params.loss === "exponential" && classes.length > 2)
    throw new BoostwoodError(`The exponential loss is for two classes, not ${classes.length}.`);
  const loss = STAGE_LOSSES[params.loss](params.alpha ?? 0, classes.length);
  const [part, held] = holdOut(lesson, params);
  const { frame, targets, weights } = part;
  const start = earlier?.state.start ?? loss.start(part).map((score) => (params.init === "zero" ? 0 : score));
  const { trees = [], trainScore = [], oobScores = [], oobImprovement = [] } = earlier?.state ?? {};
  const stages = {
    loss: params.loss,
    start,
    trees: [...trees],
    trainScore: [...trainScore],
    oobScores: [...oobScores],
    oobImprovement: [...oobImprovement],
  };
  if (earlier) requireContinuation(lesson, earlier.classes, trainScore.length, nEstimators);
  const scores = yield* scoresOf(engine, { start, trees }, frame);
  const hasStalled = held && (yield* watcher(engine, loss, stages, held, params));
  for (let number = trainScore.length; number < nEstimators; number++) {
    const key = hash(params.randomState ?? 0, number);
    const drawn =
      subsample < 1 &&
      drawWithoutReplacement(hash(key, 0), frame.rows, Math.max(1, Math.floor(subsample * frame.rows)));
    const stage = {
      engine,
      targets,
      scores,
      weights: drawn ? drawn.map((count, row) => count * weights[row]) : weights,
    };
    const unseen = drawn && weights.map((weight, row) => weight - stage.weights[row]);
    const before = unseen && (stages.oobScores.at(-1) ?? meanBy(loss.losses(stage), unseen));
    const grown = yield* growStage(loss, stage, part, params, key);
    const losses = loss.losses(stage);
    stages.trees.push(...grown);
    stages.trainScore.push(meanBy(losses, stage.weights));
    if (unseen) {
      stages.oobScores.push(meanBy(losses, unseen));
      stages.oobImprovement.push((before as number) - meanBy(losses, unseen));
    }
    if (verbose)
      console.error(
        `Stage ${number + 1} of ${nEstimators}: training loss ${stages.trainScore[number].toFixed(4)}`,
      );
    if (hasStalled && (yield* hasStalled(grown, number))) break;
  }
  return stages;
}
