import type { Typed } from "../storage/ranges.ts";
import { scan, type Values } from "../storage/values.ts";
import { totalWeight, weightOf } from "./mean.ts";

const DIGITS = 1 << 11;
/** Where each digit of a double starts, counted from its lowest bit. None straddles its two words. */
const SHIFTS = [53, 42, 32, 21, 10, 0];

/**
 * The least value that has at least `wanted` of weight at or below it, or else the greatest. Rows of weight 0
 * take no part. Each pass settles one more digit of that value's bits, so no row has to be held or moved.
 */
export function selectByWeight(values: Values<Typed>, weights: Values, wanted: number): number {
  const double = new Float64Array(1);
  const words = new Int32Array(double.buffer);
  const sums = new Float64Array(DIGITS);
  const known = new Int32Array(2);
  const masks = new Int32Array(2);
  let rest = wanted;
  for (const shift of SHIFTS) {
    const [lowKnown, highKnown, lowMask, highMask] = [...known, ...masks];
    sums.fill(0);
    for (const [part, own] of scan(values, weights)) {
      for (let row = 0; row < part.length; row++) {
        double[0] = part[row] + 0;
        // Flipped so, the bits order as the values do.
        const sign = words[1] >> 31;
        const high = words[1] ^ (sign | (1 << 31));
        const low = words[0] ^ sign;
        if (((high ^ highKnown) & highMask) === 0 && ((low ^ lowKnown) & lowMask) === 0)
          sums[((shift < 32 ? low : high) >>> shift) & (DIGITS - 1)] += weightOf(own, row);
      }
    }
    const last = sums.findLastIndex((sum) => sum > 0);
    let digit = 0;
    for (; digit < last && (sums[digit] === 0 || sums[digit] < rest); digit++) rest -= sums[digit];
    known[shift >> 5] |= digit << shift;
    masks[shift >> 5] |= (DIGITS - 1) << shift;
  }
  const sign = ~known[1] >> 31;
  words.set([known[0] ^ sign, known[1] ^ (sign | (1 << 31))]);
  return double[0];
}

/** The least value that has at least `share` of the weight at or below it. */
export function weightedQuantile(values: Values<Typed>, weights: Values, share: number): number {
  return selectByWeight(values, weights, share * totalWeight(values.length, weights));
}
