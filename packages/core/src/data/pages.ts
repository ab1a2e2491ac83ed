import type { Engine, Steps } from "../kernels/engine.ts";
import { BYTE_BINS, type Planes, type Tiles } from "../kernels/layouts.ts";
import { Binning, createPlanes } from "./binning.ts";
import { FeatureBlocks } from "./blocks.ts";
import { chooseCuts } from "./cuts.ts";
import type { Feature } from "./schema.ts";
import { SUMMARY_CAPACITY, sketchColumns } from "./sketch.ts";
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
  binning: Binning;
  pages: TiledPage[];
}

const MAX_PAGE_ROWS = 1 << 22;

/** Bins a table into pages of whole blocks. */
export function* binPages(
  engine: Engine,
  blocks: Pick<FeatureBlocks, "rows" | "blockRows" | "block">,
  binning: Binning,
): Steps<Page[]> {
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

/** Bins a table, and lays each page out for histograms too. */
export function* binTiledPages(
  engine: Engine,
  blocks: Parameters<typeof binPages>[1],
  binning: Binning,
): Steps<BinnedData> {
  const pages: TiledPage[] = [];
  for (const page of yield* binPages(engine, blocks, binning)) {
    pages.push({ ...page, tiles: yield* buildTiles(engine, binning, page.planes) });
  }
  return { rows: blocks.rows, binning, pages };
}

/** The bins that present values get: from a byte's worth on, `maxBins` counts the missing one. */
export function valueBins(maxBins: number): number {
  return maxBins < BYTE_BINS ? maxBins : maxBins - 1;
}

/** Sketches each feature, chooses its cuts and bins the table. `missing` says which features have missing values. */
export function* binTrainingData(
  engine: Engine,
  blocks: FeatureBlocks,
  features: Feature[],
  weights: Float64Array,
  maxBins: number,
): Steps<BinnedData & { missing: boolean[] }> {
  const ordered = [...features.keys()].filter((at) => !features[at].categories);
  const numbers = new FeatureBlocks(
    blocks.rows,
    ordered.map((at) => blocks.readers[at]),
    blocks.blockRows,
  );
  const digests = yield* sketchColumns(
    engine,
    numbers,
    weights,
    ({ entries, hasMissing }, at) =>
      [ordered[at], { hasMissing, cuts: chooseCuts(entries, valueBins(maxBins)) }] as const,
    Math.max(SUMMARY_CAPACITY, 8 * maxBins),
  );
  const sketched = new Map(digests);
  const binning = new Binning(features, (at) => sketched.get(at)?.cuts ?? []);
  const data = yield* binTiledPages(engine, blocks, binning);
  const missing = features.map(
    (_, at) =>
      sketched.get(at)?.hasMissing ?? data.pages.some(({ planes }) => binning.hasMissing(planes, at)),
  );
  return { ...data, missing };
}
