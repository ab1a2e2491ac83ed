import { blockOf, FeatureBlocks } from "../data/blocks.ts";
import type { Inputs, OwnInputs } from "../data/inputs.ts";
import { SparseFeatures } from "../data/sparse-features.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Walk } from "../kernels/walk.ts";
import { cutRows } from "../storage/ranges.ts";
import { encodeForest, leafValues } from "./forest.ts";
import type { TreeShape } from "./tree.ts";

const NO_SCORES = new Float64Array(0);
const NO_LEAVES = new Uint32Array(0);

/** Trees compiled to compare values with thresholds. It needs no bins, so it takes any tree and any table. */
export class Walker {
  /** The features that some tree tests. */
  readonly #used: number[] = [];
  readonly #trees: Pick<Walk, "forest" | "thresholds" | "values">;
  readonly #treeCount: number;

  constructor(trees: readonly (TreeShape & { value?: number[] })[]) {
    const places = new Map<number, number>();
    const thresholds: number[] = [];
    const plane = (feature: number) => {
      if (!places.has(feature)) places.set(feature, this.#used.push(feature) - 1);
      return places.get(feature) as number;
    };
    const forest = encodeForest(
      { plane, wide: () => false, operand: (_, threshold) => thresholds.push(threshold) - 1 },
      trees,
    );
    this.#trees = {
      forest,
      thresholds: new Float64Array(thresholds),
      values: leafValues(trees.map(({ value = [] }) => ({ value }))),
    };
    this.#treeCount = trees.length;
  }

  /** Adds the trees' values to scores that are stored output by output. */
  addTrees(engine: Engine, inputs: Inputs | OwnInputs, scores: Float64Array): Steps<void> {
    return this.#walk(engine, inputs, scores, NO_LEAVES);
  }

  /** Writes each row's leaf in every tree, row by row. */
  findLeaves(engine: Engine, inputs: Inputs | OwnInputs, leaves: Uint32Array): Steps<void> {
    return this.#walk(engine, inputs, NO_SCORES, leaves);
  }

  *#walk(engine: Engine, inputs: Inputs | OwnInputs, scores: Float64Array, leaves: Uint32Array): Steps<void> {
    const used = this.#used;
    const { rows } = inputs;
    const rowCost = 15 * this.#treeCount;
    const from = (row: number): Walk => ({
      ...this.#trees,
      scores: scores.subarray(row),
      stride: rows,
      leaves: leaves.subarray(row * this.#treeCount),
    });
    if (this.#treeCount === 0 || rows === 0) return;
    const ranges = cutRows(rows, Math.max(1024, engine.backend.pageCells / 16));
    if (inputs instanceof FeatureBlocks) {
      const blocks = inputs.pick(used);
      // These may be the caller's memory, so they are read inline, in calls of a few milliseconds.
      const step = Math.ceil((3e6 * engine.threads) / rowCost);
      for (let firstRow = 0; firstRow < rows; firstRow += blocks.blockRows) {
        for (let done = 0; done < Math.min(blocks.blockRows, rows - firstRow); done += step) {
          const block = blocks.block(firstRow + done, Math.min(step, blocks.blockRows - done));
          engine.call("walkBlock", block, from(firstRow + done));
          yield* engine.pause();
        }
      }
    } else if (inputs instanceof SparseFeatures) {
      const places = new Uint32Array(inputs.count);
      for (const [place, feature] of used.entries()) places[feature] = place + 1;
      for (const [begin, end] of ranges) {
        const table = { ...inputs.table, starts: inputs.table.starts.subarray(begin, end + 1) };
        yield* engine.run(
          "walkSparse",
          (end - begin) * rowCost + table.columns.length,
          table,
          places,
          used.length,
          from(begin),
        );
      }
    } else {
      for (const [begin, end] of ranges)
        yield* engine.run(
          "walkBlock",
          (end - begin) * rowCost,
          blockOf(inputs, used, begin, end),
          from(begin),
        );
    }
  }
}
