/** The greatest finite float32. */
export const LARGEST_FLOAT32 = 3.4028234663852886e38;

const bits = new DataView(new ArrayBuffer(8));

/** The least double above a value. */
export function nextUp(value: number): number {
  if (value === 0) return Number.MIN_VALUE;
  if (value === Infinity) return value;
  bits.setFloat64(0, value);
  const step = value > 0 ? 1 : -1;
  const low = bits.getUint32(4) + step;
  if (low !== low >>> 0) bits.setUint32(0, bits.getUint32(0) + step);
  bits.setUint32(4, low);
  return bits.getFloat64(0) + 0;
}

/** The double just below a value. */
export function doubleBelow(value: number): number {
  return -nextUp(-value);
}

/** The float32 next to another, above or below it. */
function nextFloat(float: number, direction: 1 | -1): number {
  if (float === 0) return direction * 2 ** -149;
  bits.setFloat32(0, float);
  bits.setInt32(0, bits.getInt32(0) + direction * Math.sign(float));
  return bits.getFloat32(0);
}

/** The least float32 that is not below a threshold. The same float32 values are below both. */
export function floatAtLeast(threshold: number): number {
  const nearest = Math.fround(threshold);
  return nearest < threshold ? nextFloat(nearest, 1) : nearest;
}

/** The greatest float32 that is not above a value. */
export function floatAtMost(value: number): number {
  return -floatAtLeast(-value);
}

/** The least double that rounds to a float32 `value` or more. So `x` is below it exactly if `fround(x)` is below `value`. */
export function leastRoundingTo(value: number): number {
  if (value === -Infinity) return value;
  // Beyond the last float32 on either side is the power of two that overflows.
  const middle = (Math.max(nextFloat(value, -1), -(2 ** 128)) + Math.min(value, 2 ** 128)) / 2;
  return Math.fround(middle) >= value ? middle : nextUp(middle);
}
