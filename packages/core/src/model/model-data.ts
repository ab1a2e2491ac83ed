import type { Schema } from "../data/schema.ts";
import type { ObjectiveName } from "../objectives/index.ts";
import type { Tree } from "./tree.ts";

/** Everything that a model is. A score is its base score plus a leaf of each tree, added in order. */
export interface ModelData {
  objective: ObjectiveName;
  schema: Schema;
  /** One for each output. */
  baseScores: number[];
  /** The round that early stopping chose, counted from 1. No later tree is kept. */
  bestRound?: number;
  trees: Tree[];
}
