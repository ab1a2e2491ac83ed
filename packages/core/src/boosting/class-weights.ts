import { LevelIndex } from "../data/level-index.ts";
import { BoostwoodError, quote, quoteList } from "../error.ts";
import { total } from "../numeric/mean.ts";
import { reweigh } from "../objectives/lesson.ts";
import { classTotals } from "../objectives/multiclass.ts";
import type { Lesson } from "../objectives/objective.ts";
import type { Problem } from "../objectives/problem.ts";
import { conflict } from "../options/conflicts.ts";
import type { GivenOptions } from "../options/settings.ts";

/** The factor of each class as the targets number them, or nothing if classes are not weighted. */
export function classFactors(
  { classWeights, scalePosWeight = 1 }: GivenOptions,
  problem: Problem,
  lesson: Lesson,
): ArrayLike<number> | undefined {
  const { classes, positive, objective } = problem;
  if (!classWeights && scalePosWeight === 1) return undefined;
  if (!classes)
    throw conflict(
      classWeights ? "classWeights" : "scalePosWeight",
      "target",
      "it needs one target that holds classes",
    );
  if (!classWeights) return [1, scalePosWeight];
  if (classWeights === "balanced") {
    const totals = classTotals(lesson, classes.length);
    const even = total(totals) / totals.filter(Boolean).length;
    return totals.map((own) => (own > 0 ? even / own : 1));
  }
  const factors = classes.map(() => 1);
  for (const [label, factor] of Object.entries(classWeights)) {
    const place = LevelIndex.of(classes).find(label);
    if (Number.isNaN(place))
      throw new BoostwoodError(
        `Option "classWeights" names ${quote(label)}, but the classes are ${quoteList(classes)}.`,
      );
    factors[place] = factor;
  }
  return objective !== "multiclass" && positive === 0 ? factors.reverse() : factors;
}

/** Multiplies each row's weight by its class's factor. */
export function weighClasses(lesson: Lesson, factors: ArrayLike<number> | undefined): Lesson {
  return factors
    ? { ...lesson, weights: reweigh(lesson, lesson.targets[0], (label) => factors[label]) }
    : lesson;
}
