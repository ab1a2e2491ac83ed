import type { DenseColumns } from "../data/blocks.ts";
import type { OwnInputs } from "../data/inputs.ts";
import type { Feature } from "../data/schema.ts";
import { SparseFeatures } from "../data/sparse-features.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { TERM, type Terms } from "../kernels/linear.ts";

/**
 * How many terms of a linear model a feature has. The first is 1 where it is missing. Then a number has
 * its value, and a category has a term that is 1 for each of its levels.
 */
export function termCount({ categories }: Feature): number {
  return 1 + (categories?.length ?? 1);
}

/** A linear model's inputs, in groups whose terms follow one another. */
export type TermGroups = Terms[];

/** Larger values could overflow when squared and summed. */
const MAX_VALUE = 1e100;

function refuseValue({ name }: Feature, value: number): never {
  throw new BoostwoodError(
    `Column ${quote(name)} holds ${value}, but the linear booster takes only numbers within ±${MAX_VALUE}.`,
  );
}

function* sparseTerms(engine: Engine, inputs: SparseFeatures, features: Feature[]): Steps<Terms> {
  const { starts, rows, values } = yield* inputs.byColumn(engine);
  const table = new Uint32Array((starts.length - 1) * TERM.size);
  for (let run = 0; run + 1 < starts.length; run++) {
    table.set([starts[run], starts[run + 1] - starts[run], starts[run]], run * TERM.size);
    if (run % 2 === 0) values.fill(1, starts[run], starts[run + 1]);
    for (let at = starts[run]; at < starts[run + 1]; at++)
      if (Math.abs(values[at]) > MAX_VALUE) refuseValue(features[run >> 1], values[at]);
  }
  return { table, values, rows };
}

function denseTerms({ values: all, rows: rowCount }: DenseColumns, place: number, feature: Feature): Terms {
  const cells = all.subarray(place * rowCount, (place + 1) * rowCount);
  let missing = 0;
  for (let row = 0; row < rowCount; row++) {
    if (Math.abs(cells[row]) <= MAX_VALUE) continue;
    if (!Number.isNaN(cells[row])) refuseValue(feature, cells[row]);
    missing++;
  }
  if (missing === 0 && !feature.categories)
    return { table: Uint32Array.of(0, 0, 0, 0, rowCount, 0), values: cells, rows: new Uint32Array(0) };

  const termOf = (cell: number) => (Number.isNaN(cell) ? 0 : feature.categories ? cell + 1 : 1);
  const next = new Uint32Array(termCount(feature) + 1);
  for (let row = 0; row < rowCount; row++) next[termOf(cells[row]) + 1]++;
  const table = new Uint32Array(termCount(feature) * TERM.size);
  for (let term = 0; term + 1 < next.length; term++) {
    table.set([next[term], next[term + 1], next[term]], term * TERM.size);
    next[term + 1] += next[term];
  }
  const terms = { table, values: cells.slice().fill(1), rows: new Uint32Array(rowCount) };
  for (let row = 0; row < rowCount; row++) {
    const at = next[termOf(cells[row])]++;
    terms.rows[at] = row;
    if (!feature.categories && at >= missing) terms.values[at] = cells[row];
  }
  return terms;
}

/** Lays a table out as the terms of its features. */
export function* buildTerms(engine: Engine, inputs: OwnInputs, features: Feature[]): Steps<TermGroups> {
  if (inputs instanceof SparseFeatures) return [yield* sparseTerms(engine, inputs, features)];
  const groups: Terms[] = [];
  yield* engine.slices(features.length, 1, (place) =>
    groups.push(denseTerms(inputs, place, features[place])),
  );
  return groups;
}

/** Each group with its part of one output's weights. */
export function* withWeights(groups: TermGroups, weights: Float64Array): Generator<[Terms, Float64Array]> {
  let first = 0;
  for (const terms of groups) {
    const end = first + terms.table.length / TERM.size;
    yield [terms, weights.subarray(first, end)];
    first = end;
  }
}

/** Adds each output's weighted terms to scores that are stored output by output. */
export function* addLinear(
  engine: Engine,
  groups: TermGroups,
  weights: readonly Float64Array[],
  scores: Float64Array,
): Steps<void> {
  const rows = scores.length / weights.length;
  for (const [output, all] of weights.entries()) {
    const own = scores.subarray(output * rows, (output + 1) * rows);
    for (const [terms, part] of withWeights(groups, all))
      yield* engine.run("addTerms", terms.values.length, terms, part, own);
  }
}
