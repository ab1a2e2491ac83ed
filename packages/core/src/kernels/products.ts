import { portableExp } from "../numeric/portable-math.ts";
import type { FloatArray } from "./layouts.ts";

/** Term `t` of vector `v` is `values[v * stride + t * step]`, less that vector's center if there are `centers`. */
export interface Vectors {
  values: FloatArray;
  count: number;
  stride: number;
  step: number;
  centers: Float64Array;
}

/** What is summed over the terms of two vectors. */
export const PAIRING = { product: 0, squaredDifference: 1, absoluteDifference: 2 } as const;

/** How vectors are paired. */
interface Pairing {
  kind: number;
  terms: number;
  /** Unless this is empty, it multiplies each term of the first vector. */
  weights: Float64Array;
  /** Unless this is 0, each sum `s` ends as `exp(-decay * s)`. */
  decay: number;
}

/** Adds the terms of every first vector with every second one to `out`, in their order. The second varies fastest there. */
export function pairVectors(first: Vectors, second: Vectors, pairing: Pairing, out: Float64Array): void {
  const { kind, terms, weights, decay } = pairing;
  const { values, count, stride, step, centers } = second;
  const own = new Float64Array(terms);
  for (let a = 0; a < first.count; a++) {
    for (let term = 0; term < terms; term++)
      own[term] =
        (first.values[a * first.stride + term * first.step] - (first.centers[a] ?? 0)) * (weights[term] ?? 1);
    for (let b = 0; b < count; b++) {
      const center = centers.length > 0 ? centers[b] : 0;
      let sum = out[a * count + b];
      for (let term = 0, at = b * stride; term < terms; term++, at += step) {
        const other = values[at] - center;
        const difference = own[term] - other;
        if (kind === PAIRING.product) sum += own[term] * other;
        else sum += kind === PAIRING.squaredDifference ? difference * difference : Math.abs(difference);
      }
      out[a * count + b] = decay === 0 ? sum : portableExp(-decay * sum);
    }
  }
}
