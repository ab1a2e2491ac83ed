import type { Engine, Steps } from "../kernels/engine.ts";
import { cutRows } from "../storage/ranges.ts";
import { read, type Values, write } from "../storage/values.ts";
import type { Board } from "./booster.ts";

const STEP = 1 << 17;

/** A board whose trees are summed apart from where its scores start, so that they can be averaged or taken out. */
export class Tally {
  readonly start: Values;
  readonly sums: Values;
  readonly #engine: Engine;
  readonly #scores: Values;

  constructor(engine: Engine, { scores }: Board) {
    this.sums = engine.store.create(Float64Array, scores.length);
    this.start = engine.store.create(Float64Array, scores.length);
    for (const range of cutRows(scores.length, STEP)) write(this.start, range).set(read(scores, range));
    this.#engine = engine;
    this.#scores = scores;
  }

  /** Sets the board's scores to the start plus the sums, divided by `count`. */
  publish(count = 1): Steps<void> {
    const factor = 1 / count;
    return this.#engine.slices(this.#scores.length, STEP, (...range) => {
      const [scores, start, sums] = [
        write(this.#scores, range),
        read(this.start, range),
        read(this.sums, range),
      ];
      for (let at = 0; at < scores.length; at++) scores[at] = start[at] + sums[at] * factor;
    });
  }
}
