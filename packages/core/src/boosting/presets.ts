import type { Feature } from "../data/schema.ts";
import { BoostwoodError } from "../error.ts";
import type { Ingredient } from "../model/model-data.ts";
import { countWeighted, total, totalWeight } from "../numeric/mean.ts";
import { stream } from "../numeric/random.ts";
import { exponential } from "../objectives/links.ts";
import type { Lesson, Objective } from "../objectives/objective.ts";
import { barToSymmetry, conflict } from "../options/conflicts.ts";
import { type GivenOptions, PLAIN_SETTINGS, type Settings } from "../options/settings.ts";
import { blendStyles, foldsFor, greedyStyle, MOST_TREES, type Shape, type Style } from "./styles.ts";
import { statisticColumns } from "./target-statistics.ts";

/** The most rounds that a single booster tries when early stopping decides. */
const SEARCH_ROUNDS = 2000;
const PATIENCE = { single: 50, blend: 30 };
/** The seconds that `best` takes unless it is told. */
const BEST_SECONDS = 60;
/** The largest leaf of scores that are logarithms, before the learning rate. */
const LARGEST_STEP = 4;
/** The most bins that the histograms of a preset's symmetric tree hold at once, and its least depth. */
const SYMMETRIC = { bins: 1 << 20, depth: 4 };

/** Each of these speaks of one booster's rounds, so with any of them `auto` trains one. */
const SINGLE_BOOSTER = [
  "rounds",
  "learningRate",
  "learningRateDecay",
  "earlyStopping",
  "initialModel",
] as const;

/** These say how a fit ran, and not what its trees are like. */
const RUNNING = ["rounds", "earlyStopping", "seed", "booster"];

/** Where XGBoost's defaults for a booster differ from those for plain trees. */
const PLAIN_BY_BOOSTER: Partial<Record<Settings["booster"], Partial<Settings>>> = {
  linear: { learningRate: 0.5, lambda: 0 },
  forest: { learningRate: 1, lambda: 1e-5, sampling: "bootstrap", colsampleByNode: 0.8 },
};

/** The styles of trees to try, in order; the folds to try them on; and the most trees to keep for each output. */
export interface Blend {
  preset: "auto" | "best";
  styles: Settings[];
  folds: number;
  mostTrees: number;
}

/** Settings, and whether to find the number of rounds on held-out rows first. */
export interface Plan {
  settings: Settings;
  searches: boolean;
  /** Set if boosters are to be tried and blended. `settings` are then for data that allows no split. */
  blend?: Blend;
  /** The rounds to run if the data turns out to allow no split. */
  roundsWithoutSearch: number;
}

/** What is known about a fit when its settings are chosen. */
export interface Situation {
  objective: Objective;
  lesson: Lesson;
  features: Feature[];
  sparse: boolean;
  /** Whether there is a validation set, and if not, whether rows may be held out under every preset. */
  validation: "given" | "internal" | "none";
}

function shapeOf({ objective, lesson: { rows, weights, outputs }, features, sparse }: Situation): Shape {
  const multiclass = objective.task === "multiclass";
  const levels = features.reduce((most, { categories }) => Math.max(most, categories?.length ?? 0), 0);
  return {
    levels,
    rows: countWeighted(rows, weights),
    features: features.length,
    outputs,
    multiclass,
    sparse,
  };
}

/** What gives a booster its settings under `auto`, before the caller's. Only plain trees take the style. */
function chooser(given: GivenOptions, plain: Settings, { objective, lesson }: Situation, shape: Shape) {
  const { hessian = 1, ...adapted } = objective.adapt?.(lesson, { ...plain, ...given }) ?? {};
  const categories = { categoryShrinkage: 1, maxSplitLevels: 32768, ...adapted };
  const leaves: Partial<Settings> = given.maxLeaves ? { maxDepth: 0, growPolicy: "lossguide" } : {};
  // Penalties count in rows, whatever the weights add up to.
  const row = hessian * (totalWeight(lesson.rows, lesson.weights) / shape.rows);
  const classifies = objective.task !== "regression";
  return (style: Style): Partial<Settings> => {
    if (given.booster === "linear") return adapted;
    if (given.booster === "forest")
      return {
        ...categories,
        ...leaves,
        maxDepth: 0,
        lambda: plain.lambda * row,
        minChildWeight: Math.min(3, Math.ceil(lesson.rows / 100)) * row,
        colsampleByNode: classifies ? Math.max(1 / Math.sqrt(shape.features), 1 / 3) : 1 / 2,
      };
    const isLogarithm = classifies || objective.link === exponential;
    const common = { ...categories, maxDeltaStep: plain.maxDeltaStep || (isLogarithm ? LARGEST_STEP : 0) };
    if (given.booster === "dart") {
      const dropout = { dropRate: 0.1, skipDrop: 0.5, maxDrop: 50 };
      // A classifier's hessian is largest at even odds, where a row has a quarter.
      return {
        ...common,
        ...leaves,
        ...dropout,
        learningRate: 0.1,
        lambda: row,
        minChildWeight: classifies ? row / 4 : row,
      };
    }
    const isBinned = (given.treeMethod ?? "hist") === "hist";
    return {
      ...common,
      ...style,
      ...leaves,
      ...(!isBinned && { statisticLevels: 0, maxBins: plain.maxBins }),
      lambda: style.lambda * row,
      minChildWeight: row / 100,
    };
  };
}

/** A style's settings, with symmetric trees no deeper than their histograms allow. Nothing if they cannot be had. */
function fitSymmetry(
  settings: Settings,
  given: GivenOptions,
  { features, sparse, lesson }: Situation,
): Settings[] {
  if (settings.growPolicy !== "symmetric" || given.growPolicy) return [settings];
  const graded = new Set(statisticColumns(features, settings, lesson.outputs));
  const bins = total(
    features.map(({ categories }, at) =>
      graded.has(at) ? 256 * lesson.outputs : (categories?.length ?? settings.maxBins),
    ),
  );
  const deepest = 32 - Math.clz32(SYMMETRIC.bins / Math.max(1, bins));
  if (sparse || barToSymmetry(settings) || deepest < (given.maxDepth ?? SYMMETRIC.depth)) return [];
  return [{ ...settings, maxDepth: Math.min(settings.maxDepth, deepest) }];
}

function planBlend(
  given: GivenOptions,
  situation: Situation,
  shape: Shape,
  settle: (style: Style) => Settings,
): Blend {
  const preset = given.preset === "best" ? "best" : "auto";
  const all = blendStyles(shape, preset).flatMap((style) => fitSymmetry(settle(style), given, situation));
  // The caller's options may have made two styles one.
  const distinct = new Map(all.map((settings) => [JSON.stringify(listChoices(settings, given)), settings]));
  const styles = [...distinct.values()].map((settings, at) => ({
    ...settings,
    seed: stream(settings.seed, "styles", at),
  }));
  return { preset, styles, folds: foldsFor(shape, preset), mostTrees: MOST_TREES[preset] };
}

function refuseUnplanned(given: GivenOptions, { validation }: Situation): void {
  if (given.earlyStopping && validation === "none" && given.preset === "plain") {
    throw new BoostwoodError(
      `Option "earlyStopping" needs "validation" (--validation) under the plain preset. The auto preset holds rows out by itself.`,
    );
  }
  if (given.earlyStopping && validation !== "given" && given.initialModel)
    throw conflict(
      "earlyStopping",
      "initialModel",
      `that model may have seen any row that is held out, so give "validation" too`,
    );
  const bar = given.preset === "best" && barToBlending(given);
  if (bar) throw conflict("preset", bar, "best blends boosters of trees, and chooses their rounds itself");
}

/** The option that calls for a single booster, if one does. */
function barToBlending(given: GivenOptions): string | undefined {
  if ((given.booster ?? "tree") !== "tree") return "booster";
  return typeof given.objective === "function"
    ? "objective"
    : SINGLE_BOOSTER.find((name) => given[name] !== undefined);
}

/** Fills in the options that the caller left unset. */
export function planFit(given: GivenOptions, situation: Situation): Plan {
  const { objective, validation } = situation;
  refuseUnplanned(given, situation);
  const plain = { ...PLAIN_SETTINGS, ...objective.defaults, ...PLAIN_BY_BOOSTER[given.booster ?? "tree"] };
  const roundsWithoutSearch = given.rounds ?? plain.rounds;
  if (given.preset === "plain")
    return {
      settings: { ...plain, ...given },
      searches: Boolean(given.earlyStopping) && validation !== "given",
      roundsWithoutSearch,
    };

  const shape = shapeOf(situation);
  const choose = chooser(given, plain, situation, shape);
  // More trees never hurt a forest.
  const open =
    given.rounds === undefined &&
    given.booster !== "forest" &&
    (validation === "given" || !given.initialModel);
  const earlyStopping = given.earlyStopping ?? (open ? PATIENCE.single : 0);
  const rounds = earlyStopping > 0 ? SEARCH_ROUNDS : plain.rounds;
  const settings = { ...plain, ...choose(greedyStyle(shape)), rounds, earlyStopping, ...given };
  if (given.preset === "best") settings.timeLimit ??= BEST_SECONDS;
  else if (validation === "given" || barToBlending(given))
    return { settings, searches: earlyStopping > 0 && validation !== "given", roundsWithoutSearch };
  const settle = (style: Style) => ({ ...plain, ...choose(style), earlyStopping: PATIENCE.blend, ...given });
  return { settings, searches: true, roundsWithoutSearch, blend: planBlend(given, situation, shape, settle) };
}

/** The settings that a preset chose: the depth, and whatever else is not as under the plain one. */
export function listChoices(settings: Settings, given: GivenOptions): Ingredient["options"] {
  const names = Object.keys(PLAIN_SETTINGS) as (keyof Settings)[];
  const isNotable = (name: keyof Settings) =>
    name === "maxDepth" ? settings.booster !== "linear" : settings[name] !== PLAIN_SETTINGS[name];
  const chosen = names.filter((name) => !(name in given) && !RUNNING.includes(name) && isNotable(name));
  return Object.fromEntries(chosen.map((name) => [name, settings[name] as number]));
}
