import { type DenseColumns, FeatureBlocks } from "../data/blocks.ts";
import type { Matrix } from "../data/tables.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Block, FloatArray } from "../kernels/layouts.ts";

/** Every feature's values for some rows. A matrix has a column for each, and stays as it is while it is read. */
export type DenseInputs = FeatureBlocks | DenseColumns | Matrix;

/** Runs a kernel on a block that starts at `firstRow`, and that should take about `cost` nanoseconds. */
export type BlockRun = (block: Block, firstRow: number, cost: number) => Steps<unknown>;

/** The rows for one call: few enough that a signal is soon heard and that a twin soon frees the event loop. */
export function rowsPerCall({ backend, threads }: Engine, rowCost: number): number {
  const [nanoseconds, run] = backend.start ? [2e7, 512 * threads] : [3e5, 32];
  return run * Math.ceil((nanoseconds * threads) / rowCost / run);
}

function* runFeatureBlocks(
  engine: Engine,
  blocks: FeatureBlocks,
  rowCost: number,
  run: BlockRun,
): Steps<void> {
  const most = rowsPerCall(engine, rowCost);
  // The caller could free its memory under a kernel on another thread.
  const copies =
    blocks.inPlace &&
    blocks.readers[0].column?.borrowed &&
    engine.defers(Math.min(most, blocks.rows) * rowCost);
  const step = blocks.inPlace && !copies ? most : Math.min(most, blocks.blockRows);
  let spare: FloatArray | undefined;
  for (let firstRow = 0; firstRow < blocks.rows; firstRow += step) {
    const block = blocks.block(firstRow, step);
    if (copies) {
      const end = block.starts.reduce((a, b) => Math.max(a, b)) + (block.rows - 1) * block.stride + 1;
      if (spare) spare.set(block.values.subarray(0, end));
      else spare = block.values.slice(0, end);
      block.values = spare;
    }
    yield* run(block, firstRow, block.rows * rowCost);
  }
}

/** Hands `run` all the rows of the `used` features, a block at a time. */
export function* runBlocks(
  engine: Engine,
  inputs: DenseInputs,
  used: Uint32Array,
  rowCost: number,
  run: BlockRun,
): Steps<void> {
  if (inputs instanceof FeatureBlocks)
    return yield* runFeatureBlocks(engine, inputs.pick([...used]), rowCost, run);
  const [values, starts, stride] =
    "data" in inputs
      ? [inputs.data, used, inputs.columns]
      : [inputs.values, used.map((feature) => feature * inputs.rows), 1];
  const step = rowsPerCall(engine, rowCost);
  for (let firstRow = 0; firstRow < inputs.rows; firstRow += step) {
    const rows = Math.min(step, inputs.rows - firstRow);
    yield* run(
      { values: values.subarray(firstRow * stride), starts, stride, rows },
      firstRow,
      rows * rowCost,
    );
  }
}
