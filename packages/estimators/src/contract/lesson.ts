import { BoostwoodError, type Engine, type Label, quote, quoteList, satisfying, total } from "../core.ts";
import { type Examples, takeExamples } from "../data/examples.ts";
import { amountsOf, classesOf, findCodes, requireClass, requireList, type Targets } from "../data/labels.ts";
import { sumByCode, tabulate, take, where } from "../data/lists.ts";
import { isPlain } from "./params.ts";

/** What a classifier or a regressor learns from. */
export interface Lesson extends Examples {
  y: Targets;
  /** Each row's number, or its place among `classes`. A regression has no classes. */
  targets: Float64Array;
  classes: Label[];
  /** Ones, if there is no `sampleWeight`. */
  weights: Float64Array;
  /** If rows of weight 0 were dropped, the numbers of the others. */
  kept?: number[];
  /** How many rows there were before that. */
  givenRows: number;
  engine: Engine;
}

/** How an estimator wants its rows. */
export interface Needs {
  classes: boolean;
  /** Whether rows of weight 0 stay. */
  weightless: boolean;
}

/** Reads the targets of some examples. */
export function readLesson(all: Examples, engine: Engine, needs: Needs): Lesson {
  const { sampleWeight } = all;
  const given = requireList("y", all.y);
  const kept =
    !needs.weightless && sampleWeight?.includes(0)
      ? where(given.length, (row) => sampleWeight[row] > 0)
      : undefined;
  // All the rows are checked, so that an error names the caller's row.
  const found = needs.classes ? classesOf("y", given) : [];
  const examples = kept ? takeExamples(all, kept) : all;
  const y = examples.y as Targets;
  const classes = kept && needs.classes ? classesOf("y", y) : found;
  const amounts = needs.classes ? undefined : amountsOf("y", given);
  const targets = amounts ? (kept ? take(amounts, kept) : amounts) : findCodes(y, classes);
  return {
    ...examples,
    y,
    targets,
    classes,
    weights: examples.sampleWeight ?? new Float64Array(y.length).fill(1),
    kept,
    givenRows: given.length,
    engine,
  };
}

/** Refuses a lesson with a single class. */
export function requireClasses({ classes }: Lesson, owner: string): void {
  if (classes.length < 2)
    throw new BoostwoodError(`${owner} needs at least two classes, but y has only ${quote(classes[0])}.`);
}

/** A weight for some classes, or `balanced` for the same total in each. */
export type ClassWeight = "balanced" | Readonly<Record<string, number>>;

/** A parameter that weighs classes. */
export const classWeight = satisfying<ClassWeight>(
  (value) =>
    value === "balanced" ||
    (isPlain(value) &&
      Object.values(value).every((own) => typeof own === "number" && own >= 0 && own < 1e50)),
  `"balanced", or an object with a weight of 0 or more for each class`,
);

/** The rows' weights times those of their classes. `balanced` evens out the sums of `counted`, or else the numbers of rows. */
export function weighClasses(
  { targets, classes, weights }: Pick<Lesson, "targets" | "classes" | "weights">,
  given: ClassWeight | null,
  counted?: Float64Array,
): Float64Array {
  if (given === null) return weights;
  const factors = new Float64Array(classes.length).fill(1);
  if (given === "balanced") {
    const sums = sumByCode(targets, classes.length, counted);
    const each = total(sums) / sums.filter(Boolean).length;
    factors.set(sums.map((sum) => sum && each / sum));
  } else {
    // A fold may lack a class that has a weight. A name is taken for a mistake only if some class then has none.
    const isComplete = classes.every((own) => Object.hasOwn(given, String(own)));
    if (isComplete) factors.set(classes.map((own) => given[String(own)]));
    else
      for (const [name, factor] of Object.entries(given))
        factors[requireClass(name, classes, `Option "classWeight"`)] = factor;
  }
  const weighted = tabulate(targets.length, (row) => weights[row] * factors[targets[row]]);
  if (total(weighted) === 0) throw new BoostwoodError(`Option "classWeight" leaves no row with any weight.`);
  return weighted;
}

/** Refuses to go on from a fit that had other classes or more members than are now wanted. */
export function requireContinuation(
  lesson: Lesson,
  classes: readonly Label[],
  members: number,
  wanted: number,
): void {
  if (wanted < members)
    throw new BoostwoodError(
      `With option "warmStart", "nEstimators" must be at least the ${members} already fitted, not ${wanted}.`,
    );
  if (classes.length !== lesson.classes.length || classes.some((own, at) => own !== lesson.classes[at]))
    throw new BoostwoodError(
      `With option "warmStart", y must have the classes ${quoteList(classes)}, not ${quoteList(lesson.classes)}.`,
    );
}
