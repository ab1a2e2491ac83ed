import { type Given, type ParamsOf, param, readParams, SEED } from "../contract/params.ts";
import { BoostwoodError, isList, type Matrix, type SparseMatrix, type Table, toggle } from "../core.ts";
import { FIT_OPTIONS } from "../data/examples.ts";
import { Frame } from "../data/frame.ts";
import { requireList, type Targets } from "../data/labels.ts";
import { range, take } from "../data/lists.ts";
import { GroupShuffleSplit, ShuffleSplit, SIZES, StratifiedShuffleSplit, sizesOf } from "./shuffles.ts";
import { rowCount, type Split } from "./splitter.ts";

const perRow = param(FIT_OPTIONS.groups, null);
const OPTIONS = { ...SIZES, ...SEED, shuffle: param(toggle, true), stratify: perRow, groups: perRow };

/** The options of `trainTestSplit`. */
export interface TrainTestOptions extends Given<Omit<ParamsOf<typeof OPTIONS>, "stratify" | "groups">> {
  /** Classes, of which both sides get the same shares. */
  stratify?: Targets | null;
  /** Rows of one group stay on one side. The sizes then count groups. */
  groups?: Targets | null;
}

/** Some rows of a table of type `Whole`. */
export type RowsOf<Whole> =
  Whole extends ArrayLike<unknown>
    ? Whole
    : Whole extends SparseMatrix
      ? SparseMatrix
      : Whole extends Matrix
        ? Matrix
        : Whole extends Record<string, ArrayLike<unknown>>
          ? Whole
          : Table;

/** Some rows of a table or a list, in the same form. An Arrow table gives an object of columns. */
export function takeRows<Whole extends Table | ArrayLike<unknown>>(
  X: Whole,
  rows: ArrayLike<number>,
): RowsOf<Whole> {
  const all = rowCount(X);
  const wrong = Array.from(rows).find((row) => !(Number.isInteger(row) && row >= 0 && row < all));
  if (wrong !== undefined) throw new BoostwoodError(`There is no row ${wrong} among ${all}.`);
  if (isList(X)) return take(X, rows) as RowsOf<Whole>;
  const columns = Object.entries(X);
  if (columns.every(([, column]) => isList(column) && column.length === all))
    return Object.fromEntries(columns.map(([name, column]) => [name, take(column, rows)])) as RowsOf<Whole>;
  return Frame.of(X as Table)
    .take(rows)
    .toTable() as RowsOf<Whole>;
}

function splitOnce(rows: number, options?: TrainTestOptions): Split {
  const { shuffle, stratify, groups, testSize, trainSize, randomState } = readParams(OPTIONS, options);
  if (Number(!shuffle) + Number(stratify !== null) + Number(groups !== null) > 1)
    throw new BoostwoodError(`Only one of "stratify", "groups" and "shuffle: false" can be used.`);
  const sizes = { testSize: testSize ?? (trainSize === null ? 0.25 : null), trainSize };
  if (!shuffle) {
    const { train, test } = sizesOf(sizes, rows, 0.25);
    return { train: range(0, train), test: range(train, train + test) };
  }
  const Shuffle = stratify ? StratifiedShuffleSplit : groups ? GroupShuffleSplit : ShuffleSplit;
  return new Shuffle({ ...sizes, randomState, nSplits: 1 }).split(
    range(0, rows),
    stratify as Targets,
    groups as Targets,
  )[0];
}

/**
 * Parts a table and its targets. A seed gives the rows that it gives in scikit-learn. `train` and `test` are their numbers.
 *
 * @example
 * const { xTrain, xTest, yTrain, yTest } = trainTestSplit(X, y, { testSize: 0.2, randomState: 0 });
 */
export function trainTestSplit<Whole extends Table | ArrayLike<unknown>, Y extends Targets>(
  X: Whole,
  y: Y,
  options?: TrainTestOptions,
): Record<"xTrain" | "xTest", RowsOf<Whole>> & Record<"yTrain" | "yTest", Y> & Split {
  const { length } = requireList("y", y, rowCount(X));
  const { train, test } = splitOnce(length, options);
  return {
    xTrain: takeRows(X, train),
    xTest: takeRows(X, test),
    yTrain: take(y, train),
    yTest: take(y, test),
    train,
    test,
  };
}
