import type { Examples } from "../data/examples.ts";
import type { Schema } from "../data/schema.ts";
import type { Domain } from "../data/target.ts";
import { BoostwoodError, quoteList } from "../error.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import { conflict } from "../options/conflicts.ts";
import type { Values } from "../storage/values.ts";
import { OBJECTIVES, type ObjectiveName } from "./index.ts";
import type { LossShape, Task } from "./objective.ts";

/** What is to be predicted. */
export interface Problem extends Pick<Schema, "classes" | "positive" | "targets"> {
  objective: ObjectiveName;
}

/** The targets of a label that is on or off. */
export const ZERO_OR_ONE = {
  words: "of 0 or 1, or true or false",
  holds: (target: number) => target === 0 || target === 1,
};

/** What kind of thing a problem predicts. */
export function taskOf({ objective, targets }: Problem): Task {
  const { task } = OBJECTIVES[objective];
  return task === "binary" && targets ? "multilabel" : task;
}

/** The scores that a row gets. */
export function outputsOf(
  { objective, classes, targets }: Problem,
  { quantiles = 0.5 }: Partial<LossShape>,
): number {
  if (objective === "multiclass") return classes?.length ?? 0;
  return (targets?.length ?? 1) * (objective === "quantile" ? [quantiles].flat().length : 1);
}

/** Settles the objective and the classes. */
export function frameProblem({ targets, targetNames, positive }: Examples, chosen?: ObjectiveName): Problem {
  const areClasses = () =>
    positive !== undefined ||
    (targets.length > 1 ? targets.every((target) => target.isFlags) : targets[0].isClasses);
  const task = chosen ? OBJECTIVES[chosen].task : areClasses() ? "binary" : "regression";
  const classifies = task === "binary" || task === "multiclass";
  if (targets.length > 1) {
    if (positive !== undefined)
      throw conflict("positive", "target", "with several targets, 1 or true is positive");
    if (task === "multiclass" || task === "ranking")
      throw conflict("objective", "target", `${chosen} takes one target, not several`);
    return { objective: chosen ?? (classifies ? "binary" : "squared"), targets: targetNames };
  }
  if (!classifies) {
    if (positive !== undefined) throw conflict("positive", "objective", `${chosen} has no classes`);
    return { objective: chosen ?? "squared" };
  }
  const found = targets[0].classes(positive);
  if (chosen && task === "binary" && found.classes.length > 2) {
    throw new BoostwoodError(
      `Objective "${chosen}" needs two classes, but the target has ${quoteList(found.classes)}. Use "multiclass".`,
    );
  }
  return { objective: chosen ?? (found.classes.length === 2 ? "binary" : "multiclass"), ...found };
}

/** The targets as the objective and the metrics take them, once they are known to suit the objective and `domains`. */
export function encodeTargets(
  { targets, targetNames }: Examples,
  problem: Problem,
  domains: Domain[],
): Values<FloatArray>[] {
  const { objective, classes, positive, targets: names } = problem;
  if (targets.length !== (names?.length ?? 1))
    throw new BoostwoodError(
      `The data has ${targets.length} targets, but the model has ${names?.length ?? 1}.`,
    );
  if (classes) {
    return [targets[0].places(objective !== "multiclass" && positive === 0 ? classes.toReversed() : classes)];
  }
  const own = taskOf(problem) === "multilabel" ? ZERO_OR_ONE : OBJECTIVES[objective].domain;
  const all = own ? [{ owner: `Objective "${objective}"`, ...own }, ...domains] : domains;
  const byName = names?.every((name) => targetNames.includes(name))
    ? names.map((name) => targets[targetNames.indexOf(name)])
    : targets;
  return byName.map((target) => target.numbers(all));
}
