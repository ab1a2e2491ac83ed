import type { Gradients } from "./layouts.ts";

/** A first row and an end row. */
export type Range = [begin: number, end: number];

/** Some rows of an array that has `width` items for each. All of them need no new view. */
export function rowsOf<Typed extends Float32Array | Float64Array | Int32Array | Uint32Array>(
  all: Typed,
  [begin, end]: Range,
  width = 1,
): Typed {
  return begin === 0 && end * width >= all.length ? all : (all.subarray(begin * width, end * width) as Typed);
}

/** Some rows of the derivatives. */
export function gradientsOf({ gradients, hessians }: Gradients, range: Range): Gradients {
  return { gradients: rowsOf(gradients, range), hessians: rowsOf(hessians, range) };
}
