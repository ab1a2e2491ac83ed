import type { Engine, Steps } from "../kernels/engine.ts";
import { BYTE_BINS } from "../kernels/layouts.ts";
import type { Range } from "../storage/ranges.ts";
import { Binning } from "./binning.ts";
import type { FeatureBlocks } from "./blocks.ts";
import { chooseCuts } from "./cuts.ts";
import { guard, type Inputs } from "./inputs.ts";
import { type BinnedData, binPages } from "./pages.ts";
import { sketchColumns } from "./sketch.ts";
import type { TrainingSet } from "./training-set.ts";

/** How finely to bin: the bins of present values, the entries of each column's summary, and whether to tile. */
export interface Grid {
  bins: number;
  entries: number;
  tiled: boolean;
}

/** The bins that present values get: from a byte's worth on, `maxBins` counts the missing one. */
export function valueBins(maxBins: number): number {
  return maxBins < BYTE_BINS ? maxBins : maxBins - 1;
}

/** Sketches each feature and chooses its cuts. Whether a category has missing values is not yet known. */
function* chooseBins(
  engine: Engine,
  { features, examples, share }: TrainingSet,
  blocks: FeatureBlocks,
  grid: Grid,
) {
  const ordered = [...features.keys()].filter((at) => !features[at].categories);
  const digests = yield* sketchColumns(
    engine,
    blocks.pick(ordered, blocks.blockRows),
    examples.weights,
    ({ entries, hasMissing }, at) =>
      [ordered[at], { hasMissing, cuts: chooseCuts(entries, grid.bins) }] as const,
    grid.entries,
    share,
  );
  const sketched = new Map(digests);
  return {
    binning: new Binning(features, (at) => sketched.get(at)?.cuts ?? []),
    missing: features.map((_, at) => sketched.get(at)?.hasMissing ?? false),
  };
}

/** A dense training set's cuts, unless an earlier fit has chosen them. */
export function cutTrainingSet(
  engine: Engine,
  training: TrainingSet,
  grid: Grid,
): ReturnType<typeof chooseBins> {
  return training.prepared(engine, `cuts ${grid.bins} ${grid.entries}`, (inputs) =>
    chooseBins(engine, training, inputs as FeatureBlocks, grid),
  );
}

/** Bins a dense training set, unless an earlier fit has. `missing` says which features have missing values. */
export function* binTrainingSet(
  engine: Engine,
  training: TrainingSet,
  grid: Grid,
  pages: Range[],
): Steps<{ data: BinnedData; missing: boolean[] }> {
  const chosen = yield* cutTrainingSet(engine, training, grid);
  function* bin(inputs: Inputs) {
    const { binning } = chosen;
    const missing = chosen.missing.slice();
    const data = yield* binPages(engine, inputs as FeatureBlocks, binning, pages, grid.tiled, (planes) => {
      for (const [at, { categories }] of training.features.entries())
        if (categories) missing[at] ||= binning.hasMissing(planes, at);
    });
    return { data, missing };
  }
  const name = `bins ${grid.bins} ${grid.entries} ${grid.tiled} ${pages[0]?.[1]}`;
  // Pages on disk belong to the job that reads them.
  return yield* engine.store.paging
    ? engine.store.keep(name, () => guard(engine, training.inputs(), bin(training.inputs())))
    : training.prepared(engine, name, bin);
}
