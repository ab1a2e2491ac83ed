import type { Engine, Steps } from "../kernels/engine.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import type { Loss } from "../kernels/losses.ts";
import { outputOf, partOf } from "../storage/ranges.ts";
import { read, type Values, write } from "../storage/values.ts";
import { openDerivatives } from "./lesson.ts";
import type { Derivatives, Derive, Lesson } from "./objective.ts";

/** One output's share of a round. The scores and derivatives are those of all outputs. */
export interface OutputRows extends Pick<Lesson, "pages" | "outputs" | "weights"> {
  output: number;
  scores: Values;
  targets: Values<FloatArray>;
  out: Derivatives;
  peaks: Float64Array;
}

/** Derives each output by itself. */
export function eachOutput(
  { pages, outputs, targets }: Lesson,
  derive: (own: OutputRows) => Steps<void>,
): Derive {
  return function* (scores, weights, out, all) {
    for (let output = 0; output < outputs; output++) {
      const peaks = partOf(all, [2 * output, 2 * output + 2]);
      yield* derive({
        pages,
        outputs,
        output,
        scores,
        targets: targets[output % targets.length],
        weights,
        out,
        peaks,
      });
    }
  };
}

/** Runs one of the kernel's losses on an output. */
export function* deriveLoss(
  engine: Engine,
  given: Pick<Loss, "kind"> & Partial<Loss>,
  { pages, outputs, output, scores, targets, weights, out, peaks }: OutputRows,
): Steps<void> {
  const loss = { shape: 0, scale: 1, width: 0, ...given };
  for (const page of pages) {
    const own = outputOf(page, outputs, output);
    yield* engine.run(
      "pointGradients",
      4 * (page[1] - page[0]),
      loss,
      read(scores, own),
      read(targets, page),
      read(weights, page),
      openDerivatives(write, out, own),
      peaks,
    );
  }
}

/** Derives every output by one of the kernel's losses. */
export function pointwise(engine: Engine, lesson: Lesson, loss: Pick<Loss, "kind"> & Partial<Loss>): Derive {
  return eachOutput(lesson, (own) => deriveLoss(engine, loss, own));
}
