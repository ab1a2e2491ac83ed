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
}

/**
 * The fields of a node's record. A search reads the first four, and writes the next six: `code` is the last that goes left,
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

function absentCode(ranks: Ranks, feature: number): number {
  return field(ranks, feature, "firstCode") + field(ranks, feature, "absentBin");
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
    const { codes, starts, features, columns } = this.#ranks;
    const rows = this.#rows;
    const found = new Map<number, Cells>();
    if (starts.length === 0) {
      const width = columns.length / COLUMN.size;
      const items = [...rows.keys()];
      for (const feature of wanted ?? Array(width).keys())
        found.set(feature, { codes: items.map((item) => codes[rows[item] * width + feature]), items });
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
  const width = ranks.columns.length / COLUMN.size;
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
  }
}
