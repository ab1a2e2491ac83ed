import type { Engine, Steps } from "../kernels/engine.ts";
import type { Summaries } from "../kernels/sketch.ts";
import { read, type Values } from "../storage/values.ts";
import type { FeatureBlocks } from "./blocks.ts";

/** The fewest entries in a column's summary. Each level of merging adds `1 / (CAPACITY - 1)` of rank error. */
export const SUMMARY_CAPACITY = 2048;

/** Blocks may be the caller's memory, so they are read inline, in calls of a few milliseconds. */
const CELLS_PER_CALL = 1 << 16;

/** What the sketch has learned about one column. */
export interface ColumnSketch {
  /** Rising values, each followed by the weight that it stands for. */
  entries: Float64Array;
  hasMissing: boolean;
}

/**
 * Summarises the columns a few at a time, and returns what `digest` makes of each. The blocks' summaries
 * are merged in a binary tree that only their number decides.
 */
export function* sketchColumns<Result>(
  engine: Engine,
  table: FeatureBlocks,
  weights: Values,
  digest: (sketch: ColumnSketch, column: number) => Result,
  entries = SUMMARY_CAPACITY,
): Steps<Result[]> {
  const { rows, blockRows, readers } = table;
  const capacity = Math.min(entries, rows);
  const step = Math.min(
    readers.length,
    engine.threads * Math.ceil(CELLS_PER_CALL / Math.max(blockRows, capacity)),
  );
  const spare: Float64Array[] = [];
  let done = 0;
  const blank = (columns: number) => ({
    entries: spare.pop() ?? new Float64Array(2 * capacity * step),
    sizes: new Uint32Array(columns),
    capacity,
  });

  function* summarize(
    blocks: FeatureBlocks,
    hasMissing: Uint8Array,
    firstRow: number,
    span: number,
  ): Steps<Summaries> {
    if (span === blockRows) {
      yield* engine.pause();
      const out = blank(hasMissing.length);
      engine.call(
        "summarize",
        blocks.block(firstRow),
        read(weights, [firstRow, Math.min(rows, firstRow + span)]),
        out,
        hasMissing,
      );
      done += hasMissing.length * Math.min(span, rows - firstRow);
      engine.onProgress?.({ phase: "sketching", done, total: rows * readers.length });
      return out;
    }
    const first = yield* summarize(blocks, hasMissing, firstRow, span / 2);
    if (firstRow + span / 2 >= rows) return first;
    const second = yield* summarize(blocks, hasMissing, firstRow + span / 2, span / 2);
    const out = blank(hasMissing.length);
    yield* engine.run("mergeSummaries", 15 * capacity * step, first, second, out);
    spare.push(first.entries, second.entries);
    return out;
  }

  let span = blockRows;
  while (span < rows) span *= 2;
  const results: Result[] = [];
  for (let first = 0; first < readers.length; first += step) {
    const blocks = table.pick(
      [...readers.slice(first, first + step).keys()].map((at) => first + at),
      blockRows,
    );
    const hasMissing = new Uint8Array(blocks.readers.length);
    const summaries = yield* summarize(blocks, hasMissing, 0, span);
    for (const [at, size] of summaries.sizes.entries()) {
      const own = summaries.entries.subarray(2 * at * capacity, 2 * (at * capacity + size));
      results.push(digest({ entries: own, hasMissing: hasMissing[at] === 1 }, first + at));
    }
    spare.push(summaries.entries);
  }
  return results;
}
