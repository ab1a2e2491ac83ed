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

/** The greatest float32 below one that is not -Infinity. Below the least of all is the power of two that overflows. */
function float32Below(value: number): number {
  if (value === 0) return -(2 ** -149);
  bits.setFloat32(0, value);
  bits.setUint32(0, bits.getUint32(0) + (value > 0 ? -1 : 1));
  return Math.max(bits.getFloat32(0), -(2 ** 128));
}

/** The least double that rounds to a float32 `value` or more. So `x` is below it exactly if `fround(x)` is below `value`. */
export function leastRoundingTo(value: number): number {
  if (value === -Infinity) return value;
  const middle = (float32Below(value) + Math.min(value, 2 ** 128)) / 2;
  return Math.fround(middle) >= value ? middle : nextUp(middle);
}
