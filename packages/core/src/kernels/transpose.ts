import type { FloatArray } from "./layouts.ts";

/**
 * Turns lists of keys into a list for each key, of the rising numbers of the lists that hold it: rows into
 * columns, or the reverse. Unless `values` is empty, each goes with its key, and -0 becomes 0.
 */
export function transpose(
  starts: Uint32Array,
  keys: Uint32Array,
  values: FloatArray,
  outStarts: Uint32Array,
  outKeys: Uint32Array,
  outValues: Float64Array,
): void {
  outStarts.fill(0);
  for (let at = 0; at < keys.length; at++) outStarts[keys[at] + 1]++;
  for (let key = 1; key < outStarts.length; key++) outStarts[key] += outStarts[key - 1];
  const next = outStarts.slice();
  for (let list = 0; list + 1 < starts.length; list++) {
    for (let at = starts[list]; at < starts[list + 1]; at++) {
      const target = next[keys[at]]++;
      outKeys[target] = list;
      if (values.length > 0) outValues[target] = values[at] + 0;
    }
  }
}
