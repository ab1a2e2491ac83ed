import type { Engine, Steps } from "../kernels/engine.ts";
import { weigh } from "../kernels/gradients.ts";
import type { Gradients } from "../kernels/layouts.ts";
import { weightOf } from "../numeric/mean.ts";
import { portableExp } from "../numeric/portable-math.ts";
import { randomShare } from "../numeric/random.ts";
import { openDerivatives } from "../objectives/lesson.ts";
import type { Derivatives } from "../objectives/objective.ts";
import { widen } from "../storage/ranges.ts";
import { edit, read, type Values, write } from "../storage/values.ts";
import type { Outset } from "./booster.ts";

const SLICE_ROWS = 1 << 16;

/** Keeps each row with the chance `subsample`. */
export function* drawUniform({ engine, settings, lesson }: Outset, key: number, out: Values): Steps<void> {
  for (const page of lesson.pages)
    yield* engine.run(
      "sampleWeights",
      page[1] - page[0],
      key,
      page[0],
      settings.subsample,
      read(lesson.weights, page),
      write(out, page),
    );
}

/** Draws with replacement. Each row's count is Poisson, so that it depends on no other row. */
export function* drawBootstrap(
  { engine, settings: { subsample }, lesson }: Outset,
  key: number,
  out: Values,
): Steps<void> {
  const atMost = new Float64Array(16);
  for (let count = 0, chance = portableExp(-subsample); count < atMost.length; chance *= subsample / ++count)
    atMost[count] = (atMost[count - 1] ?? 0) + chance;
  for (const [first, end] of lesson.share.cut(SLICE_ROWS)) {
    const [weights, own] = [read(lesson.weights, [first, end]), write(out, [first, end])];
    for (let row = 0; row < own.length; row++) {
      const share = randomShare(key, first + row);
      let count = Number(share >= atMost[0]) + Number(share >= atMost[1]) + Number(share >= atMost[2]);
      while (share >= atMost[count]) count++;
      own[row] = count * weightOf(weights, row);
    }
    yield* engine.pause();
  }
}

/** Numbers a page's magnitudes by the upper bits of a double: 32 grades to each power of two. */
function gradeRows(
  engine: Engine,
  { gradients, hessians }: Gradients,
  weights: Float64Array,
  grades: Float64Array,
  counts: Float64Array,
): Steps<void> {
  const rows = grades.length;
  const view = new DataView(new ArrayBuffer(8));
  return engine.slices(rows, SLICE_ROWS, (begin, end) => {
    for (let row = begin; row < end; row++) {
      let size = 0;
      for (let at = row; at < gradients.length; at += rows) size += Math.abs(gradients[at] * hessians[at]);
      view.setFloat64(0, size);
      const grade = view.getUint32(0) >>> 15;
      grades[row] = grade;
      if (weightOf(weights, row) > 0) counts[grade]++;
    }
  });
}

/**
 * Gradient-based one-side sampling. It keeps the rows with the largest derivatives, draws from the rest,
 * and divides each kept row's derivatives by its chance, so that sums stay unbiased.
 */
export function* thinByGradient(
  { engine, settings: { topRate, otherRate }, lesson: { pages, outputs, weights, share } }: Outset,
  key: number,
  out: Values,
  derivatives: Derivatives,
  peaks: Float64Array,
): Steps<void> {
  const counts = new Float64Array(1 << 16);
  for (const page of pages)
    yield* gradeRows(
      engine,
      openDerivatives(read, derivatives, widen(page, outputs)),
      read(weights, page),
      write(out, page),
      counts,
    );
  let wanted = topRate * share.cluster.sum(counts).reduce((sum, count) => sum + count);
  let edge = counts.length - 1;
  for (; counts[edge] < wanted; edge--) wanted -= counts[edge];
  const low = Math.min(1, otherRate / (1 - topRate));
  const chances = [low, low + ((1 - low) * wanted) / counts[edge], 1];
  peaks.fill(0);
  for (const page of pages) {
    const [own, factors, first] = [read(weights, page), edit(out, page), page[0]];
    yield* engine.slices(factors.length, SLICE_ROWS, (begin, end) => {
      for (let row = begin; row < end; row++) {
        const chance = chances[1 + Math.sign((factors[row] | 0) - edge)];
        factors[row] = Number(randomShare(key, first + row) < chance && weightOf(own, row) > 0) / chance;
      }
    });
    weigh(
      factors.length,
      factors.length,
      factors,
      openDerivatives(edit, derivatives, widen(page, outputs)),
      peaks,
    );
  }
}
