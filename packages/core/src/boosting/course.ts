import type { TrainingSet } from "../data/training-set.ts";
import type { Engine } from "../kernels/engine.ts";
import type { Judge, Truth } from "../metrics/panel.ts";
import type { Learned, ModelData } from "../model/model-data.ts";
import { stream } from "../numeric/random.ts";
import { taskOf } from "../objectives/problem.ts";
import type { Scores } from "../options/loss-table.ts";
import type { Values } from "../storage/values.ts";
import type { Assignment } from "./assignment.ts";
import { chooseHoldout } from "./holdout.ts";
import type { Runner } from "./runner.ts";
import { type Lessons, Trial } from "./trial.ts";

/** A refit on all rows takes about so many times as long as one fold's search. */
export const REFIT_COST = 1.4;

/** A fit that is ready to run. */
export interface Course {
  engine: Engine;
  training: TrainingSet;
  assignment: Assignment;
  lessons: Lessons;
  runner: Runner;
  /** For each validation set. `predict` reads its board's scores as they stand. */
  validation: { truth: Truth; judge: Judge; predict(): Values }[];
  initial?: ModelData;
  /** The time in milliseconds, on which all ranks agree. */
  now(): number;
  /** The time after which no round starts. */
  deadline: number;
  /** Whether it is a fold of cross-validation, which reads the scores that it leaves on the first board. */
  isFold: boolean;
}

/** What came of a fit. */
export interface Outcome {
  learned: Learned;
  notes: Pick<ModelData, "bestRound" | "recipe" | "spreads">;
  /** The scores of each validation set. */
  validation: Scores[];
  /** The scores of the rows that the preset held out. */
  heldOut?: Scores;
  /** The scores of the latest rows by a date column, after training on the earlier ones. */
  latest?: { column: string; scores: Scores };
  timedOut: boolean;
}

/** Holds out rows in so many folds, or the latest ones if there are times. Nothing if the data allows no split. */
export function openTrial(
  { engine, training, assignment, lessons }: Course,
  folds: number,
  times = training.examples.times,
): Trial | undefined {
  const { weighted } = lessons;
  const pool = { ...weighted, times, classes: assignment.problem.classes && weighted.targets[0] };
  const holdout = chooseHoldout(pool, folds, stream(assignment.settings.seed, "holdout"));
  return holdout && new Trial(engine, assignment, lessons, holdout);
}

/** Whether the model should keep its held-out errors: it must predict each target's own value. */
export function keepsErrors({ assignment: { problem, settings, lesson } }: Course): boolean {
  return (
    settings.preset !== "plain" &&
    taskOf(problem) === "regression" &&
    problem.objective !== "custom" &&
    lesson.outputs === lesson.targets.length
  );
}
