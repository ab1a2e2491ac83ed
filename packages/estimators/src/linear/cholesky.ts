import { addScaled, dot, range, tabulate } from "../data/lists.ts";

/** A column with less than this share of its square left over is taken to follow from the others. */
const LEAST_SHARE = 1e-13;

/** Solves a symmetric system that has no negative eigenvalue. If it has many solutions, the shortest is given. */
export class Cholesky {
  readonly #size: number;
  /** The columns in the order of their pivots, and their rows of the factor. */
  readonly #order: number[];
  readonly #factor: Float64Array[];
  #rank = 0;
  /** The directions that change nothing, at right angles to each other and of length 1. */
  readonly #idle: Float64Array[] = [];

  /** `ridge` is added to the diagonal. */
  constructor(matrix: Float64Array, size: number, ridge = 0) {
    const diagonal = tabulate(size, (at) => matrix[at * size + at] + ridge);
    const [order, left] = [range(0, size), diagonal.slice()];
    const factor = order.map(() => new Float64Array(size));
    const shareOf = (at: number) => left[order[at]] / diagonal[order[at]] || 0;
    this.#size = size;
    this.#order = order;
    for (let step = 0; step < size; step = ++this.#rank) {
      const best = range(step, size).reduce((most, at) => (shareOf(at) > shareOf(most) ? at : most));
      if (shareOf(best) <= LEAST_SHARE) break;
      [order[step], order[best]] = [order[best], order[step]];
      const [pivot, root] = [order[step], Math.sqrt(left[order[step]])];
      const known = factor[pivot].subarray(0, step);
      factor[pivot][step] = root;
      for (const other of order.slice(step + 1)) {
        factor[other][step] = (matrix[other * size + pivot] - dot(known, factor[other])) / root;
        left[other] -= factor[other][step] * factor[other][step];
      }
    }
    this.#factor = order.map((column) => factor[column]);
    for (let at = this.#rank; at < size; at++) {
      const direction = this.#substitute(this.#factor[at].slice());
      direction[order[at]] = -1;
      // Twice, because one pass leaves directions that were nearly parallel well short of a right angle.
      const length = Math.sqrt(dot(this.#shorten(this.#shorten(direction)), direction));
      this.#idle.push(direction.map((value) => value / length));
    }
  }

  /** The values that the matrix turns into `right`. */
  solve(right: Float64Array): Float64Array {
    const forward = new Float64Array(this.#size);
    for (let at = 0; at < this.#rank; at++)
      forward[at] =
        (right[this.#order[at]] - dot(forward.subarray(0, at), this.#factor[at])) / this.#factor[at][at];
    return this.#shorten(this.#substitute(forward));
  }

  #substitute(forward: Float64Array): Float64Array {
    const solution = new Float64Array(this.#size);
    for (let at = this.#rank - 1; at >= 0; at--) {
      solution[this.#order[at]] = forward[at] / this.#factor[at][at];
      addScaled(forward.subarray(0, at), -solution[this.#order[at]], this.#factor[at]);
    }
    return solution;
  }

  #shorten(values: Float64Array): Float64Array {
    for (const direction of this.#idle) addScaled(values, -dot(values, direction), direction);
    return values;
  }
}
