import type { Engine, Steps } from "../kernels/engine.ts";
import type { FloatArray, Gradients } from "../kernels/layouts.ts";
import type { Loss } from "../kernels/losses.ts";
import { gradientsOf, type Range, rowsOf } from "../kernels/ranges.ts";
import type { Derive, Lesson } from "./objective.ts";

/** One output's share of a round. */
export interface OutputRows {
  output: number;
  scores: Float64Array;
  targets: FloatArray;
  weights: Float64Array;
  out: Gradients;
  peaks: Float64Array;
}

/** Derives each output by itself. */
export function eachOutput(
  { rows, outputs, targets }: Lesson,
  derive: (own: OutputRows) => Steps<void>,
): Derive {
  return function* (scores, weights, out, peaks) {
    for (let output = 0; output < outputs; output++) {
      const range: Range = [output * rows, (output + 1) * rows];
      const own = {
        scores: rowsOf(scores, range),
        out: gradientsOf(out, range),
        peaks: rowsOf(peaks, [output, output + 1], 2),
      };
      yield* derive({ output, targets: targets[output % targets.length], weights, ...own });
    }
  };
}

/** Runs one of the kernel's losses on an output. */
export function* deriveLoss(
  engine: Engine,
  given: Pick<Loss, "kind"> & Partial<Loss>,
  { scores, targets, weights, out, peaks }: OutputRows,
): Steps<void> {
  const loss = { shape: 0, scale: 1, width: 0, ...given };
  for (const range of engine.ranges(scores.length)) {
    yield* engine.run(
      "pointGradients",
      4 * (range[1] - range[0]),
      loss,
      rowsOf(scores, range),
      rowsOf(targets, range),
      rowsOf(weights, range),
      gradientsOf(out, range),
      peaks,
    );
  }
}

/** Derives every output by one of the kernel's losses. */
export function pointwise(engine: Engine, lesson: Lesson, loss: Pick<Loss, "kind"> & Partial<Loss>): Derive {
  return eachOutput(lesson, (own) => deriveLoss(engine, loss, own));
}
