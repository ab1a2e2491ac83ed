import { countAtMost } from "../numeric/sorted.ts";
import { type Block, BYTE_BINS, FEATURE, type Planes } from "./layouts.ts";

/**
 * Writes the block's bins from `firstRow` on: 0 if missing, else one more than the number of cuts at or
 * below the value. `cuts` holds each feature's `bins - 2` rising cuts in turn.
 */
export function assignBins(
  block: Block,
  features: Uint32Array,
  cuts: Float64Array,
  planes: Planes,
  firstRow: number,
): void {
  const { values, stride, rows } = block;
  const { bytes } = planes;
  let firstCut = 0;
  for (let column = 0; column < block.starts.length; column++) {
    const bins = features[column * FEATURE.size + FEATURE.bins];
    const start = block.starts[column];
    const low = features[column * FEATURE.size + FEATURE.plane] * planes.stride + firstRow;
    for (let row = 0; row < rows; row++) {
      const value = values[start + row * stride];
      const bin = Number.isNaN(value) ? 0 : 1 + countAtMost(cuts, value, firstCut, firstCut + bins - 2);
      bytes[low + row] = bin;
      if (bins > BYTE_BINS) bytes[low + planes.stride + row] = bin >>> 8;
    }
    firstCut += bins - 2;
  }
}
