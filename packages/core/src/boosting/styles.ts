// The rules of the `auto` and `best` presets. docs/presets.md explains them.

import { exponentOf } from "../numeric/portable-math.ts";
import type { Settings } from "../options/settings.ts";

/** All that the rules know of the data. */
export interface Shape {
  rows: number;
  features: number;
  outputs: number;
  /** Of the category column that has most. */
  levels: number;
  /** Whether the softmax's cautious steps call for a higher learning rate. */
  multiclass: boolean;
  sparse: boolean;
}

/** The settings that make one kind of tree. `lambda` counts in rows. */
export type Style = Partial<Settings> & { learningRate: number; lambda: number; maxDepth: number };

/** The most cells, counted once for each output, that `auto` blends on. */
const BLENDED_CELLS = 10_000_000;

/** Greedy trees split a column of up to so many categories by its levels. */
const GREEDY_LEVELS = 255;

/** The most trees for each output. */
export const MOST_TREES = { auto: 3000, best: 12_000 };

/** The most rows that are held out in five folds, and the most of them times the outputs. */
const FOLDED = { rows: { auto: 10_000, best: 50_000 }, scores: 100_000 };

/** Whether `auto` trains a single booster on such data. */
function isLarge({ rows, features, outputs, sparse }: Shape): boolean {
  return sparse ? rows * outputs > BLENDED_CELLS / 200 : rows * features * outputs > BLENDED_CELLS;
}

/** How many folds a blend is chosen on. */
export function foldsFor(shape: Shape, preset: "auto" | "best"): number {
  const { rows, outputs } = shape;
  return rows <= FOLDED.rows[preset] && rows * outputs <= FOLDED.scores && !isLarge(shape) ? 5 : 1;
}

/** Greedy trees: those of a single booster, and the first of a blend. They gain a level when the rows quadruple. */
export function greedyStyle(shape: Shape): Style {
  const { rows, features, multiclass, sparse } = shape;
  return {
    learningRate: (isLarge(shape) ? 0.1 : 0.12) * (multiclass ? 1.5 : 1),
    maxDepth: Math.min(8, Math.max(4, (exponentOf(rows) >> 1) + 1)),
    lambda: 0.5,
    leafSmoothing: Math.min(30, Math.floor(rows / 50)),
    colsampleByNode: features > 4 && !sparse ? 0.5 : 1,
    statisticLevels: GREEDY_LEVELS,
  };
}

/** The styles that a blend tries, in order. */
export function blendStyles(shape: Shape, preset: "auto" | "best"): Style[] {
  const greedy = {
    ...greedyStyle(shape),
    // Noisy data stops early, on small steps. Data that keeps improving bears larger ones, and needs fewer trees.
    learningRateRise: isLarge(shape) ? 0.004 : 0.01,
    rounds: (shape.multiclass ? 200 : 400) * (isLarge(shape) ? 3 : 1),
  };
  if (preset === "auto" && isLarge(shape)) return [greedy];
  const { learningRate, maxDepth, leafSmoothing = 0 } = greedy;
  const random = {
    ...greedy,
    extraTrees: true,
    colsampleByNode: 1,
    maxBins: shape.rows < 4096 ? 64 : 256,
    statisticLevels: 16,
  };
  const symmetric: typeof random = {
    ...random,
    growPolicy: "symmetric",
    learningRate: (learningRate * 5) / 3,
    maxDepth: Math.max(5, maxDepth - 1),
    leafSmoothing: Math.min(5, leafSmoothing),
  };
  // A statistic is blind to a category that matters only together with other features. These trees split its levels.
  const ungraded = { ...greedy, maxDepth: 4, colsampleByNode: 1, statisticLevels: 0, rounds: 150 };
  const usual = [greedy, symmetric, random, ...(shape.levels > GREEDY_LEVELS ? [ungraded] : [])];
  if (preset === "auto") return usual;
  const others = [
    { ...random, maxDepth: maxDepth + 3, colsampleByNode: 0.7 },
    { ...greedy, maxDepth: maxDepth + 3, colsampleByNode: 0.3, statisticLevels: 16 },
    { ...greedy, maxDepth: 3, subsample: 0.8, leafSmoothing: 0 },
    { ...symmetric, maxDepth: 4, lambda: 0.1, leafSmoothing: 0 },
    { ...symmetric, extraTrees: false, subsample: 0.8, colsampleByLevel: 0.5, lambda: 3 },
    { ...symmetric, maxDepth: symmetric.maxDepth + 2, lambda: 3 },
    { ...random, maxDepth: 2, leafSmoothing: 0 },
    { ...greedy, subsample: 0.6, colsampleByNode: 0.2, lambda: 5 },
  ];
  const slower = (style: typeof greedy) => ({
    ...style,
    learningRate: style.learningRate / 3,
    learningRateRise: style.learningRateRise / 3,
    rounds: 3 * style.rounds,
  });
  return [...usual, ...others.slice(0, 3), ...usual.map(slower), ...others.slice(3), ...others.map(slower)];
}
