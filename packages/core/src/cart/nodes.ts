import { type Bag, CART_NODE } from "../kernels/cart.ts";
import { hash } from "../numeric/random.ts";

/** What one tree learns from: a target and a weight for each row of the table, and the key of its random choices. */
export interface Draw {
  targets: Float64Array;
  weights: Float64Array;
  key: number;
}

/** Each takes 16 bytes. With more, every node sorts its own. */
const MOST_KEPT_CELLS = 2 ** 25;

/** The nodes of some trees that grow together, as records. The roots come first, and a node's children lie side by side. */
export class CartNodes {
  readonly bag: Bag;
  records: Float64Array;
  count = 0;
  /** The weight of each tree's rows. */
  readonly masses: number[] = [];

  /**
   * It keeps the sorted cells of `keptWidth` features, if there is room. It takes over the memory of `earlier` nodes, because fresh
   * memory would cost a tenth of a forest's time.
   */
  constructor(draws: Draw[], minWeightShare: number, keptWidth: number, earlier?: CartNodes) {
    const most = draws.length * draws[0].weights.length;
    const kept = most * keptWidth <= MOST_KEPT_CELLS ? 4 * most * keptWidth : 0;
    this.bag =
      earlier?.bag.rows.length === most && earlier.bag.sorted.length === kept
        ? earlier.bag
        : {
            rows: new Uint32Array(most),
            targets: new Float64Array(most),
            weights: new Float64Array(most),
            sorted: new Uint32Array(kept),
          };
    this.records = earlier?.records ?? new Float64Array(0);
    this.#reserve(draws.length);
    const { rows, targets, weights } = this.bag;
    let size = 0;
    for (const [tree, draw] of draws.entries()) {
      const begin = size;
      let mass = 0;
      for (let row = 0; row < draw.weights.length; row++) {
        // Written and perhaps overwritten, because a branch on a bootstrap's weights would be mispredicted.
        rows[size] = row;
        targets[size] = draw.targets[row];
        weights[size] = draw.weights[row];
        mass += draw.weights[row];
        size += Number(draw.weights[row] > 0);
      }
      this.masses.push(mass);
      this.#add(begin, size, draw.key, Math.max(Number.MIN_VALUE, minWeightShare * mass), 0, tree);
    }
  }

  /** How many rows a node holds. */
  rowsOf(node: number): number {
    const at = node * CART_NODE.size;
    return this.records[at + CART_NODE.end] - this.records[at + CART_NODE.begin];
  }

  /** Gives each of some divided nodes its children. */
  addChildren(parents: Uint32Array): void {
    this.#reserve(2 * parents.length);
    const { records } = this;
    for (const parent of parents) {
      const at = parent * CART_NODE.size;
      const middle = records[at + CART_NODE.middle];
      records[at + CART_NODE.child] = this.count;
      for (let side = 0; side < 2; side++) {
        this.#add(
          side === 0 ? records[at + CART_NODE.begin] : middle,
          side === 0 ? middle : records[at + CART_NODE.end],
          hash(records[at + CART_NODE.key], side),
          records[at + CART_NODE.minWeight],
          records[at + CART_NODE.depth] + 1,
          records[at + CART_NODE.tree],
        );
      }
    }
  }

  #reserve(more: number): void {
    const needed = (this.count + more) * CART_NODE.size;
    if (needed <= this.records.length) return;
    const larger = new Float64Array(2 * needed);
    larger.set(this.records.subarray(0, this.count * CART_NODE.size));
    this.records = larger;
  }

  #add(begin: number, end: number, key: number, minWeight: number, depth: number, tree: number): void {
    const { records } = this;
    const at = this.count++ * CART_NODE.size;
    records[at + CART_NODE.begin] = begin;
    records[at + CART_NODE.end] = end;
    records[at + CART_NODE.key] = key;
    records[at + CART_NODE.minWeight] = minWeight;
    records[at + CART_NODE.depth] = depth;
    records[at + CART_NODE.tree] = tree;
    records[at + CART_NODE.child] = 0;
  }
}
