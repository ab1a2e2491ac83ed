import {
  anEstimator,
  type Estimator,
  offers,
  RESPONSES,
  type Response,
  response,
} from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import { fitMember, requireMethod, requireType } from "../contract/members.ts";
import { either, optional, type ParamsOf, param } from "../contract/params.ts";
import { BoostwoodError, choice, type Label, type Matrix, toggle, whole } from "../core.ts";
import { takeExamples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { cv, splitsOf } from "../selection/cv.ts";
import { outOfFold } from "../selection/out-of-fold.ts";
import { type COMMITTEE, COMMITTEE_OPTIONS, fitSeats, seatsOf } from "./committee.ts";
import { type Arrangement, answersOf, arrange, type Base } from "./stack-features.ts";

/** The options of any stack. */
export const STACK_OPTIONS = {
  finalEstimator: optional(anEstimator),
  cv: param(either(cv, choice("prefit")), null),
  mode: param(choice("out_of_fold", "in_sample"), "out_of_fold"),
  testFeatures: param(either(choice("refit", "fold_mean"), whole(0, 1_000_000)), "refit"),
  passthrough: param(toggle, false),
  useFeaturesInSecondary: param(toggle, false),
  storeTrainMetaFeatures: param(toggle, false),
  ...COMMITTEE_OPTIONS,
};

/** Those that only a stack of classifiers has. */
export const CLASS_STACK_OPTIONS = {
  stackMethod: param(either(choice("auto"), response), "auto"),
  useProbas: optional(toggle),
  averageProbas: param(toggle, false),
  dropProbaCol: optional(choice("first", "last")),
};

type Params = ParamsOf<typeof COMMITTEE & typeof STACK_OPTIONS> &
  Partial<ParamsOf<typeof CLASS_STACK_OPTIONS>>;

/** What a stack has learned. */
export interface Stack {
  bases: Base[];
  arrangement: Arrangement;
  final: Estimator;
  /** What the final estimator learned from, without the original columns. */
  trainMetaFeatures?: Matrix;
}

/** Whether the base models give probabilities or classes, as in mlxtend. Unset, they follow `stackMethod`. */
function usesProbas({ useProbas, averageProbas, mode, stackMethod }: Params): boolean | undefined {
  if (averageProbas && useProbas === false)
    throw new BoostwoodError(`Option "averageProbas" needs "useProbas".`);
  return averageProbas || (useProbas ?? (mode === "in_sample" && stackMethod === "auto" ? false : undefined));
}

function methodOf(estimator: Estimator, params: Params): Response {
  const [probas, { stackMethod = "predict" }] = [usesProbas(params), params];
  if (probas !== undefined) return probas ? "predictProba" : "predict";
  if (stackMethod !== "auto") return RESPONSES[stackMethod];
  return (
    (["predictProba", "decisionFunction"] as const).find((method) => offers(estimator, method)) ?? "predict"
  );
}

function arrangementOf(params: Params, classes: Label[]): Arrangement {
  const { dropProbaCol, averageProbas = false, useFeaturesInSecondary, passthrough } = params;
  const isMlxtend = usesProbas(params) !== undefined;
  // Of two probabilities scikit-learn keeps the second, since the first says nothing more.
  const drop = dropProbaCol ?? (!isMlxtend && classes.length === 2 ? "first" : null);
  return {
    dropped: drop === null ? -1 : drop === "first" ? 0 : classes.length - 1,
    isAveraged: averageProbas,
    keepsNumbers: isMlxtend,
    features: useFeaturesInSecondary ? "first" : passthrough ? "last" : undefined,
  };
}

/** The fitted base models, and their answers for those training rows that have any. */
async function fitBases(
  given: Base[],
  lesson: Lesson,
  params: Params,
): Promise<{ bases: Base[]; answers: Matrix[]; rows?: number[] }> {
  const { frame, classes } = lesson;
  const { testFeatures } = params;
  if (params.cv === "prefit" || params.mode === "in_sample") {
    if (testFeatures !== "refit")
      throw new BoostwoodError(`Option "testFeatures" needs folds, which this stack does not make.`);
    const bases = params.cv === "prefit" ? given : await fitSeats(given, lesson, params);
    return { bases, answers: bases.map((base) => answersOf(base, frame, classes)) };
  }
  const splits = splitsOf(params.cv, lesson, classes.length > 0);
  if (typeof testFeatures === "number" && testFeatures >= splits.length)
    throw new BoostwoodError(
      `Option "testFeatures" names fold ${testFeatures}, but the folds are 0 to ${splits.length - 1}.`,
    );
  const [estimators, methods] = [
    given.map(({ estimator }) => estimator.clone()),
    given.map(({ method }) => method),
  ];
  const { fits, ...held } = await outOfFold(
    { estimators, methods, classes, examples: lesson, splits, keeps: testFeatures !== "refit" },
    params,
  );
  if (testFeatures === "refit") return { ...held, bases: await fitSeats(given, lesson, params) };
  const chosen = (at: number) =>
    testFeatures === "fold_mean"
      ? { estimator: fits[at][0], folds: fits[at] }
      : { estimator: fits[at][testFeatures] };
  return { ...held, bases: given.map((base, at) => ({ ...base, ...chosen(at) })) };
}

/** Fits the base models, and then the final estimator on their answers. */
export async function fitStack(lesson: Lesson, params: Params, final: Estimator): Promise<Stack> {
  const { classes, frame } = lesson;
  requireType(final, classes.length > 0, "finalEstimator");
  const given = seatsOf(params.estimators, classes.length > 0).map((seat) => ({
    ...seat,
    method: methodOf(seat.estimator, params),
  }));
  for (const { estimator, method } of given) requireMethod(estimator, method);
  const { bases, answers, rows } = await fitBases(given, lesson, params);
  const examples = rows && rows.length < frame.rows ? takeExamples(lesson, rows) : lesson;
  const arrangement = arrangementOf(params, classes);
  const tableBy = (own: Arrangement) => arrange(answers, bases, examples.frame, classes, own);
  if (params.verbose) console.error("Fitting the final estimator");
  return {
    bases,
    arrangement,
    final: await fitMember(final.clone(), { ...examples, frame: tableBy(arrangement) }),
    trainMetaFeatures: params.storeTrainMetaFeatures
      ? tableBy({ ...arrangement, features: undefined }).dense()
      : undefined,
  };
}

/** The final estimator's table for new rows. */
export function stackedFrame({ bases, arrangement }: Stack, frame: Frame, classes: Label[]): Frame {
  return arrange(
    bases.map((base) => answersOf(base, frame, classes)),
    bases,
    frame,
    classes,
    arrangement,
  );
}
