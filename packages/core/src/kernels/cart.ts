// Exact splits for classification and regression trees. Unlike the booster's search, it sorts only the features that
// a node draws, and takes any number of classes.

import { hash, randomBelow, randomShare } from "../numeric/random.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { CRITERION, type CutLimits, Side } from "./impurity.ts";
import { COLUMN } from "./layouts.ts";
import { MISSING } from "./split-scan.ts";

/** A table whose cells are codes, which rise with their feature and then their value. A feature's first code is for missing values. */
export interface Ranks {
  /** Row by row. */
  codes: Uint32Array;
  /** For a sparse table, where each row's codes start, and the feature of each. Both are empty for a dense one. */
  starts: Uint32Array;
  features: Uint32Array;
  /** A `COLUMN` record for each feature. */
  columns: Uint32Array;
  /** Each code's value. */
  marks: Float64Array;
}

/** The rows that some trees learn from, each with its target and a positive weight. A node is a range of them. */
export interface Bag {
  rows: Uint32Array;
  targets: Float64Array;
  weights: Float64Array;
  /**
   * Unless it is empty, each node's cells in the order of their codes, so that only a root sorts them. It has an item and a code for
   * every cell of the rows, twice: for even depths and for odd ones. A search must then try all the features of a dense table.
   */
  sorted: Uint32Array;
}

/**
 * The fields of a node's record. A search reads the first four and `depth`, and writes the six from `gain`: `code` is the last that goes left,
 * and `operand` the first that goes right, or else a random threshold. Dividing writes `middle`. The rest are the caller's.
 */
export const CART_NODE = {
  begin: 0,
  end: 1,
  key: 2,
  minWeight: 3,
  gain: 4,
  feature: 5,
  code: 6,
  operand: 7,
  missing: 8,
  middle: 9,
  depth: 10,
  tree: 11,
  child: 12,
  size: 13,
} as const;

/** The streams of a node's key. The first two are its children's. */
const STREAM = { draws: 2, ties: 3, thresholds: 4, sides: 5 };

interface Cut {
  score: number;
  code: number;
  operand: number;
  missing: number;
}

/** One feature's cells in a node: their codes, and the items that have them. */
interface Cells {
  codes: number[];
  items: number[];
}

function field({ columns }: Ranks, feature: number, name: keyof typeof COLUMN): number {
  return columns[feature * COLUMN.size + COLUMN[name]];
}

function widthOf({ columns }: Ranks): number {
  return columns.length / COLUMN.size;
}

function absentCode(ranks: Ranks, feature: number): number {
  return field(ranks, feature, "firstCode") + field(ranks, feature, "absentBin");
}

/** The part of `sorted` that holds one feature of a range of rows. */
function keptCells(
  { rows, sorted }: Bag,
  depth: number,
  [begin, end]: Iterable<number>,
  width: number,
  feature: number,
): Uint32Array {
  const first = ((depth % 2) * rows.length + begin) * width + feature * (end - begin);
  return sorted.subarray(2 * first, 2 * (first + end - begin));
}

/** The rows of one node as items. Those that a sparse column leaves out are pooled in one more item for each lane. */
class NodeSearch {
  readonly #ranks: Ranks;
  readonly #limits: CutLimits;
  readonly #rows: Uint32Array;
  readonly #key: number;
  readonly #minWeight: number;
  readonly #weights: Float64Array;
  readonly #values: Float64Array;
  readonly #counts: Uint32Array;
  readonly #sides: Side[];
  readonly #kept?: (feature: number) => Uint32Array;
  readonly #isRoot: boolean;
  readonly whole: Side;
  readonly isPure: boolean;

  constructor(ranks: Ranks, bag: Bag, node: Float64Array, limits: CutLimits, sides: Side[]) {
    const [begin, end, key, minWeight] = node;
    const size = end - begin;
    const targets = bag.targets.subarray(begin, end);
    this.#ranks = ranks;
    this.#limits = limits;
    this.#rows = bag.rows.subarray(begin, end);
    this.#key = key;
    this.#minWeight = minWeight;
    this.#sides = sides;
    this.#isRoot = node[CART_NODE.depth] === 0;
    if (bag.sorted.length > 0)
      this.#kept = (feature) => keptCells(bag, node[CART_NODE.depth], node, widthOf(ranks), feature);
    this.#weights = new Float64Array(size + limits.lanes);
    this.#values = new Float64Array(size + limits.lanes);
    this.#counts = new Uint32Array(size + limits.lanes).fill(1);
    this.whole = sides[2].clear();
    const forClasses = limits.criterion >= CRITERION.gini;
    // Measured from one of them, targets near 1e9 keep their differences.
    const origin = limits.criterion === CRITERION.squared ? targets[0] : 0;
    let squares = 0;
    for (let item = 0; item < size; item++) {
      const weight = bag.weights[begin + item];
      const value = forClasses ? targets[item] : weight * (targets[item] - origin);
      this.#weights[item] = weight;
      this.#values[item] = value;
      this.whole.add(weight, value, 1);
      squares += value * (targets[item] - origin);
    }
    const { weight } = this.whole;
    const ceiling = [squares, Infinity, weight, 0][limits.criterion];
    this.isPure =
      targets.every((target) => target === targets[0]) ||
      (limits.leastImpurity > 0 && ceiling - this.whole.score() <= limits.leastImpurity * weight);
  }

  /** The cells of each of some features, or of all. A sparse table lists only those that it stores any of. */
  gather(wanted?: Set<number>): Map<number, Cells> {
    const { codes, starts, features } = this.#ranks;
    const rows = this.#rows;
    const found = new Map<number, Cells>();
    if (starts.length === 0) {
      for (const feature of wanted ?? Array(widthOf(this.#ranks)).keys())
        found.set(feature, this.#dense(feature));
      return found;
    }
    for (let item = 0; item < rows.length; item++) {
      for (let at = starts[rows[item]]; at < starts[rows[item] + 1]; at++) {
        if (wanted && !wanted.has(features[at])) continue;
        const cells = found.get(features[at]) ?? { codes: [], items: [] };
        found.set(features[at], cells);
        cells.codes.push(codes[at]);
        cells.items.push(item);
      }
    }
    return found;
  }

  /** Whether a feature has several values in the node. */
  varies({ codes }: Cells): boolean {
    return codes.length < this.#rows.length || codes.some((code) => code !== codes[0]);
  }

  /** A feature's best cut. It must vary. */
  cut(feature: number, stored: Cells): Cut {
    const isWhole = stored.codes.length === this.#rows.length;
    const cells = isWhole ? stored : this.#withAbsent(feature, sortCells(stored));
    if (this.#limits.randomized) return this.#cutAtRandom(feature, cells);
    const { codes, items } = isWhole ? sortCells(cells) : cells;
    const missing = countAtMost(codes, field(this.#ranks, feature, "firstCode"));
    const first = this.#scan({ codes, items }, codes.length, missing > 0 ? MISSING.left : MISSING.noneSeen);
    if (missing === 0) return first;
    const turned = (list: number[]) => [...list.slice(missing), ...list.slice(0, missing)];
    const second = this.#scan(
      { codes: turned(codes), items: turned(items) },
      codes.length - missing,
      MISSING.right,
    );
    return second.score >= first.score ? second : first;
  }

  #dense(feature: number): Cells {
    const [kept, width] = [this.#kept?.(feature), widthOf(this.#ranks)];
    const items = [...this.#rows.keys()];
    if (kept && !this.#isRoot)
      return { codes: items.map((at) => kept[2 * at + 1]), items: items.map((at) => kept[2 * at]) };
    const cells = {
      codes: items.map((item) => this.#ranks.codes[this.#rows[item] * width + feature]),
      items,
    };
    if (!kept) return cells;
    const sorted = sortCells(cells);
    kept.set(sorted.items.flatMap((item, at) => [item, sorted.codes[at]]));
    return sorted;
  }

  #add(side: Side, item: number): void {
    side.add(this.#weights[item], this.#values[item], this.#counts[item]);
  }

  #scoreOf(side: Side): number {
    return side.scoreWithin(this.#limits.minRows, this.#minWeight);
  }

  #withAbsent(feature: number, { codes, items }: Cells): Cells {
    const { whole } = this;
    const present = this.#sides[0].clear();
    for (const item of items) this.#add(present, item);
    const forClasses = this.#limits.criterion >= CRITERION.gini;
    const pooled = Array.from(whole.lanes, (sum, lane) => {
      const item = whole.rows + lane;
      const rest = sum - present.lanes[lane];
      this.#weights[item] = Math.max(0, forClasses ? rest : whole.weight - present.weight);
      this.#values[item] = forClasses ? lane : rest;
      this.#counts[item] = lane === 0 ? whole.rows - present.rows : 0;
      return item;
    });
    const code = absentCode(this.#ranks, feature);
    const at = countAtMost(codes, code);
    return {
      codes: [...codes.slice(0, at), ...pooled.map(() => code), ...codes.slice(at)],
      items: [...items.slice(0, at), ...pooled, ...items.slice(at)],
    };
  }

  /** Tries each change of code among the first `cuttable` items. Each side is summed from its own end, so that nothing cancels. */
  #scan({ codes, items }: Cells, cuttable: number, missing: number): Cut {
    const side = this.#sides[0].clear();
    const lefts = items.map((item) => {
      this.#add(side, item);
      return this.#scoreOf(side);
    });
    const best = { score: -Infinity, code: 0, operand: 0, missing };
    side.clear();
    for (let at = items.length - 1; at > 0; at--) {
      this.#add(side, items[at]);
      if (at >= cuttable || codes[at - 1] === codes[at]) continue;
      const score = lefts[at - 1] + this.#scoreOf(side);
      if (score >= best.score) [best.score, best.code, best.operand] = [score, codes[at - 1], codes[at]];
    }
    return best;
  }

  #cutAtRandom(feature: number, { codes, items }: Cells): Cut {
    const { marks } = this.#ranks;
    const none = field(this.#ranks, feature, "firstCode");
    const present = codes.filter((code) => code !== none);
    const [low, high] = [present.reduce((a, b) => Math.min(a, b)), present.reduce((a, b) => Math.max(a, b))];
    const share = randomShare(hash(this.#key, STREAM.thresholds), feature);
    const drawn = marks[low] * share + marks[high] * (1 - share);
    const operand = drawn > marks[low] && drawn <= marks[high] ? drawn : marks[high];
    let code = low === high ? none : low;
    for (const own of present) if (marks[own] < operand) code = Math.max(code, own);
    const missingLeft = low === high || hash(hash(this.#key, STREAM.sides), feature) % 2 === 1;
    const [left, right] = [this.#sides[0].clear(), this.#sides[1].clear()];
    for (const [at, own] of codes.entries())
      this.#add((own === none ? missingLeft : own <= code) ? left : right, items[at]);
    const missing =
      present.length === codes.length ? MISSING.noneSeen : missingLeft ? MISSING.left : MISSING.right;
    return { score: this.#scoreOf(left) + this.#scoreOf(right), code, operand, missing };
  }
}

function sortCells({ codes, items }: Cells): Cells {
  const order = [...codes.keys()].sort((a, b) => codes[a] - codes[b]);
  return { codes: order.map((at) => codes[at]), items: order.map((at) => items[at]) };
}

/** The start of a shuffle of all the features. */
function drawFeatures(key: number, width: number, count: number): Set<number> {
  const moved = new Map<number, number>();
  const drawn = new Set<number>();
  for (let at = 0; at < count; at++) {
    const other = at + randomBelow(key, at, width - at);
    drawn.add(moved.get(other) ?? other);
    moved.set(other, moved.get(at) ?? at);
  }
  return drawn;
}

function recordOf(nodes: Float64Array, index: number): Float64Array {
  return nodes.subarray(index * CART_NODE.size, (index + 1) * CART_NODE.size);
}

/**
 * Finds the best cut of each chosen node, or sets its gain to -1. If no drawn feature varies, one that does is taken.
 * A hash of the feature settles that choice, and ties.
 */
export function searchNodes(
  ranks: Ranks,
  bag: Bag,
  nodes: Float64Array,
  chosen: Uint32Array,
  limits: CutLimits,
): void {
  const width = widthOf(ranks);
  const sides = [new Side(limits), new Side(limits), new Side(limits)];
  for (const index of chosen) {
    const node = recordOf(nodes, index);
    const key = node[CART_NODE.key];
    const search = new NodeSearch(ranks, bag, node, limits, sides);
    node[CART_NODE.gain] = -1;
    if (search.isPure) continue;
    const tie = (feature: number) => hash(hash(key, STREAM.ties), feature);
    const varied = (wanted?: Set<number>) =>
      [...search.gather(wanted)]
        .filter(([, cells]) => search.varies(cells))
        .sort(([a], [b]) => tie(a) - tie(b));
    const drawn =
      limits.drawn < width ? drawFeatures(hash(key, STREAM.draws), width, limits.drawn) : undefined;
    const offered = varied(drawn);
    let best = -Infinity;
    for (const [feature, cells] of offered.length > 0 || !drawn ? offered : varied().slice(0, 1)) {
      const { score, code, operand, missing } = search.cut(feature, cells);
      if (!(score > best)) continue;
      best = score;
      node.set([Math.max(0, score - search.whole.score()), feature, code, operand, missing], CART_NODE.gain);
    }
  }
}

function codeAt(ranks: Ranks, row: number, feature: number): number {
  const { codes, starts, features, columns } = ranks;
  if (starts.length === 0) return codes[(row * columns.length) / COLUMN.size + feature];
  const at = starts[row] + countAtMost(features, feature, starts[row], starts[row + 1]) - 1;
  return at >= starts[row] && features[at] === feature ? codes[at] : absentCode(ranks, feature);
}

/** Passes a divided node's sorted cells on to its children. `order` lists where each of its rows was. */
function handDown(bag: Bag, node: Float64Array, width: number, order: number[]): void {
  const [begin, end] = node;
  const [middle, depth] = [node[CART_NODE.middle], node[CART_NODE.depth]];
  const places = new Uint32Array(order.length);
  for (const [place, was] of order.entries()) places[was - begin] = place;
  for (let feature = 0; feature < width; feature++) {
    const from = keptCells(bag, depth, node, width, feature);
    const sides = [
      [begin, middle],
      [middle, end],
    ].map((range) => keptCells(bag, depth + 1, range, width, feature));
    for (let at = 0, next = [0, 0]; at < from.length; at += 2) {
      const side = Number(begin + places[from[at]] >= middle);
      sides[side][next[side]++] = places[from[at]] - side * (middle - begin);
      sides[side][next[side]++] = from[at + 1];
    }
  }
}

/** Moves the rows that go left to the front of each chosen node. Both parts keep their order. */
export function divideNodes(ranks: Ranks, bag: Bag, nodes: Float64Array, chosen: Uint32Array): void {
  for (const index of chosen) {
    const node = recordOf(nodes, index);
    const [begin, end, feature] = [node[CART_NODE.begin], node[CART_NODE.end], node[CART_NODE.feature]];
    const none = field(ranks, feature, "firstCode");
    const [left, right]: number[][] = [[], []];
    for (let at = begin; at < end; at++) {
      const code = codeAt(ranks, bag.rows[at], feature);
      const goesLeft =
        code === none ? node[CART_NODE.missing] === MISSING.left : code <= node[CART_NODE.code];
      (goesLeft ? left : right).push(at);
    }
    const order = left.concat(right);
    for (const list of [bag.rows, bag.targets, bag.weights])
      list.set(
        order.map((at) => list[at]),
        begin,
      );
    node[CART_NODE.middle] = begin + left.length;
    if (bag.sorted.length > 0) handDown(bag, node, widthOf(ranks), order);
  }
}
