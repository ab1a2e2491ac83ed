import type { Examples } from "../data/examples.ts";
import type { Schema } from "../data/schema.ts";
import type { Target } from "../data/target.ts";
import { BoostwoodError, quoteList } from "../error.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import type { ObjectiveName } from "./index.ts";

/** What is to be predicted. */
export interface Problem extends Pick<Schema, "classes" | "positive"> {
  objective: ObjectiveName;
}

/** Settles the objective and the classes. */
export function frameProblem({ target, positive }: Examples, chosen?: ObjectiveName): Problem {
  if (chosen === "squared" || (!chosen && positive === undefined && !target.isClasses)) {
    if (positive !== undefined)
      throw new BoostwoodError(`Option "positive" names a class, but objective "squared" is regression.`);
    return { objective: "squared" };
  }
  const found = target.classes(positive);
  if (chosen === "binary" && found.classes.length > 2) {
    throw new BoostwoodError(
      `Objective "binary" needs two classes, but the target has ${quoteList(found.classes)}. Use "multiclass".`,
    );
  }
  return { objective: chosen ?? (found.classes.length === 2 ? "binary" : "multiclass"), ...found };
}

/** The target as the objective and the metrics take it. */
export function encodeTargets(target: Target, { objective, classes, positive }: Problem): FloatArray {
  if (!classes) return target.numbers();
  const places = target.places(classes);
  return objective === "binary" && positive === 0 ? places.map((place) => 1 - place) : places;
}
