import { type ClassWeight, type Lesson, requireContinuation, weighClasses } from "../contract/lesson.ts";
import {
  BoostwoodError,
  type CartTree,
  type Draw,
  growTrees,
  hash,
  type Label,
  type Steps,
} from "../core.ts";
import { drawWithReplacement } from "../random/draws.ts";
import { addLeaves, eachTree } from "./grove.ts";
import { BagTally, type OutOfBag } from "./out-of-bag.ts";
import { rankedOf } from "./ranking.ts";
import { rulesOf, sizeOf, type TreeParams } from "./rules.ts";

/** What a forest has learned. */
export interface Forest {
  trees: CartTree[];
  outOfBag?: OutOfBag;
}

/** What a forest is grown by. */
export interface ForestParams extends TreeParams {
  nEstimators: number;
  bootstrap: boolean;
  maxSamples: number | "one" | null;
  oobScore: boolean;
  classWeight?: ClassWeight | "balanced_subsample" | null;
}

/** Trees that grow together hold about so many rows, which keeps their work near the cache. */
const BATCH_ROWS = 1 << 15;

/** Gives each tree its rows. A bootstrap draws them by their weights. */
function drawer(
  lesson: Lesson,
  { bootstrap, maxSamples, classWeight = null, randomState }: ForestParams,
): (tree: number) => Draw {
  const { targets, sampleWeight } = lesson;
  const byDraw = bootstrap && classWeight === "balanced_subsample";
  const overall = byDraw ? null : classWeight === "balanced_subsample" ? "balanced" : classWeight;
  const weights = weighClasses(lesson, overall, sampleWeight);
  const chances = sampleWeight || overall ? weights : undefined;
  const draws = sizeOf(maxSamples ?? 1, targets.length);
  return (tree) => {
    const key = hash(randomState ?? 0, tree);
    if (!bootstrap) return { targets, weights, key };
    const counts = drawWithReplacement(hash(key, 0), targets.length, draws, chances);
    return {
      targets,
      weights: byDraw ? weighClasses({ ...lesson, weights: counts }, "balanced", counts) : counts,
      key,
    };
  };
}

/** Grows a forest, or adds to an earlier one. */
export function* growForest(
  lesson: Lesson,
  params: ForestParams,
  randomized: boolean,
  earlier?: { classes: Label[]; state: Forest },
): Steps<Forest> {
  const { engine, frame } = lesson;
  const { nEstimators, oobScore } = params;
  if (!params.bootstrap && (oobScore || params.maxSamples !== null))
    throw new BoostwoodError(`Option "${oobScore ? "oobScore" : "maxSamples"}" needs "bootstrap".`);
  const trees = earlier?.state.trees.slice() ?? [];
  if (earlier) requireContinuation(lesson, earlier.classes, trees.length, nEstimators);
  const [rules, draw] = [rulesOf(params, lesson, randomized), drawer(lesson, params)];
  const { ranks } = yield* rankedOf(engine, frame);
  const batch = engine.threads * Math.ceil(BATCH_ROWS / frame.rows / engine.threads);
  while (trees.length < nEstimators) {
    const draws: Draw[] = [];
    yield* engine.slices(Math.min(batch, nEstimators - trees.length), 1, (at) =>
      draws.push(draw(trees.length + at)),
    );
    for (const tree of yield* growTrees(engine, ranks, draws, rules)) trees.push(tree);
  }
  if (!oobScore) return { trees };
  const tally = new BagTally(lesson);
  yield* eachTree(engine, trees, frame, (tree, leaves, stride) => {
    const seen = draw(tree).weights;
    addLeaves(trees[tree], leaves, stride, tally.sums, seen);
    tally.count(seen);
  });
  return { trees, outOfBag: tally.finish() };
}
