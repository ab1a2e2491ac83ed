import type { Engine, Steps } from "../kernels/engine.ts";
import type { Quantized, Scales } from "../kernels/layouts.ts";
import { SUM_ROWS } from "../kernels/losses.ts";
import { NARROW_BITS } from "../kernels/quantize.ts";
import type { Sums } from "../kernels/split-score.ts";
import { total } from "../numeric/mean.ts";
import { exponentOf, powerOfTwo } from "../numeric/portable-math.ts";
import { randomBelow, stream } from "../numeric/random.ts";
import type { Settings } from "../options/settings.ts";
import { cutRows, outputOf, widen } from "../storage/ranges.ts";
import { read, type Values, valueAt, write } from "../storage/values.ts";
import { gradientsOf, type TreeTask, type Workspace } from "./workspace.ts";

/** One tree's derivatives as whole numbers. */
export interface QuantizedTask {
  /** What splits are searched on. */
  pairs: Values<Quantized>;
  /** The scales of `pairs`. */
  scales: Scales;
  /** The finest scales at which every sum is still exact. Leaf values always use these. */
  wideScales: Scales;
  total: Sums;
}

/** The rows that are looked at to choose the precision: so many, or an eighth of few. */
const PROBES = { least: 64, most: 256 };
/** A value of fewer units than this is too coarse, and the wide path is taken if many are. */
const STARVED_UNITS = 64;
const STARVED_SHARE = 1 / 32;

/** How many rows some draws have probed, and how many of those were starved. */
const found = new Float64Array(2);

/** The largest power of two that keeps `peak` within `2^bits`. */
export function scaleFor(peak: number, bits: number): number {
  return powerOfTwo(Math.min(900, bits - 1 - exponentOf(peak)));
}

/**
 * Whether a few large derivatives leave too few units for the rest. A row is judged as part of the
 * smallest leaf that regularisation lets matter: tiny hessians need no precision under a `lambda` of 1.
 */
function isStarved(
  { derivatives, rows, share, pages, outputs, output }: TreeTask,
  scales: Scales,
  settings: Settings,
  key: number,
): boolean {
  const floor = settings.lambda + settings.minChildWeight;
  const probes = Math.min(PROBES.most, Math.max(PROBES.least, rows / 8));
  let [probed, starved] = [0, 0];
  // Rows that take no part are passed over, so sparse samples need more draws.
  for (let draw = 0; probed < probes && draw < 16 * probes; ) {
    found.fill(0);
    for (const end = Math.min(draw + probes - probed, 16 * probes); draw < end; draw++) {
      const row = randomBelow(key, draw, rows);
      if (!share.holds(row)) continue;
      const page = pages[Math.floor((row - pages[0][0]) / (pages[0][1] - pages[0][0]))];
      const at = outputOf(page, outputs, output)[0] + row - page[0];
      const hessian = valueAt(derivatives.hessians, at);
      if (hessian === 0) continue;
      const gradient = Math.abs(valueAt(derivatives.gradients, at));
      const leafHessian = Math.max(hessian, floor);
      const coarseGradient =
        gradient > 0 && (gradient / hessian) * leafHessian * scales.gradient < STARVED_UNITS;
      found[0]++;
      if (coarseGradient || leafHessian * scales.hessian < STARVED_UNITS) found[1]++;
    }
    share.cluster.sum(found);
    [probed, starved] = [probed + found[0], starved + found[1]];
  }
  return starved > probed * STARVED_SHARE;
}

/** Rounds derivatives at random to narrow integers. `totals` sums the hessians, the gradients and their magnitudes. */
export function* roundNarrow(
  engine: Engine,
  task: TreeTask,
  key: number,
  out: Values<Int32Array>,
): Steps<{ scales: Scales; totals: Float64Array }> {
  const scales = {
    gradient: scaleFor(task.peaks.gradient, NARROW_BITS),
    hessian: scaleFor(task.peaks.hessian, NARROW_BITS),
  };
  const totals = new Float64Array(3);
  for (const range of task.pages) {
    const [begin, end] = range;
    yield* engine.run(
      "quantizeNarrow",
      2 * (end - begin),
      gradientsOf(task, range),
      scales,
      key,
      begin,
      write(out, widen(range, 2)),
      totals,
    );
  }
  return { scales, totals: task.share.cluster.sum(totals) };
}

/** Rounds derivatives to narrow integers, or to wide ones if narrow would lose too much or splits must be exact. */
export function* quantize(
  engine: Engine,
  workspace: Workspace,
  task: TreeTask,
  settings: Settings,
  key: number,
): Steps<QuantizedTask> {
  const { rows } = task;
  const { scales, totals } = yield* roundNarrow(engine, task, stream(key, "rounding"), workspace.narrow);
  // Rounding moved each row by less than a unit, so the narrow sums bound the true ones.
  const wideScales = {
    gradient: scales.gradient * scaleFor(totals[2] + rows, 51),
    hessian: scales.hessian * scaleFor(totals[0] + rows, 51),
  };
  const sums = () => ({ hessian: totals[0], gradient: totals[1], count: 0 });
  if (settings.treeMethod !== "exact" && !isStarved(task, scales, settings, stream(key, "probe")))
    return { pairs: workspace.narrow, scales, wideScales, total: sums() };
  totals.fill(0);
  workspace.wide ??= task.share.create(engine.store, Float64Array, 2);
  for (const range of task.pages)
    yield* engine.run(
      "quantizeWide",
      2 * (range[1] - range[0]),
      gradientsOf(task, range),
      wideScales,
      write(workspace.wide, widen(range, 2)),
      totals,
    );
  task.share.cluster.sum(totals);
  return { pairs: workspace.wide, scales: wideScales, wideScales, total: sums() };
}

function sumSquares(pairs: Quantized, begin: number, end: number): number {
  let sum = 0;
  for (let at = 2 * begin + 1; at < 2 * end; at += 2) sum += pairs[at] * pairs[at];
  return sum;
}

/** The sum of the squared gradients. It may be past 2^53, so it is taken over fixed runs of rows. */
export function sumSquaredGradients(all: Values<Quantized>, { rows, share, pages }: TreeTask): number {
  const sums = new Float64Array(Math.ceil(rows / SUM_ROWS));
  for (const page of pages) {
    const pairs = read(all, widen(page, 2));
    for (const [begin, end] of cutRows(page[1] - page[0], SUM_ROWS))
      sums[(page[0] + begin) / SUM_ROWS] = sumSquares(pairs, begin, end);
  }
  return total(share.cluster.sum(sums));
}
