// A trial fits one estimator on one split.

import type { Estimator, Response } from "../contract/estimator.ts";
import { answersBy, fitMember } from "../contract/members.ts";
import type { Label, Matrix } from "../core.ts";
import { type Examples, takeExamples } from "../data/examples.ts";
import { type Scoring, scoreOn } from "../metrics/scorers.ts";
import { fitOnSample } from "../partners/dummy.ts";
import type { Split } from "./splitter.ts";

/** What is asked of every pair of an estimator and a split. */
export interface Brief {
  estimators: Estimator[];
  scorings?: (Scoring | null)[];
  scoresTraining?: boolean;
  /** The method by which each estimator answers for the test rows, and the classes that its answers are laid out for. */
  methods?: Response[];
  classes?: Label[];
  /** Whether the fitted estimators are wanted. */
  keeps?: boolean;
  /** Whether a trial that throws is recorded, and the others go on. */
  forgives?: boolean;
}

/** All the trials of one call. They are numbered split by split, so that the rows of each are taken and sorted once. */
export interface Plan extends Brief {
  examples: Examples;
  splits: Split[];
}

/** What came of one. Times are in seconds. */
export interface Trial {
  fitTime: number;
  scoreTime: number;
  test?: number[];
  train?: number[];
  answers?: Matrix;
  estimator?: Estimator;
  failure?: string;
}

/** Gives a function that carries out a plan's trials by number. */
export function trialsOf(plan: Plan): (number: number) => Promise<Trial> {
  const { estimators, examples, splits, scorings, methods, classes = [] } = plan;
  let held: { split: Split; train: Examples; test: Examples } | undefined;
  return async (number) => {
    const [split, own] = [splits[Math.floor(number / estimators.length)], number % estimators.length];
    if (held?.split !== split)
      held = { split, train: takeExamples(examples, split.train), test: takeExamples(examples, split.test) };
    const { train, test } = held;
    const start = performance.now();
    try {
      const estimator = await (methods ? fitOnSample : fitMember)(estimators[own].clone(), train);
      const fitted = performance.now();
      const scoresOn = (rows: Examples) => scorings?.map((scoring) => scoreOn(estimator, scoring, rows));
      return {
        fitTime: (fitted - start) / 1000,
        test: scoresOn(test),
        answers: methods && answersBy(estimator, methods[own], test.frame, classes),
        scoreTime: (performance.now() - fitted) / 1000,
        train: plan.scoresTraining ? scoresOn(train) : undefined,
        estimator: plan.keeps ? estimator : undefined,
      };
    } catch (error) {
      if (!plan.forgives || examples.signal?.aborted) throw error;
      return {
        fitTime: (performance.now() - start) / 1000,
        scoreTime: 0,
        failure: (error as Error)?.message ?? String(error),
      };
    }
  };
}
