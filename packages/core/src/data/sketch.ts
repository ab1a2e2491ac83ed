import type { Engine, Steps } from "../kernels/engine.ts";
import type { Summaries } from "../kernels/sketch.ts";
import type { FeatureBlocks } from "./blocks.ts";

/** The entries in a column's summary. Each level of merging adds `1 / (CAPACITY - 1)` of rank error. */
export const SUMMARY_CAPACITY = 2048;

/** Summarises every column, merging the blocks' summaries in a binary tree that only their number decides. */
export function* sketchColumns(
  engine: Engine,
  blocks: FeatureBlocks,
  weights: Float64Array,
): Steps<{ summaries: Summaries; hasMissing: Uint8Array }> {
  const columns = blocks.readers.length;
  const capacity = Math.min(SUMMARY_CAPACITY, blocks.rows);
  const hasMissing = new Uint8Array(columns);
  const spare: Summaries[] = [];
  const blank = () =>
    spare.pop() ?? {
      entries: new Float64Array(2 * capacity * columns),
      sizes: new Uint32Array(columns),
      capacity,
    };

  function* summarizeRange(firstRow: number, span: number): Steps<Summaries> {
    if (span === blocks.blockRows) {
      yield* engine.pause();
      const out = blank();
      engine.call(
        "summarize",
        blocks.block(firstRow),
        weights.subarray(firstRow, firstRow + span),
        out,
        hasMissing,
      );
      return out;
    }
    const first = yield* summarizeRange(firstRow, span / 2);
    if (firstRow + span / 2 >= blocks.rows) return first;
    const second = yield* summarizeRange(firstRow + span / 2, span / 2);
    const out = blank();
    yield* engine.run("mergeSummaries", 15 * capacity * columns, first, second, out);
    spare.push(first, second);
    return out;
  }

  let span = blocks.blockRows;
  while (span < blocks.rows) span *= 2;
  return { summaries: yield* summarizeRange(0, span), hasMissing };
}
