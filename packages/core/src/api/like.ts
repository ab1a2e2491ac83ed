import type { Roles } from "../data/examples.ts";
import type { Pattern } from "../data/pattern.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { BoostwoodError } from "../error.ts";
import type { ModelData } from "../model/model-data.ts";
import type { GivenOptions } from "../options/settings.ts";

/** What a model hands on to the tables that are read like it. */
export function patternOfModel({ schema, objective, loss }: ModelData): Pattern {
  // Huber's delta follows the size of the target, and so is found afresh.
  const { huberDelta: _, ...shape } = loss;
  return { ...schema, objective, loss: shape };
}

/** What a data set hands on. Its task is not settled before a fit, unless it has that from a model. */
export function patternOfSet({ examples, features, sparse }: TrainingSet): Pattern {
  const { like, columns, targetNames, offsetNames } = examples;
  const several = targetNames.length > 1;
  return {
    ...like,
    columns,
    features,
    sparse,
    target: several ? undefined : targetNames[0],
    targets: several ? targetNames : undefined,
    offset: offsetNames,
  };
}

/** The roles, with the pattern's target unless they have one. */
export function withPattern<Given extends Omit<Roles, "like">>(
  given: Given,
  like: Pattern | undefined,
): Omit<Given, "like"> & Pick<Roles, "like"> {
  const target = like?.targets ?? like?.target;
  return target === undefined || given.labels ? { ...given, like } : { target, ...given, like };
}

/** The options of a fit on a data set that was read like a model: unless they name an objective, it has that model's. */
export function withObjectiveOf<Options extends GivenOptions>(
  { examples }: TrainingSet,
  options: Options,
): Options {
  const { objective, loss } = examples.like ?? {};
  if (objective === undefined || (options.objective ?? objective) !== objective) return options;
  if (objective === "custom")
    throw new BoostwoodError(
      `The model of option "like" had a custom objective. Give option "objective" its function again, or a name.`,
    );
  return { ...structuredClone(loss), objective, ...options };
}
