import { SparseFeatures } from "../data/sparse-features.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { BRANCH, type Branches, numbersOf, ROOT, SLOT, type Walk } from "../kernels/walk.ts";
import { cutRows } from "../storage/ranges.ts";
import { type DenseInputs, rowsPerCall, runBlocks } from "./block-runs.ts";
import { appendSet } from "./forest.ts";
import type { TreeView } from "./tree.ts";

const NO_SCORES = new Float64Array(0);
const NO_LEAVES = new Uint32Array(0);

/** What a level of a tree costs a row, in nanoseconds. Past the first nine, a tree's nodes are seldom in the cache. */
const LEVEL_COST = { any: 1.2, far: 12 };

function treeCost(splits: number, depth: number): number {
  const evenDepth = 32 - Math.clz32(splits);
  return LEVEL_COST.any * (1 + (evenDepth + depth) / 2) + LEVEL_COST.far * Math.max(0, evenDepth - 9);
}

/** Without `value`, a leaf's value is its number. */
type Shape = Omit<TreeView, "value"> & Partial<Pick<TreeView, "value">>;

/** Lays trees out, and lists the features that they test. */
export class BranchWriter {
  readonly used: number[] = [];
  readonly sets: number[] = [];
  readonly nodes: Uint32Array;
  readonly roots: Uint32Array;
  readonly #numbers: Float64Array;
  /** By feature, its place among the used ones. */
  readonly #columns: number[] = [];
  /** By a tree's own number for a node, where it lies and how deep. */
  readonly #places: Uint32Array;
  readonly #depths: Uint32Array;
  /** Where each list's set starts, without and with missing values. The splits of a statistic share a few lists. */
  readonly #starts = [new Map<number[], number>(), new Map<number[], number>()];
  #next = 0;

  constructor(trees: readonly Shape[]) {
    let [all, most] = [0, 0];
    for (const { left } of trees) {
      all += 2 * left.length + 1;
      most = Math.max(most, 2 * left.length + 1);
    }
    this.nodes = new Uint32Array(all * BRANCH.size);
    this.roots = new Uint32Array(trees.length * ROOT.size);
    this.#numbers = numbersOf(this.nodes);
    this.#places = new Uint32Array(most);
    this.#depths = new Uint32Array(most);
  }

  add({ output, feature, test, missingLeft, left, right, value }: Shape, index: number): void {
    const { nodes } = this;
    const numbers = this.#numbers;
    const columns = this.#columns;
    const places = this.#places;
    const depths = this.#depths;
    const splits = feature.length;
    const root = this.#next;
    places[0] = root;
    for (let split = 0; split < splits; split++) {
      const at = places[split];
      const child = root + 1 + 2 * split;
      places[left[split]] = child;
      places[right[split]] = child + 1;
      depths[left[split]] = depths[split] + 1;
      depths[right[split]] = depths[split] + 1;
      columns[feature[split]] ??= this.used.push(feature[split]) - 1;
      const own = test[split];
      let slot = 2 * columns[feature[split]];
      if (typeof own === "number") {
        slot += missingLeft[split] ? SLOT.missingLeft : SLOT.missingRight;
        numbers[2 * at] = own;
      } else {
        slot += SLOT.set;
        numbers[2 * at] = this.#setOf(own, Boolean(missingLeft[split]));
      }
      nodes[at * BRANCH.size + BRANCH.slot] = slot;
      nodes[at * BRANCH.size + BRANCH.child] = child;
    }
    let depth = 0;
    for (let leaf = 0; leaf <= splits; leaf++) {
      const at = places[splits + leaf];
      numbers[2 * at] = value ? value[leaf] : leaf;
      nodes[at * BRANCH.size + BRANCH.child] = at;
      depth = Math.max(depth, depths[splits + leaf]);
    }
    this.roots[index * ROOT.size + ROOT.node] = root;
    this.roots[index * ROOT.size + ROOT.depth] = depth;
    this.roots[index * ROOT.size + ROOT.output] = output;
    this.#next += 2 * splits + 1;
  }

  /** Where a node of the last tree lies. */
  placeOf(node: number): number {
    return this.#places[node];
  }

  #setOf(places: number[], missingLeft: boolean): number {
    const { sets } = this;
    let start = this.#starts[Number(missingLeft)].get(places);
    if (start !== undefined) return start;
    start = sets.push(0) - 1;
    sets[start] = appendSet(sets, places, missingLeft);
    this.#starts[Number(missingLeft)].set(places, start);
    return start;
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
    const writer = new BranchWriter(trees);
    for (let index = 0; index < trees.length; index++) {
      writer.add(trees[index], index);
      this.rowCost += treeCost(trees[index].feature.length, writer.roots[index * ROOT.size + ROOT.depth]);
    }
    const { nodes, roots, sets, used } = writer;
    this.used = new Uint32Array(used);
    this.#trees = { nodes, roots, sets: new Uint32Array(sets) };
    this.#treeCount = trees.length;
  }

  /** Adds the trees' values to the scores of one row, which has a value for each feature. */
  addRow(engine: Engine, values: Float64Array, scores: Float64Array): void {
    const { used } = this;
    const { nodes, roots, sets } = this.#trees;
    this.#cells ??= new Float64Array(used.length);
    const cells = this.#cells;
    for (let column = 0; column < used.length; column++) cells[column] = values[used[column]];
    engine.call("walkRow", cells, nodes, roots, sets, scores);
  }

  /** Adds the trees' values to scores that are stored output by output. */
  addTrees(engine: Engine, inputs: DenseInputs | SparseFeatures, scores: Float64Array): Steps<void> {
    return this.#walk(engine, inputs, scores, NO_LEAVES);
  }

  /** Writes each row's leaf in every tree, row by row. The trees must have come without values. */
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
    const { nodes, roots, sets } = this.#trees;
    const from = (row: number): Walk => ({
      nodes,
      roots,
      sets,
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
