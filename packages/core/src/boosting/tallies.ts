import type { Engine, Steps } from "../kernels/engine.ts";
import type { Board } from "./booster.ts";

/** A board whose trees are summed apart from where its scores start, so that they can be averaged or taken out. */
export class Tally {
  readonly start: Float64Array;
  readonly sums: Float64Array;
  readonly #engine: Engine;
  readonly #scores: Float64Array;

  constructor(engine: Engine, { scores }: Board) {
    this.start = scores.slice();
    this.sums = engine.allocate(Float64Array, scores.length);
    this.#engine = engine;
    this.#scores = scores;
  }

  /** Sets the board's scores to the start plus the sums, divided by `count`. */
  publish(count = 1): Steps<void> {
    const { start, sums } = this;
    const scores = this.#scores;
    const factor = 1 / count;
    return this.#engine.slices(scores.length, 1 << 19, (begin, end) => {
      for (let at = begin; at < end; at++) scores[at] = start[at] + sums[at] * factor;
    });
  }
}
