import type { OwnInputs } from "../data/inputs.ts";
import type { SortedColumns } from "../data/sorted-columns.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { COLUMN, type Entries } from "../kernels/layouts.ts";
import { Walker } from "../model/walker.ts";
import { countWeighted } from "../numeric/mean.ts";
import { read } from "../storage/values.ts";
import { ColumnPartitioner } from "./column-partitioner.ts";
import type { CutProposer } from "./cut-proposer.ts";
import type { GrowingNode, Pair } from "./node.ts";
import { NO_WORDS } from "./partitioner.ts";
import type { Growth, Layout, LeafFinder, SplitSearch } from "./search.ts";
import { type BinMeanings, SplitFinder } from "./split-finder.ts";

/** Which thresholds are tried: all, each node's quantiles of this spacing, or those proposed for the tree. */
export type Candidates = { epsilon: number } | { proposer: CutProposer };

/**
 * Searches presorted columns. A node is a range of entries that stays in order of feature and value as it
 * is partitioned, so its cost follows the entries that it holds.
 */
export class ColumnSearch implements SplitSearch {
  readonly batchSize = 32;
  readonly #engine: Engine;
  readonly #sorted: SortedColumns;
  readonly #inputs: OwnInputs;
  readonly #epsilon: number;
  readonly #proposer?: CutProposer;
  readonly #meanings: BinMeanings;
  readonly #list: Entries;
  readonly #partitioner: ColumnPartitioner;
  readonly #finder = new SplitFinder();
  #columns: Uint32Array;

  constructor(engine: Engine, sorted: SortedColumns, inputs: OwnInputs, candidates: Candidates) {
    const list = () => engine.allocate(Uint32Array, 2 * sorted.entries.rows.length);
    this.#engine = engine;
    this.#sorted = sorted;
    this.#epsilon = "epsilon" in candidates ? candidates.epsilon : 0;
    this.#proposer = "proposer" in candidates ? candidates.proposer : undefined;
    // An exact threshold lies midway between the node's own values. A proposed one follows its last value.
    const exact = !this.#proposer && this.#epsilon === 0;
    this.#meanings = exact
      ? sorted
      : {
          field: (feature, name) => sorted.field(feature, name),
          threshold: (feature, bin) => sorted.threshold(feature, bin),
        };
    this.#list = { rows: list(), codes: list() };
    this.#partitioner = new ColumnPartitioner(engine, inputs.rows);
    this.#inputs = inputs;
    this.#columns = sorted.columns;
  }

  *searchRoot(root: GrowingNode, growth: Growth): Steps<void> {
    const { entries, columns } = this.#sorted;
    const weights = read(growth.task.weights);
    const lastCodes = this.#proposer?.lastCodes ?? NO_WORDS;
    if (this.#proposer && (yield* this.#proposer.update(growth.task))) {
      this.#columns = columns.slice();
      for (let at = 0; at < columns.length; at += COLUMN.size) {
        const firstCode = columns[at + COLUMN.firstCode];
        this.#columns[at + COLUMN.absentBin] =
          lastCodes[firstCode + columns[at + COLUMN.absentBin]] - firstCode;
      }
    }
    root.addSpan(
      0,
      yield* this.#engine.run("selectEntries", entries.rows.length, entries, weights, lastCodes, this.#list),
    );
    if (growth.penalties.limits.minRows > 0) root.sums.count = countWeighted(growth.task.rows, weights);
    yield* this.#search([root], growth);
  }

  *searchChildren(parents: GrowingNode[], growth: Growth): Steps<void> {
    yield* this.#partitioner.run(parents, this.#list, this.#columns, this.#list, ({ spans }) => [
      spans[0],
      spans[1],
    ]);
    yield* this.#search(parents.flatMap((parent) => parent.children as Pair).filter(growth.canSplit), growth);
  }

  leafFinder({ shape }: Layout): LeafFinder {
    return (_, leaves) =>
      new Walker([{ ...shape, value: undefined }]).findLeaves(this.#engine, this.#inputs, leaves);
  }

  release(): void {}

  *#search(nodes: GrowingNode[], growth: Growth): Steps<void> {
    const searches = this.#finder.prepare(
      nodes,
      nodes.flatMap((node) => node.spans),
      growth,
    );
    const cost = nodes.reduce((sum, node) => sum + 3 * node.size, 0);
    yield* this.#engine.run(
      "searchEntries",
      cost,
      this.#list,
      this.#columns,
      read(growth.pairs),
      this.#epsilon,
      searches,
      growth.penalties.limits,
    );
    this.#finder.collect(nodes, searches, growth, this.#meanings);
  }
}
