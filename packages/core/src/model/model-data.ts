import type { Schema } from "../data/schema.ts";
import type { ObjectiveName } from "../objectives/index.ts";
import type { NamedLink } from "../objectives/links.ts";
import type { LossShape } from "../objectives/objective.ts";
import type { Settings } from "../options/settings.ts";
import type { Spread } from "./intervals.ts";
import { expandStatistics, type Statistic } from "./statistics.ts";
import type { Tree, TreeView } from "./tree.ts";

/** What a booster has learned. A score is its base score plus a leaf of each tree, added in order. */
export interface Learned {
  /** The trees of a forest are averaged instead. */
  booster: Settings["booster"];
  /** One for each output. A linear model's are its intercepts. */
  baseScores: number[];
  /** Round by round, and output by output. */
  trees: Tree[];
  /** Set if a round has several trees for each output. */
  treesPerRound?: number;
  /** For each output, the weight of every term; and the rounds that made them. */
  linear?: { weights: number[][]; rounds: number };
  /** The lookup tables that trees test beside the features. */
  statistics?: Statistic[];
}

/** One style of booster in a model, as a preset chose it. */
export interface Ingredient {
  /** The options that the caller left unset: the depth, and any that differ from the plain preset's. */
  options: Record<string, number | string | boolean>;
  /** If held-out rows decided them: its rounds, how many such boosters were averaged, and the factor of that mean. */
  rounds?: number;
  boosters?: number;
  weight?: number;
}

/** What a preset chose. */
export interface Recipe {
  preset: "auto" | "best";
  /** The folds that it was chosen on. One is a single set of held-out rows. */
  folds?: number;
  styles: Ingredient[];
}

/** Everything that a model is. */
export interface ModelData extends Learned {
  objective: ObjectiveName;
  /** The option that shapes the objective, if it has one. */
  loss: Partial<LossShape>;
  /** Set if an imported model turns scores into predictions otherwise than its objective and booster would. */
  link?: NamedLink;
  schema: Schema;
  /** The round that early stopping chose, counted from 1. No later tree is kept. */
  bestRound?: number;
  recipe?: Recipe;
  /** Of two classes, the positive one is predicted above this probability. Unset, it is one half. */
  threshold?: number;
  /** For each target of a regression, its held-out errors. */
  spreads?: Spread[];
}

/** A model without its trees. */
export type ModelHeader = Omit<ModelData, "trees">;

/** What a model has learned, without the rest. */
export function learnedOf({ booster, baseScores, trees, linear, statistics }: Learned): Learned {
  return { booster, baseScores, trees, linear, statistics };
}

/** The trees in each of a model's rounds. */
export function roundSize({ treesPerRound, baseScores }: Omit<Learned, "trees">): number {
  return treesPerRound ?? baseScores.length;
}

const views = new WeakMap<Learned, readonly TreeView[]>();

/** A model that is scored from `viewed`. Its `trees`, which take far more time and memory, are made if they are asked for. */
export function withViews(
  header: ModelHeader,
  viewed: readonly TreeView[],
  makeTrees: () => Tree[],
): ModelData {
  let trees: Tree[] | undefined;
  const model = {
    ...header,
    get trees() {
      trees ??= makeTrees();
      return trees;
    },
  };
  views.set(model, viewed);
  return model;
}

function viewsOf(learned: Learned): readonly TreeView[] {
  return views.get(learned) ?? learned.trees;
}

/** The rounds that a model holds. */
export function roundsOf(learned: Learned): number {
  return learned.linear?.rounds ?? viewsOf(learned).length / roundSize(learned);
}

function firstRounds<Own extends TreeView>(
  learned: Learned,
  featureCount: number,
  all: readonly Own[],
  rounds: number,
): Own[] {
  const trees = expandStatistics(all.slice(0, rounds * roundSize(learned)), featureCount, learned.statistics);
  if (learned.booster !== "forest") return trees;
  return trees.map((tree) => ({ ...tree, value: Array.from(tree.value, (value) => value / rounds) }));
}

/** A model's trees, which test only its features, with values that are ready to add to the base scores. */
export function scoringTrees(model: ModelData): Tree[] {
  return firstRounds(model, model.schema.features.length, model.trees, roundsOf(model));
}

/** What scoring needs of those trees, for the first rounds. */
export function scoringViews(learned: Learned, featureCount: number, rounds: number): TreeView[] {
  return firstRounds(learned, featureCount, viewsOf(learned), rounds);
}
