import type { Engine, Steps } from "../kernels/engine.ts";
import { BYTE_BINS, type Planes, type Tiles } from "../kernels/layouts.ts";
import { Binning, createPlanes } from "./binning.ts";
import { FeatureBlocks } from "./blocks.ts";
import { chooseCuts } from "./cuts.ts";
import type { Feature } from "./schema.ts";
import { sketchColumns } from "./sketch.ts";
import { buildTiles } from "./tiling.ts";

/** The bins of a range of rows. */
export interface Page {
  firstRow: number;
  planes: Planes;
}

/** A page that histograms can be built from. */
export interface TiledPage extends Page {
  tiles: Tiles;
}

/** Training data, binned. */
export interface BinnedData {
  rows: number;
  /** The features, now known to have missing values or not. */
  features: Feature[];
  binning: Binning;
  pages: TiledPage[];
}

const MAX_PAGE_ROWS = 1 << 22;

/** Bins a table into pages of whole blocks. */
export function* binPages(engine: Engine, blocks: FeatureBlocks, binning: Binning): Steps<Page[]> {
  const { rows, blockRows } = blocks;
  const wanted = Math.min(MAX_PAGE_ROWS, engine.backend.pageCells / Math.max(32, binning.planeCount));
  const pageRows = Math.ceil(wanted / blockRows) * blockRows;
  const pages: Page[] = [];
  for (let firstRow = 0; firstRow < rows; firstRow += pageRows) {
    const planes = createPlanes(engine, binning.planeCount, Math.min(pageRows, rows - firstRow));
    for (let row = 0; row < planes.rows; row += blockRows) {
      yield* engine.pause();
      binning.assign(engine, blocks.block(firstRow + row), planes, row);
    }
    pages.push({ firstRow, planes });
  }
  return pages;
}

/** Sketches each feature, chooses its cuts and bins the table. */
export function* binTrainingData(
  engine: Engine,
  blocks: FeatureBlocks,
  features: Feature[],
  weights: Float64Array,
  maxBins: number,
): Steps<BinnedData> {
  const ordered = [...features.keys()].filter((at) => !features[at].categories);
  const numbers = new FeatureBlocks(
    blocks.rows,
    ordered.map((at) => blocks.readers[at]),
    blocks.blockRows,
  );
  const digests = yield* sketchColumns(engine, numbers, weights, ({ entries, hasMissing }, at) => {
    return [
      ordered[at],
      { hasMissing, cuts: chooseCuts(entries, Math.min(maxBins, BYTE_BINS - 1)) },
    ] as const;
  });
  const sketched = new Map(digests);
  const binning = new Binning(features, (at) => sketched.get(at)?.cuts ?? []);
  const pages: TiledPage[] = [];
  for (const page of yield* binPages(engine, blocks, binning)) {
    pages.push({ ...page, tiles: yield* buildTiles(engine, binning, page.planes) });
  }
  const missing = (at: number) =>
    sketched.get(at)?.hasMissing ?? pages.some(({ planes }) => binning.hasMissing(planes, at));
  return {
    rows: blocks.rows,
    features: features.map((feature, at) => ({ ...feature, missing: missing(at) })),
    binning,
    pages,
  };
}
