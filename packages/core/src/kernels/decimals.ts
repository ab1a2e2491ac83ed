import { roundToEven } from "../numeric/portable-math.ts";

// A decimal with few digits is a whole number over a power of ten, and dividing them gives back the very double that
// parsing did. A code is that whole number, plus 1 unless it is negative; the code 0 is NaN.

/** Writes codes until a value has none that is exact and within `limit`, and returns how many it has written. */
export function encodeDecimals(
  values: Float64Array,
  factor: number,
  limit: number,
  codes: Int32Array,
): number {
  for (let at = 0; at < values.length; at++) {
    const whole = roundToEven(values[at] * factor);
    if (Number.isNaN(values[at])) codes[at] = 0;
    else if (Math.abs(whole) < limit && whole / factor === values[at]) codes[at] = whole + Number(whole >= 0);
    else return at;
  }
  return values.length;
}

/** The values of such codes. */
export function decodeDecimals(codes: Int16Array | Int32Array, factor: number, values: Float64Array): void {
  for (let at = 0; at < codes.length; at++)
    values[at] = codes[at] === 0 ? NaN : (codes[at] - Number(codes[at] > 0)) / factor;
}
