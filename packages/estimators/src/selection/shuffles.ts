// Splitters that draw each split afresh.

import { count, countOrShare, type Given, optional, type ParamsOf, param, SEED } from "../contract/params.ts";
import { BoostwoodError, total } from "../core.ts";
import { range, take, times } from "../data/lists.ts";
import { RandomState } from "../random/generator.ts";
import { BaseSplitter, type Population, rowsByValue, type Split } from "./splitter.ts";

/** How large each side is: a number of rows, or a share. One that is unset takes the rest. */
export const SIZES = { testSize: optional(countOrShare), trainSize: optional(countOrShare) };

const PARAMS = { nSplits: param(count, 10), ...SIZES, ...SEED };

type Params = Given<ParamsOf<typeof PARAMS>> | number;
type Sizes = Record<keyof Split, number>;

/** How many of `all` each side gets. If neither size is set, the test gets the share `usual`. */
export function sizesOf(
  { testSize, trainSize }: ParamsOf<typeof SIZES>,
  all: number,
  usual: number,
  what = "rows",
): Sizes {
  const wanted = testSize ?? (trainSize === null ? usual : null);
  const tested = wanted && (wanted < 1 ? Math.ceil(wanted * all) : wanted);
  const train =
    trainSize === null ? all - (tested as number) : trainSize < 1 ? Math.floor(trainSize * all) : trainSize;
  const test = tested ?? all - train;
  if (train < 1 || test < 1 || train + test > all)
    throw new BoostwoodError(
      `${all} ${what} cannot be split into ${Math.max(0, train)} for training and ${Math.max(0, test)} for testing. Change "testSize" or "trainSize".`,
    );
  return { train, test };
}

function shuffled(all: number, { train, test }: Sizes, random: RandomState): Split {
  const order = random.permutation(all);
  return { train: order.slice(test, test + train), test: order.slice(0, test) };
}

/** Shares out `draws` in proportion to `counts`. The largest remainders are rounded up, and chance settles ties. */
function apportion(counts: number[], draws: number, random: RandomState): number[] {
  const all = total(counts);
  const exact = counts.map((own) => (own / all) * draws);
  const shares = exact.map(Math.floor);
  const ties = Map.groupBy(range(0, counts.length), (at) => exact[at] - shares[at]);
  let left = draws - total(shares);
  for (const [, tied] of [...ties].sort(([a], [b]) => b - a)) {
    if (left <= 0) break;
    for (const at of random.shuffle(tied).slice(0, left)) shares[at]++;
    left -= tied.length;
  }
  return shares;
}

/** Random rows for each side. */
export class ShuffleSplit extends BaseSplitter<typeof PARAMS> {
  constructor(params?: Params) {
    super(PARAMS, params);
  }

  protected divide({ rows }: Population): Split[] {
    const sizes = sizesOf(this.params, rows, 0.1);
    const random = new RandomState(this.params.randomState);
    return times(this.params.nSplits, () => shuffled(rows, sizes, random));
  }
}

/** Random rows for each side, with the same share of every class. */
export class StratifiedShuffleSplit extends BaseSplitter<typeof PARAMS> {
  constructor(params?: Params) {
    super(PARAMS, params);
  }

  protected divide(population: Population): Split[] {
    const classes = rowsByValue(population, "y");
    const counts = classes.map(({ length }) => length);
    const sizes = sizesOf(this.params, population.rows, 0.1);
    if (counts.includes(1))
      throw new BoostwoodError(
        `A stratified split needs two rows of each class, but row ${classes[counts.indexOf(1)][0]} is alone in its class.`,
      );
    if (Math.min(sizes.train, sizes.test) < classes.length)
      throw new BoostwoodError(
        `Each side of a stratified split needs at least as many rows as the ${classes.length} classes.`,
      );
    const random = new RandomState(this.params.randomState);
    return times(this.params.nSplits, () => {
      const trained = apportion(counts, sizes.train, random);
      const tested = apportion(
        counts.map((own, at) => own - trained[at]),
        sizes.test,
        random,
      );
      const orders = classes.map((rows) => random.shuffle(rows.slice()));
      return {
        train: random.shuffle(orders.flatMap((rows, at) => rows.slice(0, trained[at]))),
        test: random.shuffle(orders.flatMap((rows, at) => rows.slice(trained[at], trained[at] + tested[at]))),
      };
    });
  }
}

const BY_GROUP = { ...PARAMS, nSplits: param(count, 5) };

/** Random groups for each side. The sizes count groups. */
export class GroupShuffleSplit extends BaseSplitter<typeof PARAMS> {
  constructor(params?: Params) {
    super(BY_GROUP, params);
  }

  get usesGroups(): boolean {
    return true;
  }

  protected divide(population: Population): Split[] {
    const groups = rowsByValue(population, "groups");
    const sizes = sizesOf(this.params, groups.length, 0.2, "groups");
    const random = new RandomState(this.params.randomState);
    const rowsOf = (chosen: number[]) =>
      take(groups, chosen)
        .flat()
        .sort((a, b) => a - b);
    return times(this.params.nSplits, () => {
      const { train, test } = shuffled(groups.length, sizes, random);
      return { train: rowsOf(train), test: rowsOf(test) };
    });
  }
}
