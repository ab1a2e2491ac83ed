import { warn } from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import { usualScore } from "../contract/predictors.ts";
import { BoostwoodError } from "../core.ts";
import { take, where } from "../data/lists.ts";
import { argmax } from "../data/scores.ts";

/** What the members that did not see a row predict for it, row by row, and the score of that. */
export interface OutOfBag {
  values: Float64Array;
  score: number;
}

/** Gathers those predictions. */
export class BagTally {
  readonly sums: Float64Array;
  readonly #votes: Float64Array;
  readonly #lesson: Lesson;
  readonly #lanes: number;

  constructor(lesson: Lesson) {
    this.#lesson = lesson;
    this.#lanes = Math.max(1, lesson.classes.length);
    this.#votes = new Float64Array(lesson.frame.rows);
    this.sums = new Float64Array(lesson.frame.rows * this.#lanes);
  }

  /** Counts a member that has been added to `sums` for the rows with no weight in `seen`. */
  count(seen: Float64Array): void {
    for (let row = 0; row < seen.length; row++) this.#votes[row] += Number(seen[row] === 0);
  }

  /** Adds a member's values for the rows with no weight in `seen`. */
  add(values: Float64Array, seen: Float64Array): void {
    for (let at = 0; at < values.length; at++)
      if (seen[Math.floor(at / this.#lanes)] === 0) this.sums[at] += values[at];
    this.count(seen);
  }

  /** The means. A row that every member saw gets NaN, and is left out of the score. */
  finish(): OutOfBag {
    const [{ classes, targets, sampleWeight, kept, givenRows }, lanes, votes] = [
      this.#lesson,
      this.#lanes,
      this.#votes,
    ];
    const means = this.sums.map((sum, at) => sum / votes[Math.floor(at / lanes)]);
    const rows = where(votes.length, (row) => votes[row] > 0);
    if (rows.length < votes.length)
      warn(`${votes.length - rows.length} rows have no out-of-bag prediction. Raise nEstimators.`);
    const guesses = classes.length > 0 ? argmax(means, lanes) : means;
    const score =
      rows.length === 0
        ? NaN
        : usualScore(
            classes.length > 0,
            take(targets, rows),
            take(guesses, rows),
            sampleWeight && take(sampleWeight, rows),
          );
    const values = new Float64Array(givenRows * lanes).fill(NaN);
    for (let at = 0; at < means.length; at++)
      values[kept ? kept[Math.floor(at / lanes)] * lanes + (at % lanes) : at] = means[at];
    return { values, score };
  }
}

/** The out-of-bag results of a fit, if it has any. */
export function outOfBagOf({ outOfBag }: { outOfBag?: OutOfBag }): OutOfBag {
  if (!outOfBag)
    throw new BoostwoodError(`There are no out-of-bag results. Set option "oobScore", and fit again.`);
  return outOfBag;
}
