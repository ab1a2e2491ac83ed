import type { Engine, Steps } from "../kernels/engine.ts";
import type { Summaries } from "../kernels/sketch.ts";
import { Share } from "../storage/share.ts";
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

/** The largest parts of the tree of merges whose rows are all on one rank. */
function listSubtrees(share: Share, firstRow: number, span: number): [firstRow: number, span: number][] {
  if (firstRow >= share.rows) return [];
  if (share.ownerOf(firstRow) === share.ownerOf(Math.min(share.rows, firstRow + span) - 1))
    return [[firstRow, span]];
  return [firstRow, firstRow + span / 2].flatMap((first) => listSubtrees(share, first, span / 2));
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
  share = Share.alone(table.rows),
): Steps<Result[]> {
  const { rows, blockRows, readers } = table;
  const capacity = Math.min(entries, rows);
  const { cluster } = share;
  const [step] = cluster.least(
    Math.min(readers.length, engine.threads * Math.ceil(CELLS_PER_CALL / Math.max(blockRows, capacity))),
  );
  /** The summaries of the ranks' own subtrees. */
  const made = new Map<string, Summaries>();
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
    const known = made.get(`${firstRow},${span}`);
    if (known) return known;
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
      engine.onProgress?.({
        phase: "sketching",
        done,
        total: (share.own[1] - share.own[0]) * readers.length,
      });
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
  const subtrees = listSubtrees(share, 0, span);
  const results: Result[] = [];
  for (let first = 0; first < readers.length; first += step) {
    const blocks = table.pick(
      [...readers.slice(first, first + step).keys()].map((at) => first + at),
      blockRows,
    );
    const hasMissing = new Uint8Array(blocks.readers.length);
    made.clear();
    for (const subtree of subtrees)
      if (share.holds(subtree[0]))
        made.set(String(subtree), yield* summarize(blocks, hasMissing, ...subtree));
    for (const subtree of subtrees) {
      const [owner, own] = [share.ownerOf(subtree[0]), made.get(String(subtree)) as Summaries];
      made.set(String(subtree), {
        entries: cluster.arrayFrom<Float64Array>(owner, Float64Array, () => own.entries),
        sizes: cluster.arrayFrom<Uint32Array>(owner, Uint32Array, () => own.sizes),
        capacity,
      });
    }
    const summaries = yield* summarize(blocks, hasMissing, 0, span);
    const missing = cluster.any(hasMissing);
    for (const [at, size] of summaries.sizes.entries()) {
      const own = summaries.entries.subarray(2 * at * capacity, 2 * (at * capacity + size));
      results.push(digest({ entries: own, hasMissing: missing[at] }, first + at));
    }
    spare.push(summaries.entries);
  }
  return results;
}
