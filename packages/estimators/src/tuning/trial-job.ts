// One trial of the booster. It takes and gives plain data, so that it runs alike here and on a worker.

import type { Dataset, TrainOptions } from "@boostwood/core";
import { BoostwoodError, scoreFold, total } from "../core.ts";
import type { Bars, Trial } from "./study.ts";

/** The options to try, the number of folds that score them, and what prunes them. */
export interface TrialJob {
  kind: "trial";
  options: Parameters<typeof scoreFold>[2];
  folds: number;
  bars: Bars;
}

/** What a trial reported and noted, and then its value or why it has none. */
export interface TrialResult {
  steps: Record<string, number>;
  notes: Record<string, number>;
  value?: number;
  error?: string;
}

/** A trial on one fold is first compared with the others after so many rounds, and again whenever they have doubled. */
const FIRST_CHECK = 64;

/** A trial's mean score over some folds. It reports that after each but the last, or with only one as the rounds go by. */
export async function runTrialJob(
  data: Dataset<object>,
  { options, folds, bars }: TrialJob,
): Promise<TrialResult> {
  const [scores, rounds]: number[][] = [[], []];
  const result: TrialResult = { steps: {}, notes: {} };
  function report(step: string, value: number): void {
    result.steps[step] = value;
    if (!Number.isFinite(value) || bars.sign * value > bars.limits[step]) throw new Error("It is hopeless.");
  }
  const onRound: TrainOptions["onRound"] = ({ round, scores: [own] }) => {
    if (folds === 1 && round >= FIRST_CHECK && (round & (round - 1)) === 0)
      report(`round ${round}`, Object.values(own)[0] as number);
  };
  try {
    for (let fold = 0; fold < folds; fold++) {
      if (fold > 0) report(`fold ${fold}`, total(scores) / fold);
      const found = await scoreFold(data, fold, { ...options, onRound });
      scores.push(Object.values(found.scores)[0] as number);
      rounds.push(found.model.rounds);
      result.notes.rounds = Math.round(total(rounds) / rounds.length);
    }
    return { ...result, value: total(scores) / folds };
  } catch (error) {
    options.signal?.throwIfAborted();
    return { ...result, error: (error as Error).message };
  }
}

/** Tells the study what a trial did, and gives its value. The step that ended it early throws here too. */
export function replay({ steps, notes, value, error }: TrialResult, trial: Trial): number {
  Object.assign(trial.notes, notes);
  for (const [step, reported] of Object.entries(steps)) trial.report(step, reported);
  if (value === undefined) throw new BoostwoodError(error);
  return value;
}
