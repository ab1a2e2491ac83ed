import { BoostwoodError } from "../error.ts";
import type { Task } from "../objectives/objective.ts";
import { type GivenOptions, PLAIN_SETTINGS, type Settings } from "../options/settings.ts";

/** The most rounds that `auto` tries when early stopping decides. */
const SEARCH_ROUNDS = 2000;
const PATIENCE = 50;

/** Settings, and whether to find the number of rounds on an internal split first. */
export interface Plan {
  settings: Settings;
  searches: boolean;
  /** The rounds to run if the data turns out to allow no split. */
  roundsWithoutSearch: number;
}

/** Fills in the options that the caller left unset. */
export function planFit(given: GivenOptions, task: Task, weights: Float64Array, validated: boolean): Plan {
  const roundsWithoutSearch = given.rounds ?? PLAIN_SETTINGS.rounds;
  if (given.preset === "plain") {
    if (given.earlyStopping && !validated) {
      throw new BoostwoodError(
        `Option "earlyStopping" needs "validation" under the plain preset. The auto preset holds rows out by itself.`,
      );
    }
    return { settings: { ...PLAIN_SETTINGS, ...given }, searches: false, roundsWithoutSearch };
  }
  // Penalties count in rows, whatever the weights add up to.
  const row = weights.length === 0 ? 1 : weights.reduce((sum, weight) => sum + weight) / weights.length;
  const earlyStopping = given.earlyStopping ?? (given.rounds === undefined ? PATIENCE : 0);
  const settings: Settings = {
    ...PLAIN_SETTINGS,
    learningRate: 0.1,
    rounds: earlyStopping > 0 ? SEARCH_ROUNDS : PLAIN_SETTINGS.rounds,
    earlyStopping,
    maxDepth: given.maxLeaves ? 0 : PLAIN_SETTINGS.maxDepth,
    growPolicy: given.maxLeaves ? "lossguide" : "depthwise",
    lambda: row,
    // The hessian of one row, which for a classifier is largest at even odds.
    minChildWeight: task === "regression" ? row : row / 4,
    ...given,
  };
  return { settings, searches: earlyStopping > 0 && !validated, roundsWithoutSearch };
}
