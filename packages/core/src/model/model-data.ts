import type { Schema } from "../data/schema.ts";
import type { ObjectiveName } from "../objectives/index.ts";
import type { NamedLink } from "../objectives/links.ts";
import type { LossShape } from "../objectives/objective.ts";
import type { Settings } from "../options/settings.ts";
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
}

/** A model without its trees. */
export type ModelHeader = Omit<ModelData, "trees">;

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

function firstRounds<Own extends TreeView>(learned: Learned, all: readonly Own[], rounds: number): Own[] {
  const trees = all.slice(0, rounds * roundSize(learned));
  if (learned.booster !== "forest") return trees;
  return trees.map((tree) => ({ ...tree, value: Array.from(tree.value, (value) => value / rounds) }));
}

/** A model's trees, with values that are ready to add to the base scores. */
export function scoringTrees(learned: Learned): Tree[] {
  return firstRounds(learned, learned.trees, roundsOf(learned));
}

/** What scoring needs of those trees, for the first rounds. */
export function scoringViews(learned: Learned, rounds: number): TreeView[] {
  return firstRounds(learned, viewsOf(learned), rounds);
}
