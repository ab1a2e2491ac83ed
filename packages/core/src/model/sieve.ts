import type { Feature } from "../data/schema.ts";
import { GATE, LEAST_VALUES, SIEVE_COLUMN, SIEVE_TREE, type Sieve } from "../kernels/sieve.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { concatenate } from "../storage/ranges.ts";
import { type Condition, complement, type TreeView } from "./tree.ts";

/** Labels and a column's sets are numbered in two bytes. The most sets in all take 16 MB on each thread. */
const MOST = { splits: 65535, cuts: 65534, sets: 2 ** 17 - 1 };

/** A category's first sets are for missing values, and for the levels that no split lists. */
const UNLISTED = 1;

/** Marks a set that also holds the missing rows, until it is known how many sets there are. */
const WITH_MISSING = 2 ** 29;

/** The least power of two above a count. */
function powerAbove(count: number): number {
  return 1 << (32 - Math.clz32(count));
}

/** The shorter way to list a split's levels: those that go left, or all the others. */
function shorterSide(left: number[], levels: number): number[] {
  return 2 * left.length <= levels ? left : complement(left, levels);
}

/** How many sets a split on categories joins. */
export function joinedSets(test: number[], { categories = [] }: Feature): number {
  return Math.min(test.length, categories.length - test.length);
}

/** One column's sets: its cuts, or the set of each of its levels. */
interface Column {
  firstSet: number;
  sets: number;
  cuts: Float64Array;
  codes: Uint32Array;
}

/** What the splits ask of one feature. */
type Tests = Set<Condition["test"]>;

function collectTests({ feature, test }: TreeView, all: Tests[]): void {
  for (let split = 0; split < feature.length; split++) {
    all[feature[split]] ??= new Set();
    all[feature[split]].add(test[split]);
  }
}

function planColumn({ categories }: Feature, tests: Tests, firstSet: number): Column {
  const codes = new Uint32Array(categories?.length ?? 0).fill(UNLISTED);
  if (!categories) {
    const cuts = new Float64Array(tests as Set<number>).sort();
    return { firstSet, sets: cuts.length + 2, cuts, codes };
  }
  let sets = UNLISTED + 1;
  for (const test of tests as Set<number[]>) {
    for (const level of shorterSide(test, codes.length)) if (codes[level] === UNLISTED) codes[level] = sets++;
  }
  return { firstSet, sets, cuts: new Float64Array(0), codes };
}

/** Gives each split's question a set of rows. Splits that ask the same share one. */
class SetList {
  readonly unions: number[] = [];
  count: number;
  /** Pairs of a cut's set that is also needed with the missing rows, and the set of those. */
  readonly withMissing: number[] = [];
  readonly #isPaired: Uint8Array;
  readonly #byMembers = new Map<string, number>();
  /** What `find` gave for a list, without and with missing values. The splits of a statistic share a few lists. */
  readonly #byList = [new Map<number[], number>(), new Map<number[], number>()];

  constructor(columnSets: number) {
    this.count = columnSets;
    this.#isPaired = new Uint8Array(columnSets);
  }

  /** The set of the rows that go right, or the bitwise complement of that of the rows that go left. */
  find({ firstSet, cuts, codes }: Column, test: number | number[], missingLeft: boolean): number {
    if (typeof test === "number") {
      const set = firstSet + 1 + countAtMost(cuts, test);
      if (missingLeft) return set;
      if (this.#isPaired[set] === 0) this.withMissing.push(set, firstSet);
      this.#isPaired[set] = 1;
      return set + WITH_MISSING;
    }
    const known = this.#byList[Number(missingLeft)].get(test);
    if (known !== undefined) return known;
    const listed = shorterSide(test, codes.length);
    const listsLeft = listed === test;
    const members = listed.map((level) => firstSet + codes[level]);
    if (missingLeft === listsLeft) members.push(firstSet);
    const key = members.join();
    const set = members.length === 1 ? members[0] : (this.#byMembers.get(key) ?? this.#join(members));
    this.#byMembers.set(key, set);
    this.#byList[Number(missingLeft)].set(test, listsLeft ? ~set : set);
    return listsLeft ? ~set : set;
  }

  #join(members: number[]): number {
    this.unions.push(this.count, members.length);
    for (const member of members) this.unions.push(member);
    return this.count++;
  }
}

/** Writes a tree's gates, and its leaf values by label. */
function writeTree(
  tree: TreeView,
  columns: Column[],
  sets: SetList,
  gates: Uint32Array,
  values: Float64Array,
): void {
  const { feature, test, missingLeft, left, right, value } = tree;
  const splits = left.length;
  const leaves = new Array<number>(2 * splits + 1).fill(1);
  for (let split = splits - 1; split >= 0; split--)
    leaves[split] = leaves[left[split]] + leaves[right[split]];
  const firsts = new Array<number>(2 * splits + 1).fill(0);
  for (let split = 0; split < splits; split++) {
    const set = sets.find(columns[feature[split]], test[split], Boolean(missingLeft[split]));
    // Where the set is of the rows that go left, the children change places.
    const low = set < 0 ? right[split] : left[split];
    const high = set < 0 ? left[split] : right[split];
    firsts[low] = firsts[split];
    firsts[high] = firsts[split] + leaves[low];
    const at = split * GATE.size;
    gates[at + GATE.set] = set < 0 ? ~set : set;
    gates[at + GATE.first] = firsts[split];
    gates[at + GATE.middle] = firsts[high];
    gates[at + GATE.end] = firsts[split] + leaves[split];
  }
  for (let leaf = 0; leaf <= splits; leaf++)
    values[firsts[splits + leaf] ^ (firsts[splits + leaf] >>> 1)] = value[leaf];
}

function renumberPairs(gates: Uint32Array, half: number): void {
  for (let at = GATE.set; at < gates.length; at += GATE.size)
    if (gates[at] >= WITH_MISSING) gates[at] += half - WITH_MISSING;
}

function describeColumns(columns: Column[]): Pick<Sieve, "columns" | "cuts" | "codes"> {
  const table = new Uint32Array(columns.length * SIEVE_COLUMN.size);
  let [firstCut, firstCode] = [0, 0];
  for (const [at, { firstSet, sets, cuts, codes }] of columns.entries()) {
    table.set(
      [firstSet, sets, codes.length > 0 ? firstCode : firstCut, codes.length],
      at * SIEVE_COLUMN.size,
    );
    firstCut += cuts.length;
    firstCode += codes.length;
  }
  return {
    columns: table,
    cuts: concatenate([new Float64Array(0), ...columns.map(({ cuts }) => cuts)]),
    codes: concatenate([new Uint32Array(0), ...columns.map(({ codes }) => codes)]),
  };
}

/** A sieve, and the features that are its columns. They rise, so that a matrix's rows are read in order. */
export interface CompiledSieve {
  sieve: Sieve;
  used: Uint32Array;
}

/** Compiles trees to work on sets of rows, unless they are too large for that. It yields between small pieces of the work. */
export function* compileSieve(
  features: Feature[],
  given: readonly TreeView[],
): Generator<undefined, CompiledSieve | undefined> {
  if (given.some(({ feature }) => feature.length > MOST.splits)) return undefined;
  const tests: Tests[] = [];
  for (const tree of given) {
    collectTests(tree, tests);
    yield;
  }
  const used = Uint32Array.from(Object.keys(tests), Number);
  const columns: Column[] = [];
  let columnSets = 0;
  for (const feature of used) {
    const column = planColumn(features[feature], tests[feature], columnSets);
    if (column.cuts.length > MOST.cuts || columnSets + column.sets > MOST.sets) return undefined;
    columns[feature] = column;
    columnSets += column.sets;
    yield;
  }

  // Each output's trees stay in their order, and the kernel adds several neighbours at once.
  const sorted = given.toSorted((a, b) => a.output - b.output);
  const trees = new Uint32Array(sorted.length * SIEVE_TREE.size);
  const starts = [{ gate: 0, value: 0 }];
  for (const [at, { feature, output }] of sorted.entries()) {
    const { gate, value } = starts[at];
    trees.set([gate, feature.length, value, output], at * SIEVE_TREE.size);
    starts.push({
      gate: gate + feature.length,
      value: value + Math.max(LEAST_VALUES, powerAbove(feature.length)),
    });
  }
  const gates = new Uint32Array(starts[sorted.length].gate * GATE.size);
  const values = new Float64Array(starts[sorted.length].value);
  const sets = new SetList(columnSets);
  for (const [at, tree] of sorted.entries()) {
    writeTree(
      tree,
      columns,
      sets,
      gates.subarray(starts[at].gate * GATE.size),
      values.subarray(starts[at].value),
    );
    yield;
  }
  if (sets.count > MOST.sets) return undefined;
  const half = powerAbove(sets.count);
  renumberPairs(gates, half);
  const joins = {
    unions: new Uint32Array(sets.unions),
    withMissing: new Uint32Array(sets.withMissing),
  };
  return {
    used,
    sieve: { ...describeColumns(Object.values(columns)), ...joins, sets: half, trees, gates, values },
  };
}
