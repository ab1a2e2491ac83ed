// `Math.exp`, `Math.log` and `Math.pow` differ between engines and from C++. These use only the four
// basic operations, in a fixed order, so they give the same bits everywhere.

const ROUNDER = 6755399441055744;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

const powers = new Float64Array(2047);
powers[1023] = 1;
for (let step = 1; step <= 1023; step++) {
  powers[1023 + step] = powers[1022 + step] * 2;
  powers[1023 - step] = powers[1024 - step] / 2;
}
const view = new DataView(new ArrayBuffer(8));

/** Two to a whole power from -1023 to 1023. */
export function powerOfTwo(exponent: number): number {
  return powers[exponent + 1023];
}

/** The whole `e` with `2^e <= value < 2^(e + 1)`, or -1023 for anything smaller than that allows. */
export function exponentOf(value: number): number {
  view.setFloat64(0, value);
  return ((view.getUint16(0) >>> 4) & 2047) - 1023;
}

/** The nearest integer, halves going to the even one, of a magnitude below 2^51. */
export function roundToEven(value: number): number {
  return value + ROUNDER - ROUNDER;
}

/** `e^x`, with `x` held between -700 and 700 so that the result is finite and positive. */
export function portableExp(x: number): number {
  const held = Math.max(-700, Math.min(x, 700));
  const twos = roundToEven(held * Math.LOG2E);
  const r = held - twos * LN2_HIGH - twos * LN2_LOW;
  const r2 = r * r;
  const r4 = r2 * r2;
  const low = 1 / 2 + r * (1 / 6) + r2 * (1 / 24 + r * (1 / 120));
  const middle = 1 / 720 + r * (1 / 5040) + r2 * (1 / 40320 + r * (1 / 362880));
  const high = 1 / 3628800 + r * (1 / 39916800) + r2 * (1 / 479001600);
  return (1 + r + r2 * (low + r4 * middle + r4 * r4 * high)) * powers[(twos | 0) + 1023];
}

/** The natural logarithm of a value between 1e-307 and 1e307. */
export function portableLog(value: number): number {
  const twos = exponentOf(value * Math.SQRT2);
  const mantissa = value * powers[1023 - twos];
  const s = (mantissa - 1) / (mantissa + 1);
  const s2 = s * s;
  const s4 = s2 * s2;
  const low = 1 / 3 + s2 * (1 / 5) + s4 * (1 / 7 + s2 * (1 / 9));
  const high = 1 / 11 + s2 * (1 / 13) + s4 * (1 / 15 + s2 * (1 / 17) + s4 * (1 / 19));
  return twos * LN2_HIGH + (2 * s + (2 * s * s2 * (low + s4 * s4 * high) + twos * LN2_LOW));
}
