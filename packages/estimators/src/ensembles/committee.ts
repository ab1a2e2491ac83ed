// What voting and stacking share: a list of named members that all learn the same rows.

import { nameOf } from "../contract/catalogue.ts";
import { type Estimator, isEstimator } from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import { fitMember, requireType } from "../contract/members.ts";
import { type Named, namedList } from "../contract/nesting.ts";
import { type ParamsOf, RUN_PARAMS, VERBOSE } from "../contract/params.ts";
import { threadsFor, withThreads } from "../contract/threads.ts";
import { BoostwoodError } from "../core.ts";

/** The options that both have. */
export const COMMITTEE_OPTIONS = { nJobs: RUN_PARAMS.nJobs, ...VERBOSE };

/** Their list of members. */
export const COMMITTEE = { estimators: namedList("drop") };

/** A member with its name. */
export interface Seat {
  name: string;
  estimator: Estimator;
}

/** The members that are not dropped. All must be classifiers, or else regressors. */
export function seatsOf(members: readonly Named[], forClasses: boolean): Seat[] {
  const seats = members.flatMap(([name, estimator]) => (isEstimator(estimator) ? [{ name, estimator }] : []));
  if (seats.length === 0) throw new BoostwoodError(`Every one of "estimators" is dropped.`);
  for (const { name, estimator } of seats) requireType(estimator, forClasses, name);
  return seats;
}

/** A copy of each member, fitted on all the rows. */
export async function fitSeats<Own extends Seat>(
  seats: Own[],
  lesson: Lesson,
  { nJobs, verbose }: ParamsOf<typeof COMMITTEE_OPTIONS>,
): Promise<Own[]> {
  const fitted: Own[] = [];
  for (const seat of seats) {
    if (verbose)
      console.error(
        `Fitting ${seat.name} (${nameOf(seat.estimator)}), ${fitted.length + 1} of ${seats.length}`,
      );
    fitted.push({
      ...seat,
      estimator: await withThreads(threadsFor(nJobs), () => fitMember(seat.estimator.clone(), lesson)),
    });
  }
  return fitted;
}

/** Some members by name. */
export function namedSeats<ByName>(seats: Seat[]): ByName {
  return Object.fromEntries(seats.map(({ name, estimator }) => [name, estimator])) as ByName;
}
