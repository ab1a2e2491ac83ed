// The table that a stack's final estimator is given.

import type { Estimator, Response } from "../contract/estimator.ts";
import { answersBy } from "../contract/members.ts";
import type { Label, Matrix } from "../core.ts";
import { isSparse, joinColumns, pickColumns } from "../data/content.ts";
import type { Frame } from "../data/frame.ts";
import { addScaled, oneHot, tabulate, times, where } from "../data/lists.ts";
import { argmax } from "../data/scores.ts";
import type { Seat } from "./committee.ts";

/** A base model. */
export interface Base extends Seat {
  method: Response;
  /** Its fit on each fold, if their mean answers for new rows. */
  folds?: Estimator[];
}

/** How the base models' answers are laid out. */
export interface Arrangement {
  /** The class whose probability is left out, or -1. */
  dropped: number;
  isAveraged: boolean;
  /** Whether a class that is a number stands as itself, and not as its place. */
  keepsNumbers: boolean;
  /** Where the original columns go, if anywhere. */
  features?: "first" | "last";
}

function meanOfAll(all: Float64Array[]): Float64Array {
  const sums = new Float64Array(all[0].length);
  for (const own of all) addScaled(sums, 1, own);
  return sums.map((sum) => sum / all.length);
}

function meanMatrix(all: Matrix[]): Matrix {
  return { ...all[0], data: meanOfAll(all.map(({ data }) => data as Float64Array)) };
}

/** A base model's answers for new rows. Over folds, they are the mean, or the commonest class. */
export function answersOf({ estimator, folds, method }: Base, frame: Frame, classes: Label[]): Matrix {
  const all = (folds ?? [estimator]).map((own) => answersBy(own, method, frame, classes));
  if (all.length === 1) return all[0];
  if (method !== "predict" || classes.length === 0) return meanMatrix(all);
  return {
    ...all[0],
    data: argmax(meanOfAll(all.map(({ data }) => oneHot(data, classes.length))), classes.length),
  };
}

/** The final estimator's table, from each base model's answers for a frame. */
export function arrange(
  answers: Matrix[],
  bases: Base[],
  frame: Frame,
  classes: Label[],
  arrangement: Arrangement,
): Frame {
  const { dropped, isAveraged, keepsNumbers, features } = arrangement;
  const each = answers.map((answer, at) => {
    const { method } = bases[at];
    if (method === "predictProba")
      return pickColumns(
        answer,
        where(answer.columns, (own) => own !== dropped),
      ) as Matrix;
    const isNumbered = method === "predict" && keepsNumbers && typeof classes[0] === "number";
    return isNumbered
      ? { ...answer, data: tabulate(answer.rows, (row) => classes[answer.data[row]] as number) }
      : answer;
  });
  const made = isAveraged ? [meanMatrix(each)] : each;
  if (!features) return frame.derive(joinColumns(made, frame.rows, false));
  const { content, names } = frame.parts;
  const labels = made.flatMap(({ columns }, at) =>
    times(columns, (column) => `stacked_${bases[at].name}_${column}`),
  );
  const join = <Item>(own: Item[], added: Item[]) =>
    features === "first" ? [...own, ...added] : [...added, ...own];
  return frame.derive(
    joinColumns(join([content], made), frame.rows, isSparse(content)),
    names && join(names, labels),
  );
}
