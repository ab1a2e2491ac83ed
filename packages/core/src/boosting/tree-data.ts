import { FeatureBlocks } from "../data/blocks.ts";
import { findMissing, ownInputs } from "../data/inputs.ts";
import { binPages, binTrainingData, valueBins } from "../data/pages.ts";
import { sortFeatures } from "../data/sorted-columns.ts";
import { SparseFeatures } from "../data/sparse-features.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { type Router, routeBins, routeValues } from "../model/router.ts";
import type { Settings } from "../options/settings.ts";
import { ColumnSearch } from "../tree/column-search.ts";
import { CutProposer } from "../tree/cut-proposer.ts";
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

/** Takes a board's rows down any trees at all. */
export function* routeBoard(engine: Engine, { inputs, guard }: Board): Steps<Router> {
  return routeValues(engine, yield* guard(ownInputs(engine, inputs)));
}

function* prepareBins(engine: Engine, training: TrainingSet, settings: Settings): Steps<TreeData> {
  const { maxBins } = settings;
  const data = yield* training.prepared(engine, `bins ${maxBins} ${engine.backend.pageCells}`, (inputs) =>
    binTrainingData(engine, inputs as FeatureBlocks, training.features, training.examples.weights, maxBins),
  );
  const { binning, pages, missing } = data;
  return {
    missing,
    router: routeBins(engine, binning, pages),
    *routerFor(board) {
      const { inputs, guard } = board;
      if (!(inputs instanceof FeatureBlocks)) return yield* routeBoard(engine, board);
      return routeBins(engine, binning, yield* guard(binPages(engine, inputs, binning)));
    },
    createSearch: (workspace) => new HistogramSearch(engine, data, workspace, settings),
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
      const sorted = yield* sortFeatures(engine, own, features, examples.weights, bins);
      return {
        own,
        sorted,
        index: bins ? yield* sorted.index(engine, own.rows) : undefined,
        missing: findMissing(own),
      };
    },
  );
  const epsilon = settings.sketchEpsilon ?? 1 / Math.max(1, valueBins(maxBins) - 1);
  return {
    missing,
    router: routeValues(engine, own),
    routerFor: (board) => routeBoard(engine, board),
    createSearch(workspace) {
      if (index) return new SparseSearch(engine, sorted, index, workspace, settings.minLeafRows > 1);
      if (treeMethod === "exact" || proposal === "local")
        return new ColumnSearch(engine, sorted, own, { epsilon: treeMethod === "exact" ? 0 : epsilon });
      const proposer = new CutProposer(engine, sorted, own.rows, epsilon);
      return own instanceof SparseFeatures
        ? new ColumnSearch(engine, sorted, own, { proposer })
        : new ProposedSearch(engine, own, features, proposer, workspace, settings);
    },
  };
}

/** Bins or sorts the training rows, unless an earlier fit has. */
export function prepareTreeData(engine: Engine, training: TrainingSet, settings: Settings): Steps<TreeData> {
  const dense = training.inputs() instanceof FeatureBlocks;
  return (dense && settings.treeMethod === "hist" ? prepareBins : prepareColumns)(engine, training, settings);
}
