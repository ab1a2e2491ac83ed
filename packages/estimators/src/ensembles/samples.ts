import type { Estimator } from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import { takeExamples } from "../data/examples.ts";
import { fitOnSample } from "../partners/dummy.ts";
import { listDrawn } from "../random/draws.ts";
import { DecisionTreeClassifier, DecisionTreeRegressor } from "../trees/decision-tree.ts";

/** Whether an estimator is a single tree. */
export function isTree(estimator: Estimator): estimator is DecisionTreeClassifier | DecisionTreeRegressor {
  return estimator instanceof DecisionTreeClassifier || estimator instanceof DecisionTreeRegressor;
}

/** Fits a member on each row as often as it was drawn. Given as weights, the counts spare a tree sorting the rows again. */
export function fitOnDraw(
  member: Estimator,
  lesson: Lesson,
  counts: Float64Array,
  asWeights: boolean,
): Promise<Estimator> {
  const { frame, y, groups, signal } = lesson;
  const examples = { frame, y, groups, signal };
  return fitOnSample(
    member,
    asWeights ? { ...examples, sampleWeight: counts } : takeExamples(examples, listDrawn(counts)),
  );
}
