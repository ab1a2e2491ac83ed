// Exact TreeSHAP. A leaf's share in a feature's Shapley value is the integral, over t from 0 to 1, of a product with a factor
// z + (o - z) t for each other feature on its path: z is the share of the training rows that pass that feature's tests, and o
// is 1 if the row does. Gauss-Legendre quadrature is exact for it. Products are built on the way down and summed on the way up.

import { BRANCH, type Branches, goesRight, numbersOf, ROOT } from "./walk.ts";

/** Trees to explain rows by, and where the results go. */
export interface Attribution extends Branches {
  /** For each node, its share of its parent's cover. */
  shares: Float64Array;
  /** From `n * (n - 1)`, the points of the rule that has `n`, and then their weights. */
  rules: Float64Array;
  /** Whether pairs of columns are explained too. */
  pairs: boolean;
  /** For each output, a run of the rows for every column, and then for every pair. They are added to. */
  sums: Float64Array;
}

/** How many points explain a tree of some depth exactly. */
export function pointsFor(depth: number, columns: number): number {
  return (Math.min(depth, columns) + 1) >> 1;
}

/** Where the run of a pair of columns is, among those of one output. */
export function pairPlace(first: number, second: number, columns: number): number {
  const high = Math.max(first, second);
  return columns + (high * (high - 1)) / 2 + Math.min(first, second);
}

/** One step of the path to a node. The lists have an entry for each point. */
class Level {
  node = 0;
  /** How many of its children have been visited. */
  visited = 0;
  /** The column that was tested on the way here, and its z and o. */
  column = -1;
  zero = 1;
  one = true;
  /** 1 over that column's factor when o is 1. */
  readonly inverses: Float64Array;
  readonly products: Float64Array;
  /** The products times the values of the leaves below. */
  readonly below: Float64Array;
  /** How this step changes (o - z) over the factor. */
  readonly changes: Float64Array;

  constructor(points: number) {
    [this.inverses, this.products, this.below, this.changes] = [1, 0, 0, 0].map((first) =>
      new Float64Array(points).fill(first),
    );
  }
}

function enter(
  own: Level,
  parent: Level,
  earlier: Level,
  share: number,
  value: number,
  rule: Float64Array,
): void {
  for (let at = 0; at < own.products.length; at++) {
    const point = rule[at];
    const kept = own.zero + (1 - own.zero) * point;
    own.inverses[at] = 1 / kept;
    const before = (1 - earlier.zero) * earlier.inverses[at];
    const factor = own.one
      ? kept * earlier.inverses[at]
      : earlier.one
        ? own.zero * (1 - point) * earlier.inverses[at]
        : share;
    own.changes[at] = own.one
      ? (1 - own.zero) * own.inverses[at] - before
      : earlier.one
        ? -1 / (1 - point) - before
        : 0;
    own.products[at] = parent.products[at] * factor;
    own.below[at] = own.products[at] * value;
  }
}

function leave(
  path: Level[],
  depth: number,
  job: Attribution,
  columns: number,
  placeOf: (run: number) => number,
): void {
  const { column, below, changes } = path[depth];
  for (let at = 0; at < below.length; at++) {
    const term = below[at] * changes[at];
    path[depth - 1].below[at] += below[at];
    job.sums[placeOf(column)] += term;
    for (let above = 1; job.pairs && above < depth; above++) {
      const other = path[above];
      if (other.column !== column)
        job.sums[placeOf(pairPlace(column, other.column, columns))] += term * other.changes[at];
    }
  }
}

/** Adds up each row's Shapley values and, for each pair of columns, twice their interaction. `values` has a run of `rows` for each column. */
export function attribute(values: Float64Array, rows: number, job: Attribution): void {
  const { nodes, roots, sets, shares } = job;
  const [numbers, columns] = [numbersOf(nodes), values.length / rows];
  const runs = job.pairs ? pairPlace(0, columns, columns) : columns;
  const slotOf = (node: number) => nodes[node * BRANCH.size + BRANCH.slot];
  for (let tree = 0; tree < roots.length; tree += ROOT.size) {
    const points = pointsFor(roots[tree + ROOT.depth], columns);
    const rule = job.rules.subarray(points * (points - 1));
    const path = Array.from({ length: roots[tree + ROOT.depth] + 1 }, () => new Level(points));
    path[0].node = roots[tree + ROOT.node];
    path[0].products.set(rule.subarray(points, 2 * points));
    for (let row = 0; row < rows; row++) {
      const placeOf = (run: number) => (roots[tree + ROOT.output] * runs + run) * rows + row;
      path[0].visited = 0;
      for (let depth = 0; depth >= 0; ) {
        const parent = path[depth];
        const slot = slotOf(parent.node);
        if (slot === 0 || parent.visited === 2) {
          if (depth > 0) leave(path, depth, job, columns, placeOf);
          depth--;
          continue;
        }
        const [own, side, column] = [path[depth + 1], parent.visited++, ((slot & 0x7fffffff) - 1) >> 1];
        let earlier = depth++;
        while (earlier > 0 && path[earlier].column !== column) earlier--;
        own.node = nodes[parent.node * BRANCH.size + BRANCH.child] + side;
        own.visited = 0;
        own.column = column;
        own.zero = path[earlier].zero * shares[own.node];
        own.one =
          path[earlier].one &&
          goesRight(slot, numbers[2 * parent.node], sets, values[column * rows + row]) === side;
        enter(
          own,
          parent,
          path[earlier],
          shares[own.node],
          slotOf(own.node) === 0 ? numbers[2 * own.node] : 0,
          rule,
        );
      }
    }
  }
}
