import { termCount } from "./linear-terms.ts";
import type { ModelData } from "./model-data.ts";

/** One output of a linear model. Its score is the intercept, plus what each feature adds. */
export interface Coefficients {
  intercept: number;
  /** By feature: the factor of a number or of a date's milliseconds, or what each level of a category adds. */
  weights: Record<string, number | Record<string, number>>;
  /** What a missing value adds, for the features that had any in training. In others it adds nothing. */
  missing: Record<string, number>;
}

/** A linear model's weights by name, for each output. */
export function coefficientsOf({ schema, baseScores, linear }: ModelData): Coefficients[] | undefined {
  return linear?.weights.map((all, output) => {
    let first = 0;
    const parts = schema.features.map((feature) => {
      const [missing, ...own] = all.slice(first, first + termCount(feature));
      first += termCount(feature);
      const levels =
        feature.categories && Object.fromEntries(feature.categories.map((level, at) => [level, own[at]]));
      return { feature, missing, weight: levels ?? own[0] };
    });
    return {
      intercept: baseScores[output],
      weights: Object.fromEntries(parts.map(({ feature, weight }) => [feature.name, weight])),
      missing: Object.fromEntries(
        parts.filter(({ feature }) => feature.missing).map(({ feature, missing }) => [feature.name, missing]),
      ),
    };
  });
}
