import { FeatureBlocks } from "../data/blocks.ts";
import { findMissing, type OwnInputs, ownInputs, sliceInputs } from "../data/inputs.ts";
import { type BinnedData, binPages } from "../data/pages.ts";
import { SUMMARY_CAPACITY } from "../data/sketch.ts";
import { sortFeatures } from "../data/sorted-columns.ts";
import { binTrainingSet, type Grid, valueBins } from "../data/training-bins.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { BoostwoodError } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { addByPage, type Router, routeBins } from "../model/router.ts";
import { Walker } from "../model/walker.ts";
import type { Settings } from "../options/settings.ts";
import type { Range } from "../storage/ranges.ts";
import { edit, load } from "../storage/values.ts";
import { ColumnSearch } from "../tree/column-search.ts";
import { CutProposer, rowWeigher } from "../tree/cut-proposer.ts";
import { HistogramSearch } from "../tree/histogram-search.ts";
import { ProposedSearch } from "../tree/proposed-search.ts";
import type { SplitSearch } from "../tree/search.ts";
import { SparseSearch } from "../tree/sparse-search.ts";
import type { Workspace } from "../tree/workspace.ts";
import type { Board } from "./booster.ts";

/** Training rows in the form that a tree method needs. */
export interface TreeData {
  /** For each feature, whether it has missing values. */
  missing: boolean[];
  /** Takes the training rows down any tree of this fit. */
  router: Router;
  /** The same for other rows. */
  routerFor(board: Board): Steps<Router>;
  createSearch(workspace: Workspace): SplitSearch;
}

/** Global proposals choose among bins that are this many times finer than they are, within these bounds. */
const FINE_BINS = { factor: 32, least: 8192, most: 65534 };

function routeValues(engine: Engine, inputs: OwnInputs): Router {
  return (trees, scores) => new Walker(trees).addTrees(engine, inputs, edit(scores));
}

/** Takes a board's rows down any trees at all. */
export function* routeBoard(engine: Engine, { inputs, guard, pages, share }: Board): Steps<Router> {
  if (pages.length === 1 && !share.isSplit)
    return routeValues(engine, yield* guard(ownInputs(engine, inputs)));
  return (trees, scores) => {
    const walker = new Walker(trees);
    return guard(
      addByPage(pages, scores, (own, page) => walker.addTrees(engine, sliceInputs(inputs, pages[page]), own)),
    );
  };
}

function epsilonOf({ sketchEpsilon, maxBins }: Settings): number {
  return sketchEpsilon ?? 1 / Math.max(1, valueBins(maxBins) - 1);
}

/** How a dense table is binned for these settings, or nothing if they need its values. */
export function gridOf(settings: Settings): Grid | undefined {
  const { booster, treeMethod, proposal, maxBins } = settings;
  if (booster === "linear" || treeMethod === "exact" || (treeMethod === "approx" && proposal === "local"))
    return undefined;
  if (treeMethod === "hist")
    return { bins: valueBins(maxBins), entries: Math.max(SUMMARY_CAPACITY, 8 * maxBins), tiled: true };
  const { factor, least, most } = FINE_BINS;
  const bins = Math.min(most, Math.max(least, Math.ceil(factor / epsilonOf(settings))));
  return { bins, entries: bins, tiled: false };
}

/** Tiled bins as training rows. */
export function binnedTreeData(
  engine: Engine,
  data: BinnedData,
  settings: Settings,
): Omit<TreeData, "missing"> {
  return {
    router: routeBins(engine, data),
    *routerFor(board) {
      const { inputs, guard } = board;
      if (!(inputs instanceof FeatureBlocks)) return yield* routeBoard(engine, board);
      return routeBins(engine, yield* guard(binPages(engine, inputs, data.binning, board.pages, false)));
    },
    createSearch: (workspace) => new HistogramSearch(engine, data, workspace, settings),
  };
}

function* prepareBins(
  engine: Engine,
  training: TrainingSet,
  settings: Settings,
  grid: Grid,
  pages: Range[],
): Steps<TreeData> {
  const { data, missing } = yield* binTrainingSet(engine, training, grid, pages);
  const own = { missing, ...binnedTreeData(engine, data, settings) };
  if (grid.tiled) return own;
  return {
    ...own,
    createSearch: (workspace) =>
      new ProposedSearch(engine, data, training.features, epsilonOf(settings), workspace, settings),
  };
}

function* prepareColumns(engine: Engine, training: TrainingSet, settings: Settings): Steps<TreeData> {
  const { features, examples } = training;
  const { treeMethod, proposal, maxBins } = settings;
  const bins = treeMethod === "hist" ? valueBins(maxBins) : undefined;
  const { own, sorted, index, missing } = yield* training.prepared(
    engine,
    `columns ${bins}`,
    function* (inputs) {
      const own = yield* ownInputs(engine, inputs);
      const sorted = yield* sortFeatures(engine, own, features, load(examples.weights), bins);
      return {
        own,
        sorted,
        index: bins ? yield* sorted.index(engine, own.rows) : undefined,
        missing: findMissing(own),
      };
    },
  );
  const epsilon = epsilonOf(settings);
  return {
    missing,
    router: routeValues(engine, own),
    routerFor: (board) => routeBoard(engine, board),
    createSearch(workspace) {
      if (index) return new SparseSearch(engine, sorted, index, workspace, settings.minLeafRows > 1);
      if (treeMethod === "exact" || proposal === "local")
        return new ColumnSearch(engine, sorted, own, { epsilon: treeMethod === "exact" ? 0 : epsilon });
      const proposer = new CutProposer(engine, sorted, epsilon, rowWeigher(engine, own.rows));
      return new ColumnSearch(engine, sorted, own, { proposer });
    },
  };
}

/** Bins or sorts the training rows, unless an earlier fit has. */
export function prepareTreeData(
  engine: Engine,
  training: TrainingSet,
  settings: Settings,
  pages: Range[],
): Steps<TreeData> {
  const grid = training.inputs() instanceof FeatureBlocks && gridOf(settings);
  if (!grid && settings.growPolicy === "symmetric")
    throw new BoostwoodError(`Option "growPolicy" cannot be symmetric for sparse data.`);
  return grid
    ? prepareBins(engine, training, settings, grid, pages)
    : prepareColumns(engine, training, settings);
}
