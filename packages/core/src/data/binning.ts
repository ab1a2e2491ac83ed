import type { Engine } from "../kernels/engine.ts";
import {
  type Block,
  BYTE_BINS,
  FEATURE,
  PLANE_PADDING,
  type Planes,
  paddedBins,
} from "../kernels/layouts.ts";
import type { Feature } from "./schema.ts";

/** How each feature's values map to bins, and where those lie in planes and histograms. */
export class Binning {
  /** A `FEATURE` record for each feature. */
  readonly table: Uint32Array;
  /** Each feature's rising cuts. */
  readonly cuts: Float64Array[] = [];
  readonly planeCount: number = 0;
  /** The padded bins of all features. */
  readonly totalBins: number = 0;
  readonly #allCuts: Float64Array;

  /** `cutsOf` is asked about numbers and dates. Each level of a category has the bin after its place. */
  constructor(features: readonly Feature[], cutsOf: (feature: number) => ArrayLike<number>) {
    const lists = features.map(
      ({ categories }, feature) => categories?.slice(1).map((_, place) => place + 0.5) ?? cutsOf(feature),
    );
    this.table = new Uint32Array(features.length * FEATURE.size);
    this.#allCuts = new Float64Array(lists.reduce((total, list) => total + list.length, 0));
    let firstCut = 0;
    for (const [feature, list] of lists.entries()) {
      const bins = list.length + 2;
      this.table.set(
        [this.planeCount, bins, this.totalBins, features[feature].categories ? 1 : 0],
        feature * FEATURE.size,
      );
      this.#allCuts.set(list, firstCut);
      this.cuts.push(this.#allCuts.subarray(firstCut, firstCut + list.length));
      this.planeCount += bins > BYTE_BINS ? 2 : 1;
      this.totalBins += paddedBins(bins);
      firstCut += list.length;
    }
  }

  /** One field of a feature's record. */
  field(feature: number, name: "plane" | "bins" | "categorical"): number {
    return this.table[feature * FEATURE.size + FEATURE[name]];
  }

  /** Whether a feature's bins take two bytes. */
  isWide(feature: number): boolean {
    return this.field(feature, "bins") > BYTE_BINS;
  }

  /** The threshold above one of a feature's bins. */
  threshold(feature: number, bin: number): number {
    return this.cuts[feature][bin - 1];
  }

  /** Whether any row of `planes` has a feature's missing bin. */
  hasMissing({ bytes, stride, rows }: Planes, feature: number): boolean {
    const start = this.field(feature, "plane") * stride;
    const low = bytes.subarray(start, start + rows);
    if (!this.isWide(feature)) return low.includes(0);
    return low.some((byte, row) => byte === 0 && bytes[start + stride + row] === 0);
  }

  /** Bins a block into `planes`, from `firstRow` on. */
  assign(engine: Engine, block: Block, planes: Planes, firstRow: number): void {
    engine.call("assignBins", block, this.table, this.#allCuts, planes, firstRow);
  }
}

/** The bytes from one plane of so many rows to the next. The odd cache line keeps them out of the same cache set. */
export function strideFor(rows: number): number {
  return Math.ceil(rows / PLANE_PADDING) * PLANE_PADDING + 64;
}

/** Empty planes for this many rows. */
export function createPlanes(memory: Pick<Engine, "allocate">, count: number, rows: number): Planes {
  return { bytes: memory.allocate(Uint8Array, count * strideFor(rows)), stride: strideFor(rows), rows };
}
