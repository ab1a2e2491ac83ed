import type { Schema } from "../data/schema.ts";
import type { ObjectiveName } from "../objectives/index.ts";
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
  /** For each output, the weight of every term; and the rounds that made them. */
  linear?: { weights: number[][]; rounds: number };
}

/** Everything that a model is. */
export interface ModelData extends Learned {
  objective: ObjectiveName;
  /** The option that shapes the objective, if it has one. */
  loss: Partial<LossShape>;
  schema: Schema;
  /** The round that early stopping chose, counted from 1. No later tree is kept. */
  bestRound?: number;
}

/** The rounds that a model holds. */
export function roundsOf({ trees, baseScores, linear }: Learned): number {
  return linear?.rounds ?? trees.length / baseScores.length;
}
