import { type Cell, Model } from "@boostwood/core";
import { type Columns, columns, placesOf } from "../compose/columns.ts";
import type { Estimator } from "../contract/estimator.ts";
import { offers } from "../contract/estimator.ts";
import { answersBy } from "../contract/members.ts";
import { type Given, optional, type ParamsOf, param, readParams } from "../contract/params.ts";
import { namesOf } from "../contract/transformer.ts";
import {
  BoostwoodError,
  between,
  cellAt,
  choice,
  columnOf,
  fits,
  type Label,
  type RawColumn,
  readNumbers,
  rowSource,
  satisfying,
  type Table,
  total,
  whole,
} from "../core.ts";
import { holdsCategories, toColumns } from "../data/content.ts";
import { Frame } from "../data/frame.ts";
import { compareLabels } from "../data/labels.ts";
import { tabulate, take, times } from "../data/lists.ts";
import { linspace } from "../random/distributions.ts";
import { RandomState } from "../random/generator.ts";
import { asEstimator } from "../trees/boostwood.ts";

const OPTIONS = {
  gridResolution: param(whole(2, 10_000), 100),
  percentiles: param(
    satisfying<readonly [number, number]>(
      (value) =>
        Array.isArray(value) &&
        value.length === 2 &&
        value.every((own) => fits(between(0, 1), own)) &&
        value[0] < value[1],
      "two rising shares",
    ),
    [0.05, 0.95],
  ),
  kind: param(choice("average", "both"), "average"),
  maxSamples: optional(whole(1, 2 ** 31 - 1), 10_000),
};

type Params = ParamsOf<typeof OPTIONS>;

/** How the answers change with one or two columns. Grid points are listed with the last column varying fastest. */
export interface PartialDependence {
  features: string[];
  /** For each column, the values that were tried. */
  gridValues: Cell[][];
  /** The classes that the outputs are for: the one of interest of two, or all of more. A regression has one output, and no class. */
  classes: Label[];
  /** For each output, the mean at every grid point. */
  average: number[][];
  /** With `kind: "both"`, for each output and row, its own answer at every grid point. */
  individual?: number[][][];
}

/** A column's commonest categories; its values, if they are few; or else even steps between two of their quantiles. */
function gridOf(column: RawColumn, rows: number, { gridResolution, percentiles }: Params): Cell[] {
  if (!column.dates && holdsCategories(column, rows)) {
    const groups = Map.groupBy(
      times(rows, (row) => cellAt(column, row)).filter((cell) => !Number.isNaN(cell)),
      (cell) => cell,
    );
    return [...groups.values()]
      .sort((a, b) => b.length - a.length)
      .slice(0, gridResolution)
      .map(([cell]) => cell)
      .sort(compareLabels);
  }
  const sorted = readNumbers(rowSource(rows), { ...column, dates: false })
    .filter((value) => !Number.isNaN(value))
    .sort();
  const distinct = sorted.filter((value, at) => value !== sorted[at - 1]);
  const [low, high] = percentiles.map((share) => {
    // Cunnane's plotting positions, which scikit-learn uses.
    const place = Math.min(sorted.length - 1, Math.max(0, (sorted.length + 0.2) * share - 0.6));
    return sorted[Math.floor(place)] + (sorted[Math.ceil(place)] - sorted[Math.floor(place)]) * (place % 1);
  });
  const values =
    distinct.length < gridResolution
      ? Array.from(distinct)
      : linspace(
          ...((low < high ? [low, high] : [sorted[0], sorted.at(-1)]) as [number, number]),
          gridResolution,
        );
  return column.dates ? values.map((time) => new Date(time)) : values;
}

/**
 * The mean prediction or probability of some rows, as one or two of their columns are set to each value in turn.
 *
 * @example
 * const { gridValues: [ages], average: [risks] } = partialDependence(model, rows, "age");
 */
export function partialDependence(
  fitted: Estimator | Model<object>,
  X: Table,
  features: Columns,
  options?: Given<Params>,
): PartialDependence {
  const [params, estimator, all] = [readParams(OPTIONS, options), asEstimator(fitted), Frame.of(X)];
  const places = placesOf(readParams({ features: columns }, { features }).features, all, "partialDependence");
  if (places.length < 1 || places.length > 2 || all.rows === 0)
    throw new BoostwoodError("partialDependence takes some rows, and one or two of their columns.");
  const gridValues = places.map((place) =>
    gridOf(toColumns(all.pick([place]).parts.content)[0], all.rows, params),
  );
  const most = params.maxSamples ?? Infinity;
  const frame = all.rows > most ? all.take(new RandomState(0).permutation(all.rows).slice(0, most)) : all;
  const known = [...(estimator.classes ?? [])];
  const classes =
    known.length === 2 ? [(fitted instanceof Model ? fitted.positive : undefined) ?? known[1]] : known;
  const method =
    known.length === 0 ? "predict" : offers(estimator, "predictProba") ? "predictProba" : "decisionFunction";
  const points = gridValues.reduce<Cell[][]>(
    (earlier, values) => earlier.flatMap((point) => values.map((value) => [...point, value])),
    [[]],
  );
  const answers = points.map((point) => {
    const changed = frame.replace(places, ({ name }, at) =>
      columnOf(
        name,
        times(frame.rows, () => point[at]),
      ),
    );
    const { data, columns: width } = answersBy(estimator, method, changed, known);
    const outputs = times(classes.length || 1, (output) =>
      tabulate(frame.rows, (row) => data[row * width + (width > 1 ? known.indexOf(classes[output]) : 0)]),
    );
    return outputs.map((values) => ({
      mean: total(values) / frame.rows,
      values: params.kind === "both" ? values : [],
    }));
  });
  const byOutput = <Item>(make: (own: { mean: number; values: ArrayLike<number> }[]) => Item) =>
    times(classes.length || 1, (output) => make(answers.map((own) => own[output])));
  return {
    features: take(namesOf(all.layout), places),
    gridValues,
    classes,
    average: byOutput((own) => own.map(({ mean }) => mean)),
    ...(params.kind === "both" && {
      individual: byOutput((own) => times(frame.rows, (row) => own.map(({ values }) => values[row]))),
    }),
  };
}
