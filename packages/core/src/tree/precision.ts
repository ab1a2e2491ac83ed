import type { Engine, Steps } from "../kernels/engine.ts";
import type { Quantized } from "../kernels/histogram.ts";
import type { Scales } from "../kernels/layouts.ts";
import { NARROW_BITS } from "../kernels/quantize.ts";
import type { Sums } from "../kernels/splits.ts";
import { exponentOf, powerOfTwo } from "../numeric/portable-math.ts";
import { randomBelow, stream } from "../numeric/random.ts";
import type { Settings } from "../options/settings.ts";
import type { PageTask, WorkPage } from "./workspace.ts";

/** One tree's derivatives as whole numbers. */
export interface QuantizedTask {
  /** For each page, what its histograms are built from. */
  pairs: Quantized[];
  /** The scales of `pairs`. */
  scales: Scales;
  /** The finest scales at which every sum is still exact. Leaf values always use these. */
  wideScales: Scales;
  total: Sums;
}

/** The rows that are looked at to choose the precision. */
const PROBES = 256;
/** A value of fewer units than this is too coarse, and the wide path is taken if many are. */
const STARVED_UNITS = 64;
const STARVED_SHARE = 1 / 32;

/** The largest power of two that keeps `peak` within `2^bits`. */
function scaleFor(peak: number, bits: number): number {
  return powerOfTwo(Math.min(900, bits - 1 - exponentOf(peak)));
}

/**
 * Whether a few large derivatives leave too few units for the rest. A row is judged as part of the
 * smallest leaf that regularisation lets matter: tiny hessians need no precision under a `lambda` of 1.
 */
function isStarved(
  pages: WorkPage[],
  tasks: PageTask[],
  scales: Scales,
  settings: Settings,
  key: number,
): boolean {
  const last = pages[pages.length - 1];
  const rows = last.firstRow + last.planes.rows;
  const floor = settings.lambda + settings.minChildWeight;
  let probed = 0;
  let starved = 0;
  // Rows that take no part are passed over, so sparse samples need more draws.
  for (let draw = 0; probed < PROBES && draw < 16 * PROBES; draw++) {
    const row = randomBelow(key, draw, rows);
    const page = Math.floor(row / pages[0].planes.rows);
    const hessian = tasks[page].hessians[row - pages[page].firstRow];
    if (hessian === 0) continue;
    const gradient = Math.abs(tasks[page].gradients[row - pages[page].firstRow]);
    const leafHessian = Math.max(hessian, floor);
    const coarseGradient =
      gradient > 0 && (gradient / hessian) * leafHessian * scales.gradient < STARVED_UNITS;
    if (coarseGradient || leafHessian * scales.hessian < STARVED_UNITS) starved++;
    probed++;
  }
  return starved > probed * STARVED_SHARE;
}

/** Rounds derivatives to narrow integers, or to wide ones if narrow would lose too much. */
export function* quantize(
  engine: Engine,
  pages: WorkPage[],
  tasks: PageTask[],
  peaks: Scales,
  settings: Settings,
  key: number,
): Steps<QuantizedTask> {
  const narrow = {
    gradient: scaleFor(peaks.gradient, NARROW_BITS),
    hessian: scaleFor(peaks.hessian, NARROW_BITS),
  };
  const totals = new Float64Array(3);
  let rows = 0;
  for (const [at, page] of pages.entries()) {
    yield* engine.run(
      "quantizeNarrow",
      2 * page.planes.rows,
      tasks[at],
      narrow,
      stream(key, "rounding"),
      page.firstRow,
      page.narrow,
      totals,
    );
    rows += page.planes.rows;
  }
  // Rounding moved each row by less than a unit, so the narrow sums bound the true ones.
  const wideScales = {
    gradient: narrow.gradient * scaleFor(totals[2] + rows, 51),
    hessian: narrow.hessian * scaleFor(totals[0] + rows, 51),
  };
  const total = () => ({ hessian: totals[0], gradient: totals[1], count: 0 });
  if (!isStarved(pages, tasks, narrow, settings, stream(key, "probe"))) {
    return { pairs: pages.map((page) => page.narrow), scales: narrow, wideScales, total: total() };
  }
  totals.fill(0);
  const pairs: Quantized[] = [];
  for (const [at, page] of pages.entries()) {
    page.wide ??= engine.allocate(Float64Array, 2 * page.planes.rows);
    yield* engine.run("quantizeWide", 2 * page.planes.rows, tasks[at], wideScales, page.wide, totals);
    pairs.push(page.wide);
  }
  return { pairs, scales: wideScales, wideScales, total: total() };
}
