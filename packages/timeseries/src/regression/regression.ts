// The three strategies of a regression over all the series.

import { BoostwoodError, type Matrix, nextTurn, range, total } from "../core.ts";
import { eachSeries, type Job, type Method } from "../forecasting/method.ts";
import { fillGaps } from "../numbers.ts";
import type { History, Series } from "../panel/series.ts";
import { type Column, columnsFor, withGroups } from "./features.ts";
import { fitLearner, type Learner, type Lesson, predictBy } from "./learner.ts";
import type { RegressionParams } from "./params.ts";
import type { Reader } from "./statistics.ts";
import { applyTransforms, type Transformed } from "./transforms.ts";

/** A larger table is float32; one model for all the steps takes no more rows than this or than there are values; and no table is larger than this. */
const SIZES = { doubles: 2 ** 24, rows: 1_000_000, cells: 2 ** 31 };

/** Series are forecast so many at a time. */
const BATCH = 4096;

interface State {
  /** One for each step under the direct strategy, and otherwise one. */
  learners: Learner[];
  horizon: number;
  isNarrow: boolean;
}

/** The series with their targets transformed, and their features. */
interface Prepared extends History {
  columns: Column[];
  transformed: Transformed[];
}

function prepare(params: RegressionParams, given: History, { calendar }: Job): Prepared {
  const transformed = given.series.map(({ y }) => applyTransforms(y, params.transforms));
  const history = withGroups(
    { ...given, series: given.series.map((own, at) => ({ ...own, y: transformed[at].values })) },
    params.groups,
  );
  const columns = columnsFor(history.layout, params, calendar);
  if (columns.length === 0) throw new BoostwoodError(`There are no features. Give some in option "lags".`);
  return { ...history, columns, transformed };
}

function scatter(cells: Float64Array, data: Matrix["data"], first: number, stride: number): void {
  for (let row = 0; row < cells.length; row++) data[first + row * stride] = cells[row];
}

/** The rows for some steps. They start once every feature has its values, or else half way through a series. */
async function lessonOf(prepared: Prepared, steps: number[], job: Job): Promise<Lesson> {
  const { series, columns } = prepared;
  const [width, reach] = [columns.length, columns.reduce((most, { reach = 1 }) => Math.max(most, reach), 1)];
  const values = total(series.map(({ y }) => y.length));
  const every = Math.ceil((values * steps.length) / Math.max(values, SIZES.rows));
  const room = Math.ceil((values * steps.length) / every) + (every > 1 ? series.length * steps.length : 0);
  if (room * width > SIZES.cells)
    throw new BoostwoodError(`${room} rows of ${width} features are over the limit of ${SIZES.cells} cells.`);
  const [data, labels, ages] = [
    new (room * width > SIZES.doubles ? Float32Array : Float64Array)(room * width),
    new Float64Array(room),
    new Float64Array(room),
  ];
  const origins = new Int32Array(series.reduce((most, { y }) => Math.max(most, y.length), 0));
  const cells = new Float64Array(origins.length);
  let rows = 0;
  await eachSeries(prepared, job, (own, at) => {
    const { y } = own;
    const start = Math.max(
      0,
      y.findIndex((value) => !Number.isNaN(value)),
    );
    for (const step of steps) {
      let count = 0;
      const least = start + Math.max(1, Math.min(reach, (y.length - start - step) >> 1));
      for (let origin = least + ((at + step) % every); origin + step < y.length; origin += every) {
        if (Number.isNaN(y[origin + step])) continue;
        labels[rows + count] = y[origin + step];
        ages[rows + count] = origin + step - y.length;
        origins[count++] = origin;
      }
      for (const [place, column] of columns.entries()) {
        column.open(own, step)(origins.subarray(0, count), cells);
        scatter(cells.subarray(0, count), data, rows * width + place, width);
      }
      rows += count;
    }
  });
  if (rows < 2)
    throw new BoostwoodError(
      `The series are too short to learn ${steps[0] + 1} step${steps[0] > 0 ? "s" : ""} ahead: that leaves ${rows} rows.`,
    );
  return {
    table: { data: data.subarray(0, rows * width), rows, columns: width },
    labels: labels.subarray(0, rows),
    ages: ages.subarray(0, rows),
  };
}

/** A series with room for its forecast. Past-only covariates keep their last values. */
function extended(series: Series, horizon: number): Series {
  const grown = (values: Float64Array, filler: number) => {
    const all = new Float64Array(values.length + horizon).fill(filler, values.length);
    all.set(values);
    return all;
  };
  return {
    ...series,
    y: grown(series.y, NaN),
    past: series.past.map((values) => grown(values, fillGaps(values)[values.length - 1])),
  };
}

/** The transformed paths of some series. */
async function runPaths(
  state: State,
  some: Series[],
  columns: Column[],
  strategy: RegressionParams["strategy"],
  job: Job,
): Promise<Float64Array[]> {
  const isRecursive = strategy === "recursive";
  const sources = some.map((own) => extended(own, job.horizon));
  const table: Matrix = {
    data: new (state.isNarrow ? Float32Array : Float64Array)(some.length * columns.length),
    rows: some.length,
    columns: columns.length,
  };
  const [origin, cell] = [new Int32Array(1), new Float64Array(1)];
  let readers: Reader[] = [];
  for (let step = 0; step < job.horizon; step++) {
    await nextTurn();
    job.run.signal?.throwIfAborted();
    if (step === 0 || !isRecursive)
      readers = sources.flatMap((source) => columns.map((column) => column.open(source, step)));
    for (let at = 0; at < readers.length; at++) {
      origin[0] = some[Math.floor(at / columns.length)].y.length + (isRecursive ? step : 0);
      readers[at](origin, cell);
      table.data[at] = cell[0];
    }
    const found = await predictBy(state.learners[strategy === "direct" ? step : 0], table, columns, job);
    for (const [at, { y }] of sources.entries()) y[some[at].y.length + step] = found[at];
  }
  return sources.map(({ y }) => y.subarray(y.length - job.horizon));
}

/** The method of `RegressionForecaster`. */
export function regression(params: RegressionParams): Method<State> {
  const { strategy, regressor } = params;
  return {
    async learn(history, job) {
      const [prepared, steps] = [
        prepare(params, history, job),
        range(0, strategy === "recursive" ? 1 : job.horizon),
      ];
      const state: State = { learners: [], horizon: job.horizon, isNarrow: false };
      for (const some of strategy === "direct" ? steps.map((step) => [step]) : [steps]) {
        const lesson = await lessonOf(prepared, some, job);
        state.isNarrow = lesson.table.data instanceof Float32Array;
        state.learners.push(await fitLearner(lesson, prepared.columns, params, job));
      }
      return { state };
    },
    async project(state, history, job) {
      if (strategy !== "recursive" && job.horizon > state.horizon)
        throw new BoostwoodError(
          `This fit is for up to ${state.horizon} steps, not ${job.horizon}. Fit it with a longer option "horizon".`,
        );
      const { series, columns, transformed } = prepare(params, history, job);
      const values = new Float64Array(series.length * job.horizon);
      for (let first = 0; first < series.length; first += BATCH)
        for (const [at, path] of (
          await runPaths(state, series.slice(first, first + BATCH), columns, strategy, job)
        ).entries())
          values.set(transformed[first + at].invert(path), (first + at) * job.horizon);
      return values;
    },
    describe: () => [{ model: `${strategy} ${regressor?.constructor.name ?? "booster"}` }],
  };
}

/** The rows for the job's last step, by column. */
export async function featureTable(
  params: RegressionParams,
  history: History,
  job: Job,
): Promise<Record<string, Float64Array>> {
  const prepared = prepare(params, history, job);
  const { table, labels } = await lessonOf(prepared, [job.horizon - 1], job);
  return {
    ...Object.fromEntries(
      prepared.columns.map(({ name }, at) => [
        name,
        labels.map((_, row) => table.data[row * table.columns + at]),
      ]),
    ),
    target: labels,
  };
}
