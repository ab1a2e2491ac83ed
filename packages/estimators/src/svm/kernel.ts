import { type Engine, type Matrix, PAIRING, portableExp, type Vectors } from "../core.ts";
import { NONE } from "../data/lists.ts";
import { rowVectors } from "../linear/vectors.ts";

/** How alike two rows are. */
export interface Kernel {
  kernel: "rbf" | "linear" | "poly" | "sigmoid";
  gamma: number;
  degree: number;
  coef0: number;
}

function bend({ kernel, gamma, degree, coef0 }: Kernel, product: number): number {
  const base = gamma * product + coef0;
  if (kernel === "sigmoid") return 1 - 2 / (portableExp(2 * base) + 1);
  let power = 1;
  for (let left = degree; left > 0; left--) power *= base;
  return power;
}

/** Writes the kernel of each first row with every second one to `out`, and returns that. */
export function pairRows(
  engine: Engine,
  shape: Kernel,
  first: Vectors,
  second: Vectors,
  terms: number,
  out: Float64Array,
): Float64Array {
  const { kernel, gamma } = shape;
  const isRadial = kernel === "rbf";
  engine.call(
    "pairVectors",
    first,
    second,
    {
      kind: isRadial ? PAIRING.squaredDifference : PAIRING.product,
      terms,
      weights: NONE,
      decay: isRadial ? gamma : 0,
    },
    out.fill(0),
  );
  if (!isRadial && kernel !== "linear")
    for (let at = 0; at < out.length; at++) out[at] = bend(shape, out[at]);
  return out;
}

/** The kernel of each of some rows with all of them. Those used last are kept, within a budget. */
export class KernelRows {
  /** Each row's kernel with itself. */
  readonly diagonal: Float64Array;
  readonly #rows = new Map<number, Float64Array>();
  readonly #capacity: number;
  readonly #fill: (row: number, out: Float64Array) => Float64Array;

  constructor(engine: Engine, shape: Kernel, matrix: Matrix, megabytes: number) {
    const { data, rows, columns } = matrix;
    const one = (row: number) => rowVectors(matrix, row, row + 1);
    // Stored column by column, many rows are paired with one at a time.
    const values = new Float64Array(data.length).map(
      (_, at) => data[(at % rows) * columns + Math.floor(at / rows)],
    );
    const all = { values, count: rows, stride: 1, step: rows, centers: NONE };
    this.#fill = (row, out) => pairRows(engine, shape, one(row), all, columns, out);
    this.#capacity = Math.max(2, Math.floor((megabytes * 2 ** 20) / (8 * rows)));
    this.diagonal = new Float64Array(rows).fill(1);
    for (let row = 0; shape.kernel !== "rbf" && row < rows; row++)
      pairRows(engine, shape, one(row), one(row), columns, this.diagonal.subarray(row, row + 1));
  }

  /** One row's. It stays valid until two others have been asked for. */
  of(row: number): Float64Array {
    const rows = this.#rows;
    const [oldest] = rows.keys();
    const leaving = rows.has(row) || rows.size < this.#capacity ? row : oldest;
    const room = rows.get(leaving);
    const values =
      leaving === row && room ? room : this.#fill(row, room ?? new Float64Array(this.diagonal.length));
    rows.delete(leaving);
    rows.set(row, values);
    return values;
  }
}
