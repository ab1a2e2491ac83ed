import { FeatureBlocks, type FeatureReader } from "../data/blocks.ts";
import type { Feature } from "../data/schema.ts";
import type { Steps } from "../kernels/engine.ts";
import { GRADES, type Statistic } from "../model/statistics.ts";
import { total, weightOf } from "../numeric/mean.ts";
import { hash, stream } from "../numeric/random.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { createDerivatives, openDerivatives } from "../objectives/lesson.ts";
import type { Derivatives, Lesson } from "../objectives/objective.ts";
import type { Settings } from "../options/settings.ts";
import { outputOf, type Range } from "../storage/ranges.ts";
import { read } from "../storage/values.ts";
import type { Outset } from "./booster.ts";

/** A training row is graded by the rows of the other parts. */
const PARTS = 8;
/** A grade spans this share of a typical level's noise. From finer ones, trees tell a row's part, and so what that part held. */
const GRADE_WIDTH = 0.75;
/** Each output has a statistic of its own, so with more than this a column is split by its categories. */
const MOST_OUTPUTS = 8;

/** A statistic, with the grades that training rows get: a table for each part, and last that for all other rows. */
export interface CrossFitted extends Statistic {
  tables: Uint8Array[];
}

/** The features that these settings split by a statistic. */
export function statisticColumns(
  features: Feature[],
  { statisticLevels }: Settings,
  outputs: number,
): number[] {
  if (statisticLevels === 0 || outputs > MOST_OUTPUTS) return [];
  return [...features.keys()].filter((at) => (features[at].categories?.length ?? 0) > statisticLevels);
}

/** The part of each of some rows, or `PARTS` if it has no weight. A group, or a row and its copies, has one part. */
function partsOf({ weights, groups, copies }: Lesson, range: Range, key: number): Uint8Array {
  const units = groups ?? copies;
  const [own, unit] = [read(weights, range), units && read(units, range)];
  const parts = new Uint8Array(range[1] - range[0]);
  for (let row = 0; row < parts.length; row++)
    parts[row] = weightOf(own, row) === 0 ? PARTS : hash(key, unit ? unit[row] : range[0] + row) % PARTS;
  return parts;
}

/** A level's place in a table. */
const entryOf = (place: number) => (Number.isNaN(place) ? 0 : place + 1);

/** The sums of each level's derivatives in each part, and in an empty one; and the squared gradients of all the rows. */
interface LevelSums {
  gradients: Float64Array[];
  hessians: Float64Array[];
  squares: number;
  rows: number;
}

function* sumLevels(
  { engine, lesson }: Outset,
  derivatives: Derivatives,
  output: number,
  reader: FeatureReader,
  entries: number,
  key: number,
): Steps<LevelSums> {
  const { cluster } = lesson.share;
  const all = new Float64Array(2 * (PARTS + 1) * entries + 2);
  const tables = Array.from({ length: 2 * (PARTS + 1) }, (_, at) =>
    all.subarray(at * entries, (at + 1) * entries),
  );
  const sums = { gradients: tables.slice(0, PARTS + 1), hessians: tables.slice(PARTS + 1) };
  const totals = all.subarray(-2);
  function addPage(page: Range): Steps<void> {
    const { gradients, hessians } = openDerivatives(
      read,
      derivatives,
      outputOf(page, lesson.outputs, output),
    );
    return engine.slices(gradients.length, 1 << 14, (begin, end) => {
      const places = reader.read(page[0] + begin, new Float64Array(end - begin));
      const parts = partsOf(lesson, [page[0] + begin, page[0] + end], key);
      for (let at = 0, row = begin; row < end; at++, row++) {
        if (parts[at] === PARTS) continue;
        sums.gradients[parts[at]][entryOf(places[at])] += gradients[row];
        sums.hessians[parts[at]][entryOf(places[at])] += hessians[row];
        totals[0] += gradients[row] * gradients[row];
        totals[1]++;
      }
    });
  }
  // These sums are not whole, so the ranks add their rows in turn.
  for (let rank = 0; rank < cluster.size; rank++) {
    for (const page of rank === cluster.rank ? lesson.pages : []) yield* addPage(page);
    all.set(cluster.arrayFrom<Float64Array>(rank, Float64Array, () => all));
  }
  return { ...sums, squares: totals[0], rows: totals[1] };
}

/** Cuts that give a grade to each occupied cell of a grid. It is no finer than `width`, and as fine as the grades allow. */
function cutSteps(steps: Float64Array, width: number): Float64Array {
  const sorted = steps.toSorted();
  const range = sorted[sorted.length - 1] - sorted[0];
  for (let own = Math.max(width, range / 2 ** 16); own > 0; own *= 1.25) {
    const cells = [...new Set(sorted.map((step) => Math.round(step / own)))];
    if (cells.length <= GRADES)
      return Float64Array.from(cells.slice(1), (cell, at) => (own * (cell + cells[at])) / 2);
  }
  return new Float64Array(0);
}

/**
 * Grades each level's step from the start. An analysis of variance says how far noise could explain it, and it is drawn
 * so far towards the mean step.
 */
function gradeLevels({ gradients, hessians, squares, rows }: LevelSums): Uint8Array[] {
  // Each table is summed without its part. Subtracting would leave a trace of that part in the rounding.
  const without = (all: Float64Array[], left: number) => {
    const sums = new Float64Array(all[0].length);
    for (const part of all.filter((_, at) => at !== left))
      for (let at = 0; at < sums.length; at++) sums[at] += part[at];
    return sums;
  };
  const [gradient, hessian] = [without(gradients, PARTS), without(hessians, PARTS)];
  const mass = total(hessian);
  const mean = total(gradient) / mass;
  const levels = hessian.filter((own) => own > 0).length;
  const between = total(
    hessian.map((own, at) => own && (gradient[at] / own - mean) * (gradient[at] - own * mean)),
  );
  const within = (squares / mass) * rows - mass * mean * mean - between;
  const noise = Math.max(0, within) / Math.max(1, rows - levels);
  const excess = between - (levels - 1) * noise;
  const prior = excess > noise ? Math.max((noise * mass) / excess, mass / rows / 1000) : mass;
  const stepsOf = (sums: Float64Array, masses: Float64Array) =>
    sums.map((sum, at) => (masses[at] * mean - sum) / (masses[at] + prior));
  const typical = mass / levels;
  const cuts = cutSteps(
    stepsOf(gradient, hessian),
    (GRADE_WIDTH * Math.sqrt(noise * typical)) / (typical + prior),
  );
  return gradients.map((_, part) =>
    Uint8Array.from(stepsOf(without(gradients, part), without(hessians, part)), (step) =>
      countAtMost(cuts, step),
    ),
  );
}

/** A statistic for each of some columns and each output, from the derivatives at the starting scores. */
export function* fitStatistics(outset: Outset, features: Feature[], columns: number[]): Steps<CrossFitted[]> {
  const {
    lesson,
    derive,
    settings,
    boards: [{ inputs, scores }],
  } = outset;
  const key = stream(settings.seed, "statistics");
  const derivatives = createDerivatives(lesson);
  yield* derive(scores, lesson.weights, derivatives, new Float64Array(2 * lesson.outputs));
  const fitted: CrossFitted[] = [];
  for (const feature of columns) {
    const reader = (inputs as FeatureBlocks).readers[feature];
    const entries = (features[feature].categories as string[]).length + 1;
    for (let output = 0; output < lesson.outputs; output++) {
      const tables = gradeLevels(yield* sumLevels(outset, derivatives, output, reader, entries, key));
      fitted.push({ feature, grades: Array.from(tables[PARTS]), tables });
    }
  }
  return fitted;
}

const BLANK: FeatureReader = { read: (_, out) => out.fill(0) };

/** The inputs with their grades as further features, and with nothing in the graded columns. `own` marks the training rows. */
export function gradeInputs(
  { rows, readers }: FeatureBlocks,
  statistics: CrossFitted[],
  own?: Outset,
): FeatureBlocks {
  const graded = statistics.map(
    ({ feature, tables }): FeatureReader => ({
      read(firstRow, out) {
        const parts =
          own &&
          partsOf(own.lesson, [firstRow, firstRow + out.length], stream(own.settings.seed, "statistics"));
        readers[feature].read(firstRow, out);
        for (let row = 0; row < out.length; row++)
          out[row] = tables[parts ? parts[row] : PARTS][entryOf(out[row])];
        return out;
      },
    }),
  );
  const kept = readers.map((reader, at) =>
    statistics.some(({ feature }) => feature === at) ? BLANK : reader,
  );
  return new FeatureBlocks(rows, [...kept, ...graded]);
}
