import { goesRight, type Planes, RULE } from "./layouts.ts";

/** The fields of a partition job: a range of `rows`, then a rule. */
export const PARTITION_JOB = { begin: 0, end: 1, rule: 2, size: 2 + RULE.size } as const;

/** Moves the rows that go left to the front of each range, keeping their order, and notes where they end. */
export function partition(
  planes: Planes,
  jobs: Uint32Array,
  sets: Uint32Array,
  rows: Uint32Array,
  scratch: Uint32Array,
  middles: Uint32Array,
): void {
  for (let job = 0; job < jobs.length; job += PARTITION_JOB.size) {
    const end = jobs[job + PARTITION_JOB.end];
    let middle = jobs[job + PARTITION_JOB.begin];
    let rights = 0;
    for (let at = middle; at < end; at++) {
      const row = rows[at];
      const right = Number(goesRight(planes, jobs, job + PARTITION_JOB.rule, sets, row));
      rows[middle] = row;
      scratch[rights] = row;
      middle += 1 - right;
      rights += right;
    }
    rows.set(scratch.subarray(0, rights), middle);
    middles[job / PARTITION_JOB.size] = middle;
  }
}
