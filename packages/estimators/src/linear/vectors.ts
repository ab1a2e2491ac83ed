// A matrix as the operands of core's kernel for products and distances.

import type { Matrix, Vectors } from "../core.ts";
import { NONE } from "../data/lists.ts";

/** Some consecutive rows. */
export function rowVectors({ data, rows, columns }: Matrix, begin = 0, end = rows): Vectors {
  return {
    values: data.subarray(begin * columns, end * columns),
    count: end - begin,
    stride: columns,
    step: 1,
    centers: NONE,
  };
}

/** The columns, each less its center. */
export function columnVectors({ data, columns }: Matrix, centers: Float64Array = NONE): Vectors {
  return { values: data, count: columns, stride: 1, step: columns, centers };
}
