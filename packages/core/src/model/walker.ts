import { SparseFeatures } from "../data/sparse-features.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { RULE_KIND } from "../kernels/layouts.ts";
import { BRANCH, type Branches, ROOT, type Walk } from "../kernels/walk.ts";
import { cutRows } from "../storage/ranges.ts";
import { type DenseInputs, rowsPerCall, runBlocks } from "./block-runs.ts";
import { appendSet } from "./forest.ts";
import type { TreeShape } from "./tree.ts";

const NO_SCORES = new Float64Array(0);
const NO_LEAVES = new Uint32Array(0);

/** What one level of one tree costs a row, in nanoseconds. */
const LEVEL_COST = 1.6;

type Shape = TreeShape & { value?: number[] };

/** Lays trees out, and lists the features that they test. */
class BranchWriter {
  readonly used: number[] = [];
  readonly sets: number[] = [];
  readonly branches: Uint32Array;
  readonly roots: Uint32Array;
  readonly numbers: Float64Array;
  /** By feature, its place among the used ones. */
  readonly #columns: number[] = [];
  #split = 0;
  #leaf: number;

  constructor(splits: number, trees: number) {
    this.branches = new Uint32Array(splits * BRANCH.size);
    this.roots = new Uint32Array(trees * ROOT.size);
    this.numbers = new Float64Array(2 * splits + trees);
    this.#leaf = splits;
  }

  add({ output, feature, test, missingLeft, left, right, value }: Shape, index: number): void {
    const { branches, numbers, sets } = this;
    const columns = this.#columns;
    const splits = feature.length;
    const first = this.#split;
    const leafShift = this.#leaf - splits;
    this.roots[index * ROOT.size + ROOT.node] = splits > 0 ? first : this.#leaf;
    this.roots[index * ROOT.size + ROOT.firstLeaf] = this.#leaf;
    this.roots[index * ROOT.size + ROOT.output] = output;
    for (let split = 0; split < splits; split++) {
      const at = (first + split) * BRANCH.size;
      const own = test[split];
      columns[feature[split]] ??= this.used.push(feature[split]) - 1;
      branches[at + BRANCH.column] = columns[feature[split]];
      branches[at + BRANCH.left] = left[split] + (left[split] < splits ? first : leafShift);
      branches[at + BRANCH.right] = right[split] + (right[split] < splits ? first : leafShift);
      if (typeof own === "number") {
        branches[at + BRANCH.kind] = missingLeft[split] ? RULE_KIND.missingLeft : RULE_KIND.missingRight;
        numbers[first + split] = own;
      } else {
        const start = sets.push(0) - 1;
        branches[at + BRANCH.kind] = RULE_KIND.set + start;
        sets[start] = appendSet(sets, own, missingLeft[split]);
      }
    }
    if (value) numbers.set(value, this.#leaf);
    this.#split += splits;
    this.#leaf += splits + 1;
  }
}

/** Trees compiled to follow each row's own path. It is quick to make, and takes any tree and any table. */
export class Walker {
  /** The features that some tree tests. */
  readonly used: Uint32Array;
  /** Roughly what a row costs, in nanoseconds. */
  readonly rowCost: number = 1;
  readonly #trees: Branches;
  readonly #treeCount: number;
  #cells?: Float64Array;

  constructor(trees: readonly Shape[]) {
    const writer = new BranchWriter(
      trees.reduce((splits, { feature }) => splits + feature.length, 0),
      trees.length,
    );
    for (let index = 0; index < trees.length; index++) {
      writer.add(trees[index], index);
      this.rowCost += LEVEL_COST * (33 - Math.clz32(trees[index].feature.length));
    }
    const { branches, roots, numbers, sets, used } = writer;
    this.used = new Uint32Array(used);
    this.#trees = { branches, roots, numbers, sets: new Uint32Array(sets) };
    this.#treeCount = trees.length;
  }

  /** Adds the trees' values to the scores of one row, which has a value for each feature. */
  addRow(engine: Engine, values: Float64Array, scores: Float64Array): void {
    const { used } = this;
    const { branches, roots, sets, numbers } = this.#trees;
    this.#cells ??= new Float64Array(used.length);
    const cells = this.#cells;
    for (let column = 0; column < used.length; column++) cells[column] = values[used[column]];
    engine.call("walkRow", cells, branches, roots, sets, numbers, scores);
  }

  /** Adds the trees' values to scores that are stored output by output. */
  addTrees(engine: Engine, inputs: DenseInputs | SparseFeatures, scores: Float64Array): Steps<void> {
    return this.#walk(engine, inputs, scores, NO_LEAVES);
  }

  /** Writes each row's leaf in every tree, row by row. */
  findLeaves(engine: Engine, inputs: DenseInputs | SparseFeatures, leaves: Uint32Array): Steps<void> {
    return this.#walk(engine, inputs, NO_SCORES, leaves);
  }

  *#walk(
    engine: Engine,
    inputs: DenseInputs | SparseFeatures,
    scores: Float64Array,
    leaves: Uint32Array,
  ): Steps<void> {
    const { used, rowCost } = this;
    const { branches, roots, sets, numbers } = this.#trees;
    const from = (row: number): Walk => ({
      branches,
      roots,
      sets,
      numbers,
      scores: scores.subarray(row),
      stride: inputs.rows,
      leaves: leaves.subarray(row * this.#treeCount),
    });
    if (this.#treeCount === 0) return;
    if (!(inputs instanceof SparseFeatures))
      return yield* runBlocks(engine, inputs, used, rowCost, (block, firstRow, cost) =>
        engine.run("walkBlock", cost, block, from(firstRow)),
      );
    const places = new Uint32Array(inputs.count);
    for (const [place, feature] of used.entries()) places[feature] = place + 1;
    const cost = rowCost + inputs.table.columns.length / inputs.rows;
    for (const [begin, end] of cutRows(inputs.rows, rowsPerCall(engine, cost))) {
      const table = { ...inputs.table, starts: inputs.table.starts.subarray(begin, end + 1) };
      yield* engine.run("walkSparse", (end - begin) * cost, table, places, used.length, from(begin));
    }
  }
}
