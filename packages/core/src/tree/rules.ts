import { ColumnNames } from "../data/names.ts";
import type { Feature } from "../data/schema.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { Statistic } from "../model/statistics.ts";
import type { Settings } from "../options/settings.ts";

/** Category shrinkage applies to features with more levels than this. */
export const TRUSTED_LEVELS = 16;

/** The settings of a fit, with those that name features resolved. */
export interface TreeRules {
  settings: Settings;
  featureCount: number;
  /** The features that are worth drawing. */
  offered: number[];
  /** For each feature 1, -1 or 0. Empty if none is monotone. */
  directions: Int32Array;
  /** The sets of features that may share a path, if that is limited. */
  interactions?: Set<number>[];
  /** The most categories that a split can list. */
  maxChosen: number;
  /** Whether the gradients' noise must be measured for each tree. */
  shrinksCategories: boolean;
}

/** Finds the features that the constraints name. A sparse table's empty columns are no features, and are passed over. */
export function resolveRules(settings: Settings, features: Feature[], sparse: boolean): TreeRules {
  const { monotone = [], interactions } = settings;
  let names: ColumnNames | undefined;
  const find = (reference: string | number, option: string): number[] => {
    names ??= new ColumnNames(features.map(({ name }) => name));
    if (sparse && /^\d+$/.test(String(reference)))
      return [names.find(String(reference))].filter((place) => place >= 0);
    return [names.require(reference, `option "${option}"`)];
  };
  if (Array.isArray(monotone) && monotone.length > 0 && !sparse && monotone.length !== features.length)
    throw new BoostwoodError(
      `Option "monotone" lists ${monotone.length} directions, but there are ${features.length} features.`,
    );
  const directions = new Int32Array(features.length);
  for (const [reference, direction] of Array.isArray(monotone)
    ? monotone.entries()
    : Object.entries(monotone)) {
    for (const place of find(reference, "monotone")) {
      if (direction !== 0 && features[place].categories)
        throw new BoostwoodError(
          `Option "monotone" names ${quote(features[place].name)}, a category, whose levels have no order.`,
        );
      directions[place] = direction;
    }
  }
  const mostLevels = features.reduce((most, { categories }) => Math.max(most, categories?.length ?? 0), 0);
  return {
    settings,
    featureCount: features.length,
    offered: [...features.keys()],
    directions: directions.some(Boolean) ? directions : new Int32Array(0),
    interactions: interactions?.length
      ? interactions.map((group) => new Set(group.flatMap((reference) => find(reference, "interactions"))))
      : undefined,
    maxChosen: Math.min(settings.maxSplitLevels, 1 + (mostLevels >>> 1)),
    shrinksCategories: settings.categoryShrinkage > 0 && mostLevels > TRUSTED_LEVELS,
  };
}

/** The same rules, for features that are followed by statistics. Each takes the place of its column. */
export function withStatistics(rules: TreeRules, statistics: Statistic[]): TreeRules {
  const sources = [...rules.offered, ...statistics.map(({ feature }) => feature)];
  const all = [...sources.keys()];
  return {
    ...rules,
    featureCount: all.length,
    offered: all.filter((at) => !statistics.some(({ feature }) => feature === at)),
    directions:
      rules.directions.length > 0 ? Int32Array.from(sources, (at) => rules.directions[at]) : rules.directions,
    interactions: rules.interactions?.map((set) => new Set(all.filter((at) => set.has(sources[at])))),
  };
}
