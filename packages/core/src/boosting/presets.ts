import { BoostwoodError } from "../error.ts";
import { countWeighted, totalWeight } from "../numeric/mean.ts";
import type { Lesson, Objective } from "../objectives/objective.ts";
import { conflict } from "../options/conflicts.ts";
import { type GivenOptions, PLAIN_SETTINGS, type Settings } from "../options/settings.ts";

/** The most rounds that `auto` tries when early stopping decides. */
const SEARCH_ROUNDS = 2000;
const PATIENCE = 50;

/** Where XGBoost's defaults for a booster differ from those for plain trees. */
const PLAIN_BY_BOOSTER: Partial<Record<Settings["booster"], Partial<Settings>>> = {
  linear: { learningRate: 0.5, lambda: 0 },
  forest: { learningRate: 1, lambda: 1e-5, sampling: "bootstrap", colsampleByNode: 0.8 },
};

/** Settings, and whether to find the number of rounds on an internal split first. */
export interface Plan {
  settings: Settings;
  searches: boolean;
  /** The rounds to run if the data turns out to allow no split. */
  roundsWithoutSearch: number;
}

/** What is known about a fit when its settings are chosen. */
export interface Situation {
  objective: Objective;
  lesson: Lesson;
  featureCount: number;
  /** Whether there is a validation set, and if not, whether rows may be held out under every preset. */
  validation: "given" | "internal" | "none";
}

function autoSettings(
  given: GivenOptions,
  plain: Settings,
  { objective, lesson, featureCount }: Situation,
): Partial<Settings> {
  const { hessian = 1, ...adapted } = objective.adapt?.(lesson, { ...plain, ...given }) ?? {};
  const chosen = {
    maxDepth: given.maxLeaves ? 0 : plain.maxDepth,
    growPolicy: given.maxLeaves ? "lossguide" : "depthwise",
    categoryShrinkage: 1,
    maxSplitLevels: 32768,
    ...adapted,
  } as const;
  // Penalties count in rows, whatever the weights add up to.
  const { rows, weights } = lesson;
  const row = hessian * (totalWeight(rows, weights) / countWeighted(rows, weights));
  const classifies = objective.task !== "regression";
  if (given.booster === "linear") return adapted;
  if (given.booster === "forest") {
    const colsampleByNode = classifies ? Math.max(1 / Math.sqrt(featureCount), 1 / 3) : 1 / 2;
    return {
      ...chosen,
      maxDepth: 0,
      lambda: plain.lambda * row,
      minChildWeight: Math.min(3, Math.ceil(lesson.rows / 100)) * row,
      colsampleByNode,
    };
  }
  const dropout = given.booster === "dart" ? { dropRate: 0.1, skipDrop: 0.5, maxDrop: 50 } : {};
  // A classifier's hessian is largest at even odds, where a row has a quarter.
  return {
    ...chosen,
    ...dropout,
    learningRate: 0.1,
    lambda: row,
    minChildWeight: classifies ? row / 4 : row,
  };
}

/** Fills in the options that the caller left unset. */
export function planFit(given: GivenOptions, situation: Situation): Plan {
  const { objective, validation } = situation;
  const plain = { ...PLAIN_SETTINGS, ...objective.defaults, ...PLAIN_BY_BOOSTER[given.booster ?? "tree"] };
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
  const roundsWithoutSearch = given.rounds ?? plain.rounds;
  let settings: Settings = { ...plain, ...given };
  if (given.preset !== "plain") {
    // More trees never hurt a forest.
    const open =
      given.rounds === undefined &&
      given.booster !== "forest" &&
      (validation === "given" || !given.initialModel);
    const earlyStopping = given.earlyStopping ?? (open ? PATIENCE : 0);
    settings = {
      ...plain,
      ...autoSettings(given, plain, situation),
      rounds: earlyStopping > 0 ? SEARCH_ROUNDS : plain.rounds,
      earlyStopping,
      ...given,
    };
  }
  return { settings, searches: settings.earlyStopping > 0 && validation !== "given", roundsWithoutSearch };
}
