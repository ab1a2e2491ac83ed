import { goesRight, type Planes, RULE } from "./layouts.ts";

/** The fields of a partition job: a range of `rows`, where else in `rows` they go, and then a rule. */
export const PARTITION_JOB = { begin: 0, end: 1, target: 2, rule: 3, size: 3 + RULE.size } as const;

/**
 * Copies each range to its target, keeping its order but with the rows that go left first, and notes where
 * those end. Unless `codes` is empty, it moves in the same way.
 */
export function partition(
  planes: Planes,
  jobs: Uint32Array,
  sets: Uint32Array,
  rows: Uint32Array,
  codes: Uint32Array,
  middles: Uint32Array,
): void {
  for (let job = 0; job < jobs.length; job += PARTITION_JOB.size) {
    const [begin, end, target] = jobs.subarray(job);
    let left = target;
    let right = target + end - begin;
    // Each row is written at both ends and one is kept, so there is no branch to mispredict.
    for (let at = begin; at < end; at++) {
      const side = Number(goesRight(planes, jobs, job + PARTITION_JOB.rule, sets, rows[at]));
      rows[left] = rows[at];
      rows[right - 1] = rows[at];
      if (codes.length > 0) codes[left] = codes[right - 1] = codes[at];
      left += 1 - side;
      right -= side;
    }
    rows.subarray(left, target + end - begin).reverse();
    codes.subarray(left, target + end - begin).reverse();
    middles[job / PARTITION_JOB.size] = left;
  }
}
