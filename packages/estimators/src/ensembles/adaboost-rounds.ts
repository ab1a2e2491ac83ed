// AdaBoost's rounds: SAMME for classes (Zhu, Zou, Rosset and Hastie, 2009), and R2 for amounts (Drucker, 1997).

import type { Estimator } from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import { amountsBy, codesBy, fitMember, seededClone } from "../contract/members.ts";
import { BoostwoodError, hash, portableExp, portableLog } from "../core.ts";
import { dot, greatest, normalize } from "../data/lists.ts";
import { drawWithReplacement } from "../random/draws.ts";
import { fitOnDraw, isTree } from "./samples.ts";

/** One member, with its say in the result and its weighted error. */
export interface Round {
  estimator: Estimator;
  weight: number;
  error: number;
}

/** Fits a member, and gives each row's loss from 0 to 1. */
type Step = (
  member: Estimator,
  weights: Float64Array,
  key: number,
) => Promise<{ estimator: Estimator; losses: Float64Array }>;

/** What the rounds follow. */
export interface RoundParams {
  nEstimators: number;
  learningRate: number;
  randomState: number | null;
}

/** The step for classes. */
export function classStep(lesson: Lesson): Step {
  const { frame, classes, targets } = lesson;
  return async (member, weights) => {
    const estimator = await fitMember(member, { ...lesson, sampleWeight: weights });
    return {
      estimator,
      losses: codesBy(estimator, frame, classes).map((code, row) => Number(code !== targets[row])),
    };
  };
}

/** How R2 turns an error, as a share of the greatest, into a loss. */
export const AMOUNT_LOSSES = {
  linear: (share: number) => share,
  square: (share: number) => share * share,
  exponential: (share: number) => 1 - portableExp(-share),
};

/** The step for amounts, which fits on a bootstrap that follows the weights. */
export function amountStep(lesson: Lesson, loss: keyof typeof AMOUNT_LOSSES): Step {
  const { frame, targets } = lesson;
  return async (member, weights, key) => {
    const counts = drawWithReplacement(key, frame.rows, frame.rows, weights);
    const countsAreRows =
      isTree(member) && member.params.minSamplesLeaf === 1 && member.params.minSamplesSplit === 2;
    const estimator = await fitOnDraw(member, lesson, counts, countsAreRows);
    const errors = amountsBy(estimator, frame).map((value, row) => Math.abs(value - targets[row]));
    const most = greatest(errors) || 1;
    return { estimator, losses: errors.map((error) => AMOUNT_LOSSES[loss](error / most)) };
  };
}

/** Fits members in turn, each on weights that favour the rows that the last got wrong. */
export async function boostRounds(
  lesson: Lesson,
  base: Estimator,
  step: Step,
  params: RoundParams,
): Promise<Round[]> {
  const rivals = Math.max(1, lesson.classes.length - 1);
  const rounds: Round[] = [];
  let weights = normalize(lesson.weights.slice());
  for (let number = 0; number < params.nEstimators; number++) {
    const key = hash(params.randomState ?? 0, number);
    weights = weights.map((weight) => Math.max(weight, Number.EPSILON));
    const { estimator, losses } = await step(seededClone(base, hash(key, 0)), weights, hash(key, 1));
    const error = dot(losses, weights);
    if (error <= 0) return [...rounds, { estimator, weight: 1, error: 0 }];
    if (error >= rivals / (rivals + 1)) {
      if (rounds.length > 0) return rounds;
      if (lesson.classes.length === 0) return [{ estimator, weight: 1, error }];
      throw new BoostwoodError("The first member is no better than chance, so there is nothing to boost.");
    }
    const weight = params.learningRate * portableLog((rivals * (1 - error)) / error);
    rounds.push({ estimator, weight, error });
    const worst = greatest(losses);
    weights = normalize(weights.map((own, row) => own * portableExp(weight * (losses[row] - worst))));
  }
  return rounds;
}
