import type { Engine, Steps } from "../kernels/engine.ts";
import type { Planes, Tiles } from "../kernels/layouts.ts";
import type { Range } from "../storage/ranges.ts";
import { type Binning, createPlanes } from "./binning.ts";
import type { FeatureBlocks } from "./blocks.ts";
import { ShelvedPages } from "./shelved-pages.ts";
import { buildTiles } from "./tiling.ts";

/** A table's bins, page by page. What a page gives is valid until the same is asked of another. */
export interface BinnedData {
  binning: Binning;
  pages: Range[];
  /** A page's bins column by column. Only those of `features` need be there. */
  planes(page: number, features: readonly number[]): Planes;
  /** The same row by row, for histograms, if the pages were laid out so. */
  tiles(page: number): Tiles;
}

/** Makes pages from the planes that `fill` writes, and keeps them in memory or on disk. */
export function* layPages(
  engine: Engine,
  binning: Binning,
  pages: Range[],
  tiled: boolean,
  fill: (planes: Planes, page: number) => Steps<void>,
): Steps<BinnedData> {
  const { store } = engine;
  const shelved = store.paging ? new ShelvedPages(engine, binning, pages) : undefined;
  const held: { planes: Planes; tiles?: Tiles }[] = [];
  function* lay([begin, end]: Range, page: number): Steps<void> {
    const planes = createPlanes(store, binning.planeCount, end - begin);
    yield* fill(planes, page);
    const tiles = tiled ? yield* buildTiles(engine, binning, planes) : undefined;
    if (shelved) shelved.add(planes, tiles);
    else held.push({ planes, tiles });
  }
  for (const [page, range] of pages.entries()) yield* store.briefly(lay(range, page));
  return (
    shelved ?? {
      binning,
      pages,
      planes: (page) => held[page].planes,
      tiles: (page) => held[page].tiles as Tiles,
    }
  );
}

/** Bins a table. `inspect` sees each page's planes once they are complete. */
export function binPages(
  engine: Engine,
  blocks: FeatureBlocks,
  binning: Binning,
  pages: Range[],
  tiled: boolean,
  inspect?: (planes: Planes) => void,
): Steps<BinnedData> {
  const columns = blocks.readers.length;
  return layPages(engine, binning, pages, tiled, function* (planes, page) {
    const [begin, end] = pages[page];
    for (let row = begin; row < end; row += blocks.blockRows) {
      yield* engine.pause();
      binning.assign(engine, blocks.block(row, Math.min(blocks.blockRows, end - row)), planes, row - begin);
    }
    inspect?.(planes);
    engine.onProgress?.({
      phase: "binning",
      done: (end - pages[0][0]) * columns,
      total: (pages[pages.length - 1][1] - pages[0][0]) * columns,
    });
  });
}
