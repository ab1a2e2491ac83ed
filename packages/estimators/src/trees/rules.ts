// The parameters that every kind of tree shares, and what they mean for a table.

import type { Lesson } from "../contract/lesson.ts";
import { classWeight } from "../contract/lesson.ts";
import {
  count,
  countOrShare,
  either,
  fraction,
  optional,
  type ParamsOf,
  param,
  RUN_PARAMS,
  SEED,
} from "../contract/params.ts";
import { BoostwoodError, between, type CartRules, choice, penalty, total, whole } from "../core.ts";

/** A count, or a share of all there are. JavaScript cannot tell 1.0 from 1, so 1 is all and `one` is one. */
export const portion = either(countOrShare, choice("one"));

/** How many of `all` that is. */
export function sizeOf(given: number | "one", all: number): number {
  if (given === "one") return 1;
  return given <= 1 ? Math.max(1, Math.floor(given * all)) : given;
}

/** The values of `maxFeatures`. */
export const featureCount = either(portion, choice("sqrt", "log2"));

/** What bounds a tree. */
export const TREE_PARAMS = {
  maxDepth: optional(count),
  minSamplesSplit: param(either(whole(1, 2 ** 31 - 1), fraction), 2),
  minSamplesLeaf: param(countOrShare, 1),
  minWeightFractionLeaf: param(between(0, 0.5), 0),
  maxFeatures: optional(featureCount),
  maxLeafNodes: optional(whole(2, 2 ** 31 - 1)),
  minImpurityDecrease: param(penalty, 0),
  ccpAlpha: param(penalty, 0),
  ...SEED,
  ...RUN_PARAMS,
};

/** How a tree of classes is judged. */
export const CLASS_TREE_PARAMS = {
  criterion: param(choice("gini", "entropy", "log_loss"), "gini"),
  classWeight: optional(classWeight),
};

/** How a tree of amounts is judged. Friedman's criterion picks the same splits as squared error. */
export const AMOUNT_TREE_PARAMS = {
  criterion: param(choice("squared_error", "friedman_mse", "poisson"), "squared_error"),
};

const CRITERIA = {
  gini: "gini",
  entropy: "entropy",
  log_loss: "entropy",
  squared_error: "squared",
  friedman_mse: "squared",
  poisson: "poisson",
} as const;

/** The values of those. */
export type TreeParams = ParamsOf<typeof TREE_PARAMS> & { criterion: keyof typeof CRITERIA };

function drawnOf({ maxFeatures }: TreeParams, width: number): number {
  if (maxFeatures === "sqrt") return Math.floor(Math.sqrt(width));
  if (maxFeatures === "log2") return Math.max(1, 31 - Math.clz32(width));
  return Math.min(width, sizeOf(maxFeatures ?? 1, width));
}

/** The rules of the trees that learn a lesson. */
export function rulesOf(
  params: TreeParams,
  { frame, classes, targets }: Pick<Lesson, "frame" | "classes" | "targets">,
  randomized = false,
): CartRules {
  const { minSamplesLeaf, minSamplesSplit } = params;
  const criterion = CRITERIA[params.criterion];
  if (criterion === "poisson" && (targets.some((target) => target < 0) || total(targets) === 0))
    throw new BoostwoodError("The poisson criterion needs targets of 0 or more, and some above 0.");
  const forClasses = criterion === "gini" || criterion === "entropy";
  const minRows = minSamplesLeaf < 1 ? Math.ceil(minSamplesLeaf * frame.rows) : minSamplesLeaf;
  return {
    criterion,
    lanes: forClasses ? classes.length : 1,
    minRows,
    leastImpurity: forClasses ? Number.EPSILON : 0,
    drawn: drawnOf(params, frame.width),
    randomized,
    maxDepth: params.maxDepth ?? Infinity,
    maxLeaves: params.maxLeafNodes ?? Infinity,
    minSplitRows: Math.max(
      2 * minRows,
      minSamplesSplit <= 1 ? Math.ceil(minSamplesSplit * frame.rows) : minSamplesSplit,
    ),
    minWeightShare: params.minWeightFractionLeaf,
    minDecrease: params.minImpurityDecrease - Number.EPSILON,
    leafCost: params.ccpAlpha,
  };
}
