import type { FloatArray, Gradients } from "../kernels/layouts.ts";
import { weightOf } from "../numeric/mean.ts";
import type { Range, Typed } from "../storage/ranges.ts";
import { read, type Values } from "../storage/values.ts";
import type { Derivatives, Lesson } from "./objective.ts";

/** A part of the derivatives, opened with `read`, `edit` or `write`. */
export function openDerivatives(
  open: typeof read,
  { gradients, hessians }: Derivatives,
  range: Range,
): Gradients {
  return { gradients: open(gradients, range), hessians: open(hessians, range) };
}

/** What a function makes of each row's value. */
export function mapRows(
  { store, rows }: Pick<Lesson, "store" | "rows">,
  column: Values<Typed>,
  map: (value: number) => number,
  type: new (values: Typed) => FloatArray = Float64Array,
): Values {
  return store.tabulate(rows, (range) => new type(read(column, range)).map(map) as Float64Array);
}

/** Weights, each multiplied by a factor that follows from its row's value. */
export function reweigh(
  { store, rows, weights }: Pick<Lesson, "store" | "rows" | "weights">,
  column: Values<Typed>,
  factorOf: (value: number) => number,
): Values {
  return store.tabulate(rows, (range) => {
    const [values, own] = [read(column, range), read(weights, range)];
    const out = new Float64Array(values.length);
    for (let row = 0; row < out.length; row++) out[row] = factorOf(values[row]) * weightOf(own, row);
    return out;
  });
}

/** Room for every output's derivatives. */
export function createDerivatives({ store, share, outputs }: Lesson): Derivatives {
  return {
    gradients: share.create(store, Float64Array, outputs),
    hessians: share.create(store, Float64Array, outputs),
  };
}
