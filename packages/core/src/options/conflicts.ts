import { BoostwoodError } from "../error.ts";
import type { GivenOptions, Settings } from "./settings.ts";
import { TREE_OPTIONS } from "./tree-table.ts";

type Name = keyof GivenOptions;

/** Options that mean something only while another has one of some values. */
const NEEDS: [dependants: Name[], on: Name, values: unknown[]][] = [
  [Object.keys(TREE_OPTIONS) as Name[], "booster", ["tree", "dart", "forest"]],
  [["dropRate", "skipDrop", "maxDrop", "oneDrop", "dropSampling", "dropScaling"], "booster", ["dart"]],
  [["learningRate", "learningRateDecay", "learningRateRise"], "booster", ["tree", "dart", "linear"]],
  [["proposal", "sketchEpsilon"], "treeMethod", ["approx"]],
  [["statisticLevels"], "booster", ["tree"]],
  [["statisticLevels"], "treeMethod", ["hist"]],
  [["maxBins"], "treeMethod", ["hist", "approx"]],
  [["topRate", "otherRate"], "sampling", ["goss"]],
  [["subsample"], "sampling", ["uniform", "bootstrap"]],
  [["rankTop"], "objective", ["lambdarank"]],
  [["scalePosWeight"], "objective", ["binary", "focal"]],
  [["classWeights"], "objective", ["binary", "focal", "multiclass"]],
];

/** Options that shape the objective, or the metric, of one name. */
const SHAPES = {
  quantiles: "quantile",
  huberDelta: "huber",
  tweediePower: "tweedie",
  focalGamma: "focal",
} as const;

/** Values that change nothing, so that a shared set of options may hold them. */
const NEUTRAL: Partial<Record<Name, unknown>> = {
  learningRate: 1,
  learningRateDecay: 1,
  learningRateRise: 0,
  subsample: 1,
  scalePosWeight: 1,
  statisticLevels: 0,
};

/** The error for two options that cannot be used together. */
export function conflict(first: string, second: string, reason: string): BoostwoodError {
  return new BoostwoodError(`Option "${first}" does not work with option "${second}": ${reason}.`);
}

/** All the nodes at a depth of a symmetric tree hold histograms at once. */
const DEEPEST_SYMMETRIC = 12;

/** The option that rules out symmetric trees, if one does, and why. */
export function barToSymmetry({ treeMethod, maxLeaves, maxDepth }: Settings): [string, string] | undefined {
  if (treeMethod !== "hist") return ["treeMethod", "symmetric trees need hist"];
  if (maxLeaves > 0) return ["maxLeaves", "a symmetric tree is limited by its depth alone"];
  if (maxDepth === 0 || maxDepth > DEEPEST_SYMMETRIC)
    return ["maxDepth", `a symmetric tree needs a depth from 1 to ${DEEPEST_SYMMETRIC}`];
  return undefined;
}

/** Refuses the options that cannot work together. `settings` names the objective, even if it was inferred. */
export function refuseConflicts(given: GivenOptions, settings: Settings): void {
  const shown = (name: Name) =>
    typeof settings[name] === "function" ? "a function" : String(settings[name]);
  for (const [dependants, on, values] of NEEDS) {
    const used = dependants.find((name) => given[name] !== undefined && given[name] !== NEUTRAL[name]);
    if (used && !values.includes(settings[on]))
      throw conflict(used, on, `it needs ${values.join(" or ")}, not ${shown(on)}`);
  }
  for (const [name, loss] of Object.entries(SHAPES)) {
    if (name in given && ![settings.objective, given.metric].flat().includes(loss))
      throw conflict(name, "objective", `it needs ${loss}, not ${shown("objective")}`);
  }
  if (given.sketchEpsilon && given.maxBins)
    throw conflict("sketchEpsilon", "maxBins", "both set the number of cuts");
  if (given.classWeights && settings.scalePosWeight !== 1)
    throw conflict("scalePosWeight", "classWeights", "both weight the classes");
  if (settings.topRate + settings.otherRate > 1)
    throw conflict("topRate", "otherRate", "together they must be at most 1");
  if (given.monotone && settings.objective === "multiclass")
    throw conflict(
      "monotone",
      "objective",
      "the probabilities of all multiclass classes cannot move one way",
    );
  if (given.baseScore !== undefined && given.initialModel)
    throw conflict("baseScore", "initialModel", "the model has its own");
  const bar = settings.growPolicy === "symmetric" && barToSymmetry(settings);
  if (bar) throw conflict("growPolicy", ...bar);
  if (given.checkpointEvery && !given.checkpoint)
    throw new BoostwoodError(`Option "checkpointEvery" needs option "checkpoint", the file to write.`);
  const quantiles = [settings.quantiles].flat();
  if (quantiles.some((quantile, at) => at > 0 && quantile <= quantiles[at - 1]))
    throw new BoostwoodError(`Option "quantiles" must rise, with no value twice.`);
}
