import { byName, either, type Given, type ParamsOf, param } from "../contract/params.ts";
import { Transformer } from "../contract/transformer.ts";
import { BoostwoodError, fits, type Matrix, satisfying, toggle, whole } from "../core.ts";
import { type Content, zeros } from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { times } from "../data/lists.ts";

const DEGREE = whole(0, 100);
const SPAN = satisfying<readonly [least: number, most: number]>(
  (value) =>
    Array.isArray(value) &&
    value.length === 2 &&
    value.every((own) => fits(DEGREE, own)) &&
    value[0] <= value[1],
  "the least and the most of those",
);
const PARAMS = {
  degree: param(either(DEGREE, SPAN), 2),
  interactionOnly: param(toggle, false),
  includeBias: param(toggle, true),
};

const MOST_TERMS = 1_000_000;

/** Term 0 is 1, and each other is an earlier one times a column. Only some of them are `shown`. */
type Terms = Record<"parents" | "factors" | "shown", Uint32Array>;

function termsOf(width: number, { degree, interactionOnly, includeBias }: ParamsOf<typeof PARAMS>): Terms {
  const [least, most] = typeof degree === "number" ? [0, degree] : degree;
  const [parents, factors, shown] = [[0], [0], includeBias ? [0] : []];
  for (let power = 1, begin = 0; power <= most; power++) {
    for (const end = parents.length; begin < end; begin++) {
      for (
        let column = begin === 0 ? 0 : factors[begin] + Number(interactionOnly);
        column < width;
        column++
      ) {
        if (power >= least) shown.push(parents.length);
        parents.push(begin);
        factors.push(column);
      }
      if (parents.length > MOST_TERMS)
        throw new BoostwoodError(
          `${width} columns have more than ${MOST_TERMS} products up to degree ${most}. Lower option "degree".`,
        );
    }
  }
  if (shown.length === 0) throw new BoostwoodError(`Option "degree" leaves no columns.`);
  return {
    parents: new Uint32Array(parents),
    factors: new Uint32Array(factors),
    shown: new Uint32Array(shown),
  };
}

function multiplyOut({ data, rows, columns }: Matrix, { parents, factors, shown }: Terms): Matrix {
  const made = zeros(rows, shown.length, data);
  const out = made.data;
  // Only terms below the highest degree are parents.
  const products = new Float64Array(parents[parents.length - 1] + 1).fill(1);
  const [ownParents, ownFactors] = [parents, factors].map((all) => shown.map((term) => all[term]));
  const isFirstOne = shown[0] === 0;
  for (let row = 0; row < rows; row++) {
    const [from, to] = [row * columns, row * shown.length];
    for (let term = 1; term < products.length; term++)
      products[term] = products[parents[term]] * data[from + factors[term]];
    for (let at = 0; at < shown.length; at++)
      out[to + at] = products[ownParents[at]] * data[from + ownFactors[at]];
    if (isFirstOne) out[to] = 1;
  }
  return made;
}

/** All the products of the columns, up to a degree. */
export class PolynomialFeatures extends Transformer<ParamsOf<typeof PARAMS>, Terms> {
  declare readonly name: "PolynomialFeatures";

  constructor(params?: Given<ParamsOf<typeof PARAMS>> | number) {
    super(byName([params], "degree"), PARAMS);
  }

  /** For each new column, the power of every old one. */
  get powers(): number[][] {
    return Array.from(this.state.shown, (term) => {
      const own = powersOf(this.state, term);
      return times(this.nFeaturesIn, (column) => own.get(column) ?? 0);
    });
  }

  protected learn({ frame }: Examples): Terms {
    frame.numbers(this.name);
    return termsOf(frame.width, this.params);
  }

  protected change(frame: Frame): Content {
    return multiplyOut(frame.dense(this.name), this.state);
  }

  protected rename(terms: Terms, names: string[]): string[] {
    const spell = ([column, power]: [number, number]) =>
      power > 1 ? `${names[column]}^${power}` : names[column];
    return Array.from(
      terms.shown,
      (term) => [...powersOf(terms, term)].reverse().map(spell).join(" ") || "1",
    );
  }
}

/** The columns in a term, last first, with their powers. */
function powersOf({ parents, factors }: Terms, term: number): Map<number, number> {
  const powers = new Map<number, number>();
  for (let at = term; at > 0; at = parents[at]) powers.set(factors[at], (powers.get(factors[at]) ?? 0) + 1);
  return powers;
}
