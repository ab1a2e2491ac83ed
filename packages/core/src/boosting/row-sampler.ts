import type { Engine, Steps } from "../kernels/engine.ts";
import { weigh } from "../kernels/gradients.ts";
import type { Gradients } from "../kernels/layouts.ts";
import { rowsOf } from "../kernels/ranges.ts";
import { weightOf } from "../numeric/mean.ts";
import { portableExp } from "../numeric/portable-math.ts";
import { randomShare } from "../numeric/random.ts";
import type { Settings } from "../options/settings.ts";

const SLICE_ROWS = 1 << 16;

/** Keeps each row with the chance `subsample`. */
export function* drawUniform(
  engine: Engine,
  { subsample }: Settings,
  key: number,
  weights: Float64Array,
  out: Float64Array,
): Steps<void> {
  for (const range of engine.ranges(out.length))
    yield* engine.run(
      "sampleWeights",
      range[1] - range[0],
      key,
      range[0],
      subsample,
      rowsOf(weights, range),
      rowsOf(out, range),
    );
}

/** Draws with replacement. Each row's count is Poisson, so that it depends on no other row. */
export function* drawBootstrap(
  engine: Engine,
  { subsample }: Settings,
  key: number,
  weights: Float64Array,
  out: Float64Array,
): Steps<void> {
  const atMost = new Float64Array(16);
  for (let count = 0, chance = portableExp(-subsample); count < atMost.length; chance *= subsample / ++count)
    atMost[count] = (atMost[count - 1] ?? 0) + chance;
  yield* engine.slices(out.length, SLICE_ROWS, (begin, end) => {
    for (let row = begin; row < end; row++) {
      const share = randomShare(key, row);
      let count = Number(share >= atMost[0]) + Number(share >= atMost[1]) + Number(share >= atMost[2]);
      while (share >= atMost[count]) count++;
      out[row] = count * weightOf(weights, row);
    }
  });
}

/** Numbers magnitudes by the upper bits of a double: 32 grades to each power of two. */
function* gradeRows(engine: Engine, { gradients, hessians }: Gradients, weights: Float64Array, rows: number) {
  const grades = new Uint16Array(rows);
  const counts = new Uint32Array(1 << 16);
  const view = new DataView(new ArrayBuffer(8));
  yield* engine.slices(rows, SLICE_ROWS, (begin, end) => {
    for (let row = begin; row < end; row++) {
      let size = 0;
      for (let at = row; at < gradients.length; at += rows) size += Math.abs(gradients[at] * hessians[at]);
      view.setFloat64(0, size);
      grades[row] = view.getUint32(0) >>> 15;
      if (weightOf(weights, row) > 0) counts[grades[row]]++;
    }
  });
  return { grades, counts };
}

/**
 * Gradient-based one-side sampling. It keeps the rows with the largest derivatives, draws from the rest,
 * and divides each kept row's derivatives by its chance, so that sums stay unbiased.
 */
export function* thinByGradient(
  engine: Engine,
  { topRate, otherRate }: Settings,
  key: number,
  weights: Float64Array,
  out: Float64Array,
  derivatives: Gradients,
  peaks: Float64Array,
): Steps<void> {
  const { grades, counts } = yield* gradeRows(engine, derivatives, weights, out.length);
  let wanted = topRate * counts.reduce((sum, count) => sum + count);
  let edge = counts.length - 1;
  for (; counts[edge] < wanted; edge--) wanted -= counts[edge];
  const low = Math.min(1, otherRate / (1 - topRate));
  const chances = [low, low + ((1 - low) * wanted) / counts[edge], 1];
  yield* engine.slices(out.length, SLICE_ROWS, (begin, end) => {
    for (let row = begin; row < end; row++) {
      const chance = chances[1 + Math.sign(grades[row] - edge)];
      out[row] = Number(randomShare(key, row) < chance && weightOf(weights, row) > 0) / chance;
    }
  });
  weigh(out.length, out.length, out, derivatives, peaks.fill(0));
}
