import { BoostwoodError } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { COLUMN, type CodedRows, type Entries } from "../kernels/layouts.ts";
import { totalWeight, weightOf } from "../numeric/mean.ts";
import { countAtMost } from "../numeric/sorted.ts";
import type { DenseColumns } from "./blocks.ts";
import { chooseCuts, thresholdBetween } from "./cuts.ts";
import type { Feature } from "./schema.ts";
import { type ColumnRuns, SparseFeatures } from "./sparse-features.ts";
import { MAX_SPARSE } from "./sparse-table.ts";

/** What histograms of sorted entries are built from. */
export interface EntryIndex {
  starts: Uint32Array;
  byRow: CodedRows;
}

/** The entries that are present, sorted by feature and value. Each distinct value, or each bin, has a code. */
export class SortedColumns {
  readonly entries: Entries;
  /** A `COLUMN` record for each feature. */
  readonly columns: Uint32Array;
  /** Each code's value or, if the codes are bins, the cut above it. */
  readonly marks: Float64Array;
  readonly #binned: boolean;

  constructor(entries: Entries, columns: Uint32Array, marks: Float64Array, binned: boolean) {
    this.entries = entries;
    this.columns = columns;
    this.marks = marks;
    this.#binned = binned;
  }

  /** The number of codes. */
  get codeCount(): number {
    return this.marks.length;
  }

  /** One field of a feature's record. */
  field(feature: number, name: keyof typeof COLUMN): number {
    return this.columns[feature * COLUMN.size + COLUMN[name]];
  }

  /** The threshold that parts one of a feature's bins from a later one. */
  threshold(feature: number, bin: number, next = bin + 1): number {
    const first = this.field(feature, "firstCode");
    return this.#binned
      ? this.marks[first + bin]
      : thresholdBetween(this.marks[first + bin], this.marks[first + next]);
  }

  /** The last of a binned feature's bins that lies below one of its cuts. */
  lastBinBelow(feature: number, cut: number): number {
    const first = this.field(feature, "firstCode");
    return countAtMost(this.marks, cut, first + 1, first + this.field(feature, "bins") - 1);
  }

  /** Where each code's entries start, and the same entries row by row. */
  *index(engine: Engine, rowCount: number): Steps<EntryIndex> {
    const { rows, codes } = this.entries;
    const starts = new Uint32Array(this.codeCount + 1);
    yield* engine.slices(this.codeCount, 1 << 16, (begin, end) => {
      for (let code = begin, at = starts[begin]; code < end; starts[++code] = at) {
        while (at + 16 < codes.length && codes[at + 16] === code) at += 16;
        while (at < codes.length && codes[at] === code) at++;
      }
    });
    const byRow = {
      starts: new Uint32Array(rowCount + 1),
      codes: engine.allocate(Uint32Array, codes.length),
    };
    const none = new Float64Array(0);
    yield* engine.run("transpose", 4 * rows.length, starts, rows, none, byRow.starts, byRow.codes, none);
    return { starts, byRow };
  }
}

function* presentRuns(
  engine: Engine,
  { values: cells, rows: rowCount, count }: DenseColumns,
): Steps<ColumnRuns> {
  if (cells.length > MAX_SPARSE)
    throw new BoostwoodError(`Option "treeMethod" must be hist for more than ${MAX_SPARSE} cells.`);
  const starts = new Uint32Array(2 * count + 1);
  const rows = engine.allocate(Uint32Array, cells.length);
  const values = engine.allocate(Float64Array, cells.length);
  yield* engine.slices(count, 1, (feature) => {
    let size = starts[2 * feature];
    starts[2 * feature + 1] = size;
    for (let row = 0; row < rowCount; row++) {
      const value = cells[feature * rowCount + row];
      if (Number.isNaN(value)) continue;
      rows[size] = row;
      // Adding zero turns -0 into 0.
      values[size++] = value + 0;
    }
    starts[2 * feature + 2] = size;
  });
  return { starts, rows: rows.subarray(0, starts[2 * count]), values, absent: NaN };
}

/** Writes a sorted run's distinct values, each followed by its weight, and returns the part of `out` in use. */
function listDistinct(
  runs: ColumnRuns,
  run: number,
  weights: Float64Array,
  absentWeight: number,
  out: Float64Array,
): Float64Array {
  const { starts, rows, values } = runs;
  let size = 0;
  let pending = absentWeight > 0;
  for (let at = starts[run]; at <= starts[run + 1]; at++) {
    const ended = at === starts[run + 1];
    if (pending && (ended || values[at] > 0)) {
      out[size++] = 0;
      out[size++] = absentWeight;
      pending = false;
    }
    if (ended) break;
    if (size === 0 || out[size - 2] !== values[at]) {
      out[size++] = values[at];
      out[size++] = 0;
    }
    out[size - 1] += weightOf(weights, rows[at]);
  }
  return out.subarray(0, size);
}

/** Gives rising values their codes, from `firstCode` on. `marks` are cuts, or else the distinct values but the last. */
function codeRun(
  values: Float64Array,
  begin: number,
  end: number,
  marks: Float64Array,
  areCuts: boolean,
  firstCode: number,
  codes: Uint32Array,
): void {
  for (let at = begin, passed = 0; at < end; at++) {
    while (passed < marks.length && (areCuts ? marks[passed] <= values[at] : marks[passed] < values[at]))
      passed++;
    codes[at] = firstCode + passed;
  }
}

/** Sorts each feature's values and codes them: in up to `maxBins` bins, or without that each by itself. */
export function* sortFeatures(
  engine: Engine,
  inputs: DenseColumns | SparseFeatures,
  features: Feature[],
  weights: Float64Array,
  maxBins?: number,
): Steps<SortedColumns> {
  const runs =
    inputs instanceof SparseFeatures ? yield* inputs.byColumn(engine) : yield* presentRuns(engine, inputs);
  const { starts, rows, values } = runs;
  yield* engine.run("sortColumns", 15 * rows.length, starts, values.subarray(0, rows.length), rows);

  const codes = engine.allocate(Uint32Array, rows.length);
  const columns = new Uint32Array(features.length * COLUMN.size);
  const marks = new Float64Array(
    features.reduce((sum, { categories }) => sum + 2 + (categories?.length ?? 0), rows.length),
  );
  const scratch = new Float64Array(2 * inputs.rows + 2);
  const allWeight = totalWeight(inputs.rows, weights);
  let firstCode = 0;
  yield* engine.slices(features.length, 1, (feature) => {
    const [begin, middle, end] = [starts[2 * feature], starts[2 * feature + 1], starts[2 * feature + 2]];
    let absentWeight = 0;
    if (runs.absent === 0 && end - begin < inputs.rows) {
      absentWeight = allWeight;
      if (weights.length === 0) absentWeight -= end - begin;
      else for (let at = begin; at < end; at++) absentWeight -= weights[rows[at]];
      absentWeight = Math.max(absentWeight, Number.MIN_VALUE);
    }
    const { categories } = features[feature];
    const distinct = listDistinct(runs, 2 * feature + 1, weights, absentWeight, scratch);
    const cuts = maxBins && !categories ? chooseCuts(distinct, maxBins) : undefined;
    const bins = 1 + (cuts ? cuts.length + 1 : (categories?.length ?? distinct.length / 2));
    if (cuts) marks.set(cuts, firstCode + 1);
    else
      for (let bin = 1; bin < bins; bin++)
        marks[firstCode + bin] = categories ? bin - 1 : distinct[2 * bin - 2];

    const own = marks.subarray(firstCode + 1, firstCode + bins - 1);
    codes.fill(firstCode, begin, middle);
    codeRun(values, middle, end, own, cuts !== undefined, firstCode + 1, codes);
    const absentBin = absentWeight > 0 ? 1 + countAtMost(own, cuts ? 0 : -Number.MIN_VALUE) : 0;
    columns.set([firstCode, bins, absentBin, categories ? 1 : 0], feature * COLUMN.size);
    firstCode += bins;
  });
  return new SortedColumns({ rows, codes }, columns, marks.slice(0, firstCode), maxBins !== undefined);
}
