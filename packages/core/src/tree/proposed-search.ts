import { Binning } from "../data/binning.ts";
import { blockOf, type DenseColumns } from "../data/blocks.ts";
import { binTiledPages } from "../data/pages.ts";
import type { Feature } from "../data/schema.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Settings } from "../options/settings.ts";
import type { CutProposer } from "./cut-proposer.ts";
import { HistogramSearch } from "./histogram-search.ts";
import type { GrowingNode } from "./node.ts";
import type { Growth, Layout, SplitSearch } from "./search.ts";
import type { Workspace } from "./workspace.ts";

const BLOCK_ROWS = 1 << 15;

/** Bins a dense table again by each tree's proposed cuts, and searches its histograms. */
export class ProposedSearch implements SplitSearch {
  readonly #proposer: CutProposer;
  readonly #rebin: () => Steps<HistogramSearch>;
  #search!: HistogramSearch;

  constructor(
    engine: Engine,
    table: DenseColumns,
    features: Feature[],
    proposer: CutProposer,
    workspace: Workspace,
    settings: Settings,
  ) {
    const { rows } = table;
    const all = [...features.keys()];
    const blocks = {
      rows,
      blockRows: BLOCK_ROWS,
      block: (row: number) => blockOf(table, all, row, Math.min(rows, row + BLOCK_ROWS)),
    };
    this.#proposer = proposer;
    this.#rebin = function* () {
      const data = yield* binTiledPages(
        engine,
        blocks,
        new Binning(features, (feature) => proposer.cuts(feature)),
      );
      return new HistogramSearch(engine, data, workspace, settings);
    };
  }

  get batchSize(): number {
    return this.#search.batchSize;
  }

  findLeaves(layout: Layout, leaves: Uint32Array): Steps<void> {
    return this.#search.findLeaves(layout, leaves);
  }

  *searchRoot(root: GrowingNode, growth: Growth): Steps<void> {
    if (yield* this.#proposer.update(growth.task)) this.#search = yield* this.#rebin();
    yield* this.#search.searchRoot(root, growth);
  }

  searchChildren(parents: GrowingNode[], growth: Growth): Steps<void> {
    return this.#search.searchChildren(parents, growth);
  }

  release(node: GrowingNode): void {
    this.#search.release(node);
  }
}
