import {
  checkOptions,
  crossValidate,
  DATA_OPTIONS,
  Dataset,
  type DatasetOptions,
  RUN_OPTIONS,
  type RunOptions,
  TRAIN_OPTIONS,
  type TrainOptions,
} from "@boostwood/core";
import { namesOf } from "../contract/transformer.ts";
import { BoostwoodError, type Table, total } from "../core.ts";
import { toColumns } from "../data/content.ts";
import { cellsOf, Frame } from "../data/frame.ts";
import { tabulate } from "../data/lists.ts";
import { RandomState } from "../random/generator.ts";

/** How well two tables can be told apart, and by what. */
export interface AdversarialResult {
  /** The held-out AUC of telling test rows from training rows. 0.5 means that they cannot be. */
  auc: number;
  /** Whether that is more than chance would give. */
  differs: boolean;
  /** The columns that give it away, the most telling first. */
  revealing: string[];
  /** Every column's share of the gain and, for the first twenty, the AUC that it reaches alone. */
  columns: { feature: string; importance: number; auc?: number }[];
  /** Columns that were not compared: those of only one table, identifiers and free text. */
  leftOut: string[];
}

/** Each table is sampled down to so many rows, and so many columns are tried alone. */
const MOST = { rows: 50_000, alone: 20 };

/** An AUC counts if it is so many standard errors above one half. */
const ERRORS = 3.5;

/** Where no column tells alone, those with this many times an even share of the gain are named. */
const LEADING_SHARE = 1.5;

const { categorical, ignore, include, dateOrder } = DATA_OPTIONS;
const OPTIONS = { categorical, ignore, include, dateOrder, seed: TRAIN_OPTIONS.seed, ...RUN_OPTIONS };
const BOOSTER = { rounds: 60, learningRate: 0.2, maxDepth: 4, folds: 3, metric: "auc" } as const;

type Options = Pick<DatasetOptions, "categorical" | "ignore" | "include" | "dateOrder"> &
  Pick<TrainOptions, "seed"> &
  RunOptions;

function sampleOf(table: Table, random: RandomState) {
  const all = Frame.of(table);
  if (all.rows < BOOSTER.folds)
    throw new BoostwoodError(`Each table needs at least ${BOOSTER.folds} rows, not ${all.rows}.`);
  const { rows, layout, parts } =
    all.rows > MOST.rows ? all.take(random.permutation(all.rows).slice(0, MOST.rows)) : all;
  const columns = toColumns(parts.content);
  return { rows, cells: new Map(namesOf(layout).map((name, at) => [name, cellsOf(columns[at], rows)])) };
}

/**
 * Trains a classifier to tell a test table's rows from a training table's. If it can, cross-validation on the training rows
 * will mislead.
 *
 * @example
 * const { auc, revealing } = await adversarialValidation(trainRows, testRows);
 */
export async function adversarialValidation(
  training: Table,
  test: Table,
  given: Options = {},
): Promise<AdversarialResult> {
  const { categorical, ignore = [], include, dateOrder, ...run } = checkOptions(given, OPTIONS);
  const random = new RandomState(run.seed ?? 0);
  const [first, second] = [training, test].map((table) => sampleOf(table, random));
  const [own, other] = [first, second].map(({ cells }) => new Set(cells.keys()).difference(new Set(ignore)));
  const joined = (names: Iterable<string>) =>
    Object.fromEntries(
      Array.from(names, (name) => [name, first.cells.get(name)?.concat(second.cells.get(name) ?? []) ?? []]),
    );
  if (own.isDisjointFrom(other)) throw new BoostwoodError("The two tables have no column in common.");
  const labels = tabulate(first.rows + second.rows, (row) => Number(row >= first.rows));
  using data = Dataset.from(joined(own.intersection(other)), { labels, categorical, include, dateOrder });
  const { mean, models } = await crossValidate(data, { ...BOOSTER, ...run });
  const gains = Map.groupBy(
    models.flatMap((model) => model.importance()),
    ({ feature }) => feature,
  );
  const sums = [...gains].map(([feature, each]) => ({
    feature,
    importance: total(each.map(({ importance }) => importance)),
  }));
  const all = total(sums.map(({ importance }) => importance)) || 1;
  const columns: AdversarialResult["columns"] = sums
    .map((sum) => ({ ...sum, importance: sum.importance / all }))
    .sort((a, b) => b.importance - a.importance);
  for (const column of columns.slice(0, MOST.alone)) {
    const names = [column.feature];
    const isCategory = data.features.some(({ name, type }) => name === column.feature && type === "category");
    using alone = Dataset.from(joined(names), {
      labels,
      include: names,
      dateOrder,
      categorical: isCategory ? names : [],
    });
    column.auc = (await crossValidate(alone, { ...BOOSTER, rounds: 15, maxDepth: 3, ...run })).mean.auc;
  }
  const bar = 0.5 + ERRORS * Math.sqrt((labels.length + 1) / (12 * first.rows * second.rows));
  const auc = mean.auc as number;
  const telling = columns
    .filter((column) => (column.auc ?? 0) > bar)
    .sort((a, b) => (b.auc as number) - (a.auc as number));
  const jointly =
    auc > bar
      ? columns.filter(({ importance }, at) => at < 2 || importance * columns.length > LEADING_SHARE)
      : [];
  return {
    auc,
    differs: auc > bar || telling.length > 0,
    revealing: (telling.length > 0 ? telling : jointly).map(({ feature }) => feature),
    columns,
    leftOut: [...own.symmetricDifference(other), ...data.leftOut.map(({ name }) => name)],
  };
}
