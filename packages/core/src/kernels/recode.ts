import { roundToEven } from "../numeric/portable-math.ts";
import { BYTE_BINS, FEATURE, type Planes } from "./layouts.ts";

// A bin's code is its number plus all the bins of the features before it.

function binAt({ bytes, stride }: Planes, features: Uint32Array, at: number, row: number): number {
  const cell = features[at + FEATURE.plane] * stride + row;
  return features[at + FEATURE.bins] > BYTE_BINS ? bytes[cell] | (bytes[cell + stride] << 8) : bytes[cell];
}

/** Adds each row's scaled and rounded hessian to the first of the pair that each of its codes has. */
export function weighBins(
  planes: Planes,
  features: Uint32Array,
  hessians: Float64Array,
  scale: number,
  pairs: Float64Array,
): void {
  for (
    let at = 0, first = 0;
    at < features.length;
    first += features[at + FEATURE.bins], at += FEATURE.size
  ) {
    for (let row = 0; row < planes.rows; row++)
      pairs[2 * (first + binAt(planes, features, at, row))] += roundToEven(hessians[row] * scale);
  }
}

/** Writes the bin that `lookup` gives for each row's code, laid out for `outFeatures`. */
export function recodeBins(
  planes: Planes,
  features: Uint32Array,
  lookup: Uint16Array,
  out: Planes,
  outFeatures: Uint32Array,
): void {
  for (
    let at = 0, first = 0;
    at < features.length;
    first += features[at + FEATURE.bins], at += FEATURE.size
  ) {
    const low = outFeatures[at + FEATURE.plane] * out.stride;
    for (let row = 0; row < planes.rows; row++) {
      const bin = lookup[first + binAt(planes, features, at, row)];
      out.bytes[low + row] = bin;
      if (outFeatures[at + FEATURE.bins] > BYTE_BINS) out.bytes[low + out.stride + row] = bin >>> 8;
    }
  }
}
