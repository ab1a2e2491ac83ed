import { FeatureBlocks } from "../data/blocks.ts";
import type { Inputs } from "../data/inputs.ts";
import type { Grid } from "../data/training-bins.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine } from "../kernels/engine.ts";
import { BYTE_BINS } from "../kernels/layouts.ts";
import { total } from "../numeric/mean.ts";
import type { Settings } from "../options/settings.ts";
import { unsharedError } from "../storage/cluster.ts";
import type { Range } from "../storage/ranges.ts";
import type { Share } from "../storage/share.ts";
import type { Store } from "../storage/store.ts";
import { POOL_SHARE } from "../tree/histogram-pool.ts";
import type { Plan } from "./presets.ts";
import { gridOf } from "./tree-data.ts";

/** The most rows of a page in memory, and of one on disk, which should still be in the cache after it has been read. */
const PAGE_ROWS = { held: 1 << 22, spilled: 1 << 17 };
/** What is left for the garbage that Node.js has yet to collect, beyond its own margin: so many bytes, or this share. */
const MARGIN = { bytes: 64 << 20, share: 1 / 2 };
/** The share of the budget that pages take while they are in use or on their way. */
const WINDOW_SHARE = 0.25;
/** The bytes of a row's places in the lists, and of its rounded derivatives. Every pass reads both. */
const HOT_BYTES = 8;

/** The bytes of a target with three forms of weights, which every rank has for all the rows. */
const TRUTH_BYTES = 32;

/** What a level of a category takes in the schema, in its index and among the cuts. */
const LEVEL_BYTES = 256;

/** The most bytes that a fit may need for each training row, and for its histograms. */
interface Needs {
  state: number;
  planes: number;
  tiles: number;
  histograms: number;
}

function measureNeeds({ features }: TrainingSet, settings: Settings, outputs: number, grid?: Grid): Needs {
  const binsOf = (bins: number) => features.map(({ categories }) => 1 + (categories?.length ?? bins));
  const planesOf = (bins: number) => total(binsOf(bins).map((own) => (own > BYTE_BINS ? 2 : 1)));
  const coarse = settings.sketchEpsilon ? 1 / settings.sketchEpsilon : settings.maxBins - 1;
  const leaves = Math.min(settings.maxLeaves || Infinity, 2 ** (settings.maxDepth || Infinity));
  const fine = grid && !grid.tiled ? grid.bins : 0;
  return {
    // Scores and derivatives, tallies, and wide pairs.
    state: outputs * (settings.booster === "tree" ? 24 : 40) + 2 * HOT_BYTES + 16 + TRUTH_BYTES,
    planes: planesOf(coarse) + (fine > 0 ? planesOf(fine) : 0),
    tiles: 32 * Math.ceil(features.length / 32),
    histograms: (settings.minLeafRows > 1 ? 24 : 16) * total(binsOf(coarse)) * leaves,
  };
}

/** What needs all the rows at once, what to use instead, and the bytes that it takes for each cell. */
function describeWhole(inputs: Inputs, { booster, treeMethod }: Settings): [string, string, number] {
  if (booster === "linear") return ["The linear booster", "use trees", 20];
  if (!(inputs instanceof FeatureBlocks))
    return ["Sparse data with fewer than one cell in eight stored", "use fewer rows", 48];
  return [
    treeMethod === "exact" ? `Option "treeMethod" exact` : `Option "proposal" local`,
    "use hist or global approx",
    48,
  ];
}

/** Refuses a method that cannot be paged, if the rows do not fit. */
function requireWhole(store: Store, inputs: Inputs, settings: Settings, state: number): void {
  const cells =
    inputs instanceof FeatureBlocks ? inputs.rows * inputs.readers.length : inputs.table.columns.length;
  const [what, remedy, bytes] = describeWhole(inputs, settings);
  store.requireMemory(bytes * cells + state, what, remedy);
}

/** Shares out the budget. What saves the most reading comes first: the hot arrays, then tiles, then other arrays. */
function startPaging(store: Store, rows: number, needs: Needs, spare: number): void {
  const hot = Math.min(2, Math.floor(Math.max(0, spare) / (HOT_BYTES * rows || 1))) * HOT_BYTES * rows;
  const shelves = Math.min(Math.max(0, spare - hot), needs.tiles * rows);
  store.paging = true;
  store.allowances = { hot, shelves, cold: Math.max(0, spare - hot - shelves) };
}

/** Decides whether a fit is paged, and gives what cuts a set's rows into pages. The cuts never change the model. */
export function planMemory(
  { store, backend }: Engine,
  training: TrainingSet,
  validationRows: number,
  { settings, blend }: Plan,
  outputs: number,
): (inputs: Inputs, share: Share) => Range[] {
  const inputs = training.inputs();
  const { own, isSplit } = training.share;
  const rows = own[1] - own[0];
  const grid = gridOf(settings);
  const needs = measureNeeds(training, settings, outputs, grid);
  const rowBytes = (blend?.folds ?? 1) * (needs.state + needs.planes + needs.tiles);
  const others = validationRows * (needs.planes + 16 * outputs + 16) + (inputs.rows - rows) * TRUTH_BYTES;
  if (!(inputs instanceof FeatureBlocks && grid)) {
    if (isSplit) throw unsharedError(describeWhole(inputs, settings)[0]);
    // What an earlier fit has laid out is no longer free, and is not needed again.
    if (!training.holds(settings.booster === "linear" ? "terms" : "columns"))
      requireWhole(store, inputs, settings, rows * needs.state + others);
    store.arrayLimit = Infinity;
    return (_, share) => [share.own];
  }
  if (settings.growPolicy === "symmetric" && needs.histograms / 2 > MARGIN.bytes)
    store.requireMemory(needs.histograms / 2, `Option "growPolicy" symmetric`, `lower option "maxDepth"`);
  const fine = grid.tiled ? 0 : 40 * Math.min(grid.bins, rows) * training.features.length;
  const levels = LEVEL_BYTES * total(training.features.map(({ categories }) => categories?.length ?? 0));
  const margin = Math.min(MARGIN.bytes, MARGIN.share * store.budget);
  const room =
    store.budget - margin - levels - Math.min(needs.histograms, 2 * POOL_SHARE * store.budget) - fine;
  let pageRows = Math.min(PAGE_ROWS.held, backend.pageCells / Math.max(32, needs.planes));
  // A single block is in memory either way.
  if (rows * rowBytes + others <= room || inputs.rows + validationRows <= 1024) store.arrayLimit = Infinity;
  else {
    const windows = 2 * rowBytes + needs.planes + needs.tiles;
    pageRows = Math.min(pageRows, PAGE_ROWS.spilled, (WINDOW_SHARE * store.budget) / windows);
    if (!store.paging) {
      store.requireRoom(rows * rowBytes + others);
      // Arrays that are made by the way are either small or on disk.
      const small = 8 * inputs.rows <= store.arrayLimit ? TRUTH_BYTES * inputs.rows : 0;
      startPaging(store, rows, needs, room - pageRows * windows - small);
    }
  }
  const step = 1024 * Math.max(1, Math.floor(pageRows / 1024));
  return (set, share) => share.cut(set instanceof FeatureBlocks ? step : Infinity);
}
