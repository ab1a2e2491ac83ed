import type { Condition, TreeView } from "./tree.ts";

/**
 * A target statistic: a lookup table that grades the levels of one category column. In a model with `n` features,
 * a split on feature `n + s` compares the grade in statistic `s` with a threshold.
 */
export interface Statistic {
  feature: number;
  /** First that of missing and unknown values, and then each level's. */
  grades: number[];
}

/** Grades are whole numbers below this, so that each has a bin of one byte. */
export const GRADES = 255;

/** The same trees, with each split on a statistic turned into one on its column. Equal splits share their list. */
export function expandStatistics<Own extends TreeView>(
  trees: Own[],
  featureCount: number,
  statistics: Statistic[] | undefined,
): Own[] {
  if (!statistics) return trees;
  const known: Condition[] = [];
  const expand = (place: number, threshold: number): Condition => {
    const { feature, grades } = statistics[place];
    const key = place * (GRADES + 1) + Math.min(GRADES, Math.max(0, Math.ceil(threshold)));
    known[key] ??= {
      feature,
      test: [...grades.slice(1).keys()].filter((level) => grades[level + 1] < threshold),
      missingLeft: grades[0] < threshold,
    };
    return known[key];
  };
  return trees.map((tree) => {
    const feature = Array.from(tree.feature);
    if (feature.every((own) => own < featureCount)) return tree;
    const [test, missingLeft] = [Array.from(tree.test), Array.from(tree.missingLeft, Boolean)];
    for (const [split, own] of feature.entries()) {
      if (own < featureCount) continue;
      const condition = expand(own - featureCount, test[split] as number);
      [feature[split], test[split], missingLeft[split]] = [
        condition.feature,
        condition.test,
        condition.missingLeft,
      ];
    }
    return { ...tree, feature, test, missingLeft };
  });
}
