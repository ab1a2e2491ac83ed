import { Binning } from "../data/binning.ts";
import { type BinnedData, layPages } from "../data/pages.ts";
import type { Feature } from "../data/schema.ts";
import { SortedColumns } from "../data/sorted-columns.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { total } from "../numeric/mean.ts";
import type { Settings } from "../options/settings.ts";
import { CutProposer } from "./cut-proposer.ts";
import { HistogramSearch } from "./histogram-search.ts";
import type { GrowingNode } from "./node.ts";
import { scaleFor } from "./precision.ts";
import type { Growth, Layout, LeafFinder, SplitSearch } from "./search.ts";
import { gradientsOf, type TreeTask, type Workspace } from "./workspace.ts";

/** Fine bins as sorted columns with one entry for each, whose row is its own code. */
function entriesOf(binning: Binning): SortedColumns {
  const columns: number[] = [];
  const marks = new Float64Array(binning.cuts.reduce((count, { length }) => count + length + 2, 0));
  let firstCode = 0;
  for (const [feature, cuts] of binning.cuts.entries()) {
    columns.push(firstCode, cuts.length + 2, 0, binning.field(feature, "categorical"));
    marks.set(cuts, firstCode + 1);
    firstCode += cuts.length + 2;
  }
  const codes = Uint32Array.from(marks.keys());
  return new SortedColumns({ rows: codes, codes }, Uint32Array.from(columns), marks, true);
}

/** Weighs a dense table's fine bins by each tree's hessians, joins them into that tree's bins, and searches those. */
export class ProposedSearch implements SplitSearch {
  readonly #engine: Engine;
  readonly #fine: BinnedData;
  readonly #features: Feature[];
  readonly #sorted: SortedColumns;
  readonly #pairs: Float64Array;
  readonly #proposer: CutProposer;
  readonly #searchOf: (data: BinnedData) => HistogramSearch;
  #search!: HistogramSearch;
  #release?: () => void;

  constructor(
    engine: Engine,
    fine: BinnedData,
    features: Feature[],
    epsilon: number,
    workspace: Workspace,
    settings: Settings,
  ) {
    this.#engine = engine;
    this.#fine = fine;
    this.#features = features;
    this.#sorted = entriesOf(fine.binning);
    this.#pairs = engine.allocate(Float64Array, 2 * this.#sorted.codeCount);
    this.#proposer = new CutProposer(engine, this.#sorted, epsilon, (task) => this.#weigh(task));
    this.#searchOf = (data) => new HistogramSearch(engine, data, workspace, settings);
    engine.store.own(() => this.#release?.());
  }

  get batchSize(): number {
    return this.#search.batchSize;
  }

  get fillsBatches(): boolean {
    return this.#search.fillsBatches;
  }

  leafFinder(layout: Layout): LeafFinder {
    return this.#search.leafFinder(layout);
  }

  *searchRoot(root: GrowingNode, growth: Growth): Steps<void> {
    if (yield* this.#proposer.update(growth.task)) {
      this.#release?.();
      const endScope = this.#engine.store.scope();
      this.#search = this.#searchOf(yield* this.#rebin());
      this.#release = endScope();
    }
    yield* this.#search.searchRoot(root, growth);
  }

  searchChildren(parents: GrowingNode[], growth: Growth): Steps<void> {
    return this.#search.searchChildren(parents, growth);
  }

  release(node: GrowingNode): void {
    this.#search.release(node);
  }

  *#weigh(task: TreeTask): Steps<{ pairs: Float64Array; hessian: number }> {
    const all = [...this.#features.keys()];
    const pairs = this.#pairs.fill(0);
    const scale = scaleFor(task.peaks.hessian * task.rows, 51);
    for (const [page, range] of task.pages.entries()) {
      const planes = this.#fine.planes(page, all);
      yield* this.#engine.run(
        "weighBins",
        planes.rows * all.length,
        planes,
        this.#fine.binning.table,
        gradientsOf(task, range).hessians,
        scale,
        pairs,
      );
    }
    task.share.cluster.sum(pairs);
    return { pairs, hessian: total(pairs.subarray(0, 2 * this.#sorted.field(0, "bins"))) };
  }

  #rebin(): Steps<BinnedData> {
    const [engine, fine, { lastCodes }] = [this.#engine, this.#fine, this.#proposer];
    const all = [...this.#features.keys()];
    const binning = new Binning(this.#features, (feature) => this.#proposer.cuts(feature));
    const lookup = new Uint16Array(lastCodes.length);
    for (const feature of all) {
      const first = this.#sorted.field(feature, "firstCode");
      const end = first + this.#sorted.field(feature, "bins");
      for (let code = first + 1, bin = 1; code < end; code++) {
        lookup[code] = bin;
        bin += Number(lastCodes[code] === code);
      }
    }
    return layPages(engine, binning, fine.pages, true, (planes, page) =>
      engine.run(
        "recodeBins",
        planes.rows * all.length,
        fine.planes(page, all),
        fine.binning.table,
        lookup,
        planes,
        binning.table,
      ),
    );
  }
}
