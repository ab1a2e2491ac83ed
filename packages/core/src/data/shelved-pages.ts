import type { Engine } from "../kernels/engine.ts";
import { BYTE_BINS, type Planes, type Tiles } from "../kernels/layouts.ts";
import type { DiskFile } from "../storage/disk.ts";
import { Pager, type View } from "../storage/pager.ts";
import type { Range } from "../storage/ranges.ts";
import { Shelf } from "../storage/shelf.ts";
import { type Binning, strideFor } from "./binning.ts";
import type { BinnedData } from "./pages.ts";

const NO_BYTES = new Uint8Array(0);

/** The bits that a plane with so many different bytes is packed into. */
function bitsFor(values: number): number {
  return values <= 2 ? 1 : values <= 4 ? 2 : values <= 16 ? 4 : 8;
}

/**
 * Pages on disk. A pass reads only the packed planes that its splits test, or else the tiles, and those of the
 * next page are fetched meanwhile. Tiles are read at every depth, so as many as fit stay in memory.
 */
export class ShelvedPages implements BinnedData {
  readonly binning: Binning;
  readonly pages: Range[];
  readonly #engine: Engine;
  readonly #shelf: Shelf;
  readonly #planePager: Pager;
  readonly #tilePager: Pager;
  /** Each plane's bits, and the bits of all those before it. */
  readonly #bits: Uint8Array;
  readonly #before: number[] = [0];
  readonly #planes: number[] = [];
  readonly #tiles: { shape: Tiles; ticket: number }[] = [];

  constructor(engine: Engine, binning: Binning, pages: Range[]) {
    this.binning = binning;
    this.pages = pages;
    this.#engine = engine;
    this.#shelf = new Shelf(engine.store).openFiles();
    this.#planePager = new Pager(engine.store);
    this.#tilePager = new Pager(engine.store);
    const widths = binning.cuts.flatMap((_, feature) => {
      const bins = binning.field(feature, "bins");
      return bins > BYTE_BINS ? [8, bitsFor(Math.ceil(bins / BYTE_BINS))] : [bitsFor(bins)];
    });
    this.#bits = Uint8Array.from(widths);
    for (const [plane, width] of widths.entries()) this.#before.push(this.#before[plane] + width);
  }

  /** Keeps the next page. Its planes are spoiled. */
  add(planes: Planes, tiles?: Tiles): void {
    const { bytes, stride } = planes;
    this.#engine.call("packPlanes", planes, this.#bits);
    for (const [plane, width] of this.#bits.entries()) {
      const start = (this.#before[plane] * stride) / 8;
      if (start < plane * stride) bytes.copyWithin(start, plane * stride, (plane + width / 8) * stride);
    }
    this.#planes.push(
      this.#shelf.put(bytes.subarray(0, (this.#before[this.#bits.length] * stride) / 8), true),
    );
    if (tiles)
      this.#tiles.push({ shape: { ...tiles, bytes: NO_BYTES }, ticket: this.#shelf.put(tiles.bytes) });
  }

  planes(page: number, features: readonly number[]): Planes {
    const rows = this.pages[page][1] - this.pages[page][0];
    const wanted = [...new Set(features)].flatMap((feature) => {
      const plane = this.binning.field(feature, "plane");
      return this.binning.field(feature, "bins") > BYTE_BINS ? [plane, plane + 1] : [plane];
    });
    const view = this.#planeView(page, wanted);
    const next = page + 1 < this.pages.length ? this.#planeView(page + 1, wanted) : undefined;
    const moved = wanted.length > 0 && this.#planePager.open(view, true, next);
    const planes = {
      bytes: wanted.length > 0 ? this.#planePager.bytes : NO_BYTES,
      stride: strideFor(rows),
      rows,
    };
    if (moved && wanted.some((plane) => this.#bits[plane] < 8)) {
      const bits = new Uint8Array(this.#bits.length).fill(8);
      for (const plane of wanted) bits[plane] = this.#bits[plane];
      this.#engine.call("unpackPlanes", planes, bits);
    }
    return planes;
  }

  tiles(page: number): Tiles {
    const { shape, ticket } = this.#tiles[page];
    const view = this.#tileView(page);
    if (!view) return { ...shape, bytes: this.#shelf.get(ticket) };
    this.#tilePager.open(view, true, this.#tileView(page + 1));
    return { ...shape, bytes: this.#tilePager.bytes.subarray(0, view.size) };
  }

  #planeView(page: number, planes: number[]): View {
    const { home, position } = this.#shelf.locate(this.#planes[page]);
    const stride = strideFor(this.pages[page][1] - this.pages[page][0]);
    return {
      file: home as DiskFile,
      size: this.#bits.length * stride,
      parts: planes.map((plane) => [
        position + (this.#before[plane] * stride) / 8,
        plane * stride,
        (this.#bits[plane] * stride) / 8,
      ]),
    };
  }

  #tileView(page: number): View | undefined {
    if (page >= this.pages.length) return undefined;
    const { home, position, size } = this.#shelf.locate(this.#tiles[page].ticket);
    return home instanceof Uint8Array ? undefined : { file: home, size, parts: [[position, 0, size]] };
  }
}
