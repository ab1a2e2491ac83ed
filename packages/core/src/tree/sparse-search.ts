import type { EntryIndex, SortedColumns } from "../data/sorted-columns.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { COLUMN, type CodedRows, type Entries } from "../kernels/layouts.ts";
import { edit, read } from "../storage/values.ts";
import { ColumnPartitioner } from "./column-partitioner.ts";
import { routeColumns } from "./column-router.ts";
import type { GrowingNode, Pair } from "./node.ts";
import { NO_WORDS } from "./partitioner.ts";
import type { Growth, Layout, LeafFinder, SplitSearch } from "./search.ts";
import { SplitFinder } from "./split-finder.ts";
import type { Workspace } from "./workspace.ts";

const NO_CELLS = new Float64Array(0);

/**
 * Searches the bins of a sparse table. A node with many entries keeps a cell for every bin, from which its
 * smaller child's rows are taken out. A node with fewer entries than a third of the bins sorts those
 * instead, so neither time nor memory follows the number of columns.
 */
export class SparseSearch implements SplitSearch {
  // A split flags its whole column, so two cannot share the flags.
  readonly batchSize = 1;
  readonly #engine: Engine;
  readonly #sorted: SortedColumns;
  readonly #starts: Uint32Array;
  readonly #table: CodedRows;
  readonly #list: Entries;
  readonly #lanes: number;
  readonly #few: number;
  readonly #listed: Entries;
  readonly #partitioner: ColumnPartitioner;
  readonly #finder = new SplitFinder();
  readonly #slots: Float64Array[] = [];
  #free: number[] = [];

  constructor(
    engine: Engine,
    sorted: SortedColumns,
    index: EntryIndex,
    workspace: Workspace,
    counted: boolean,
  ) {
    this.#engine = engine;
    this.#sorted = sorted;
    this.#table = index.byRow;
    this.#starts = index.starts;
    this.#list = { rows: edit(workspace.lists), codes: NO_WORDS };
    this.#lanes = counted ? 3 : 2;
    this.#few = Math.ceil(sorted.codeCount / 3);
    this.#listed = { rows: new Uint32Array(this.#few), codes: new Uint32Array(this.#few) };
    this.#partitioner = new ColumnPartitioner(engine, workspace.lists.length / 2);
  }

  *searchRoot(root: GrowingNode, growth: Growth): Steps<void> {
    const { entries } = this.#sorted;
    const rows = this.#list.rows.subarray(0, this.#list.rows.length / 2);
    root.addSpan(0, yield* this.#engine.run("listRows", rows.length, read(growth.task.weights), rows));
    this.#free = [...this.#slots.keys()];
    const cells = this.#lend(root);
    yield* this.#engine.run(
      "sumEntries",
      2 * entries.rows.length,
      this.#starts,
      entries.rows,
      read(growth.pairs),
      read(growth.task.weights),
      this.#lanes,
      cells,
    );
    if (this.#lanes === 3) root.sums.count = root.size;
    yield* this.#search(root, growth);
  }

  *searchChildren([parent]: GrowingNode[], growth: Growth): Steps<void> {
    const { entries, columns } = this.#sorted;
    yield* this.#partitioner.run([parent], this.#list, columns, entries, () => [0, entries.rows.length]);
    const [left, right] = parent.children as Pair;
    const [smaller, larger] = left.size <= right.size ? [left, right] : [right, left];
    if (parent.slot >= 0) {
      const from = this.#slots[parent.slot];
      const into = this.#hasFew(smaller) ? NO_CELLS : this.#lend(smaller);
      const cost = (3 * smaller.size * entries.rows.length) / this.#table.starts.length + into.length;
      yield* this.#engine.run(
        "moveRows",
        cost,
        this.#table,
        this.#rowsOf(smaller),
        read(growth.pairs),
        this.#lanes,
        from,
        into,
      );
      larger.slot = parent.slot;
      if (this.#hasFew(larger)) this.release(larger);
    }
    for (const child of [smaller, larger]) if (growth.canSplit(child)) yield* this.#search(child, growth);
  }

  leafFinder({ shape }: Layout): LeafFinder {
    return (_, leaves) => routeColumns(this.#engine, this.#sorted, shape, leaves);
  }

  release(node: GrowingNode): void {
    if (node.slot >= 0) this.#free.push(node.slot);
    node.slot = -1;
  }

  #lend(node: GrowingNode): Float64Array {
    node.slot =
      this.#free.pop() ??
      this.#slots.push(this.#engine.allocate(Float64Array, this.#sorted.codeCount * this.#lanes)) - 1;
    return this.#slots[node.slot];
  }

  #rowsOf({ spans }: GrowingNode): Uint32Array {
    return this.#list.rows.subarray(spans[0], spans[1]);
  }

  #hasFew(node: GrowingNode): boolean {
    const { starts } = this.#table;
    const rows = this.#rowsOf(node);
    let count = 0;
    for (let at = 0; at < rows.length && count <= this.#few; at++)
      count += starts[rows[at] + 1] - starts[rows[at]];
    return count <= this.#few;
  }

  *#search(node: GrowingNode, growth: Growth): Steps<void> {
    const engine = this.#engine;
    const sorted = this.#sorted;
    const { limits } = growth.penalties;
    const end =
      node.slot < 0
        ? yield* engine.run("listEntries", this.#few, this.#table, this.#rowsOf(node), this.#listed)
        : sorted.columns.length / COLUMN.size;
    const searches = this.#finder.prepare([node], [0, end], growth);
    if (node.slot < 0)
      yield* engine.run(
        "searchEntries",
        20 * end,
        this.#listed,
        sorted.columns,
        read(growth.pairs),
        0,
        searches,
        limits,
      );
    else
      yield* engine.run(
        "searchCells",
        20 * end + 2 * sorted.codeCount,
        this.#slots[node.slot],
        sorted.columns,
        searches,
        limits,
      );
    this.#finder.collect([node], searches, growth, sorted);
  }
}
