import type { Estimator, Response } from "../contract/estimator.ts";
import { requireMethod } from "../contract/members.ts";
import { BoostwoodError, type Matrix } from "../core.ts";
import { takeRows, zeros } from "../data/content.ts";
import { sumByCode, where } from "../data/lists.ts";
import { type Running, runTrials } from "./run-trials.ts";
import type { Plan } from "./trial.ts";

/** What some estimators say of rows that they did not see. */
export interface OutOfFold {
  /** The rows that some split tests, in order. */
  rows: number[];
  /** For each estimator, its answers for those, and if they were kept its fits. */
  answers: Matrix[];
  fits: Estimator[][];
}

/** Gathers the answers of a plan's trials. No row may be tested twice, or by a fit that saw it. */
export async function outOfFold(plan: Plan & { methods: Response[] }, running: Running): Promise<OutOfFold> {
  const { splits, examples } = plan;
  const all = examples.frame.rows;
  const tests = sumByCode(
    splits.flatMap(({ test }) => test),
    all,
  );
  const twice = tests.findIndex((times) => times > 1);
  if (twice >= 0)
    throw new BoostwoodError(
      `Option "cv" tests row ${twice} more than once. Use folds that do not overlap, as KFold's.`,
    );
  for (const [number, { train, test }] of splits.entries()) {
    const seen = sumByCode(train, all);
    if (test.some((row) => seen[row] > 0))
      throw new BoostwoodError(`Split ${number} of option "cv" trains on a row that it tests.`);
  }
  for (const [at, estimator] of plan.estimators.entries()) requireMethod(estimator, plan.methods[at]);
  const trials = await runTrials(plan, running);
  const rows = where(all, (row) => tests[row] > 0);
  const answers = trials.map((own) => {
    const parts = own.map((trial) => trial.answers as Matrix);
    const whole = zeros(all, parts[0].columns);
    for (const [split, { data, columns }] of parts.entries()) {
      const { test } = splits[split];
      for (let at = 0; at < data.length; at++)
        whole.data[test[Math.floor(at / columns)] * columns + (at % columns)] = data[at];
    }
    return rows.length === all ? whole : (takeRows(whole, rows) as Matrix);
  });
  return { rows, answers, fits: trials.map((own) => own.flatMap(({ estimator }) => estimator ?? [])) };
}
