import type { Schema } from "../data/schema.ts";
import type { ObjectiveName } from "../objectives/index.ts";
import type { NamedLink } from "../objectives/links.ts";
import type { LossShape } from "../objectives/objective.ts";
import type { Settings } from "../options/settings.ts";
import type { Tree } from "./tree.ts";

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

/** The rounds that a model holds. */
export function roundsOf(learned: Learned): number {
  return learned.linear?.rounds ?? learned.trees.length / roundSize(learned);
}

/** The trees of the first rounds, with values that are ready to add to the base scores. */
export function scoringTrees(learned: Learned, rounds = roundsOf(learned)): Tree[] {
  const trees = learned.trees.slice(0, rounds * roundSize(learned));
  if (learned.booster !== "forest") return trees;
  return trees.map((tree) => ({ ...tree, value: tree.value.map((value) => value / rounds) }));
}
