import type { Engine, Steps } from "../kernels/engine.ts";
import type { Range } from "../storage/ranges.ts";
import { cutRows } from "../storage/ranges.ts";
import { heldOf, read, type Values, write } from "../storage/values.ts";
import type { Board } from "./booster.ts";

const STEP = 1 << 17;

/** A board whose trees are summed apart from where its scores start, so that they can be averaged or taken out. */
export class Tally {
  readonly start: Values;
  readonly sums: Values;
  readonly #engine: Engine;
  readonly #scores: Values;
  readonly #ranges: Range[];

  constructor(engine: Engine, { scores, share }: Board) {
    const outputs = scores.length / share.rows;
    const [first, end] = heldOf(scores);
    this.sums = share.create(engine.store, Float64Array, outputs);
    this.start = share.create(engine.store, Float64Array, outputs);
    this.#ranges = cutRows(end, STEP, first);
    for (const range of this.#ranges) write(this.start, range).set(read(scores, range));
    this.#engine = engine;
    this.#scores = scores;
  }

  /** Sets the board's scores to the start plus the sums, divided by `count`. */
  *publish(count = 1): Steps<void> {
    const factor = 1 / count;
    for (const range of this.#ranges) {
      const [scores, start, sums] = [
        write(this.#scores, range),
        read(this.start, range),
        read(this.sums, range),
      ];
      for (let at = 0; at < scores.length; at++) scores[at] = start[at] + sums[at] * factor;
      yield* this.#engine.pause();
    }
  }
}
