// One booster for all the series and steps, which learns from random pairs of an origin and a step.

import { Dataset, type Model, type TrainOptions, train } from "@boostwood/core";
import { hash, randomBelow, total } from "../core.ts";
import { eachSeries, habitsOf, type Job, type Method } from "../forecasting/method.ts";
import type { History, Series } from "../panel/series.ts";
import { LOSSES } from "../scoring/losses.ts";
import { durationOf, slotCount } from "../time/clock.ts";
import { DAY } from "../time/frequency.ts";
import { type Design, RowWriter } from "./rows.ts";
import type { View } from "./track.ts";

/** Rows for each value, up to so many in all; and how far back they reach, in values or in the longest season. */
const SAMPLE = { perValue: 2, most: 300_000, values: 1200, seasons: 8 };

/** No target counts as more than so many units. */
const LARGEST = 50;

/** Ids are features if there are no more series than this, or if several columns make them up. */
const FEW_SERIES = 64;

/** Fewer rows than this teach trees nothing. */
const LEAST_ROWS = 40;

/** Series are scored in batches of about so many rows. */
const BATCH_ROWS = 1 << 16;

interface State extends Design {
  model?: Model;
}

function designOf({ layout, series }: History, { calendar }: Job, view: View): Design {
  const { clock, statics, id } = layout;
  const days =
    (series.reduce((most, { y }) => Math.max(most, y.length), 0) * durationOf(clock)) /
    slotCount(clock) /
    DAY;
  // In a single year the day of the year only tells the rows apart.
  const isSeen = (name: string) => days >= ({ dayOfYear: 540, month: 540, day: 90 }[name] ?? 0);
  return {
    view,
    dates: [...calendar.names.keys()].filter((at) => isSeen(calendar.names[at])),
    statics: [...statics.keys()].filter(
      (at) =>
        at >= id.length ||
        (statics[at].categories as string[]).length <= Math.max(FEW_SERIES, series.length / 4),
    ),
  };
}

function writerOf(series: Series, history: History, design: Design, job: Job): RowWriter {
  return new RowWriter(series, habitsOf(series, history, job).usual, history.layout, design, job.calendar);
}

/** The least origin of a series, and the first place that is a target. */
function reachOf({ y }: Series, { seasons }: History["layout"]): [origin: number, place: number] {
  const origin = Math.max(2, Math.min(2 * seasons[0], Math.floor(y.length / 3)));
  return [
    origin,
    Math.max(origin, y.length - Math.max(SAMPLE.values, SAMPLE.seasons * seasons[seasons.length - 1])),
  ];
}

async function drawRows(history: History, design: Design, job: Job) {
  const [{ power, weight }, { layout, series }] = [LOSSES[job.metric], history];
  const counts = series.map((own) => Math.max(0, own.y.length - reachOf(own, layout)[1]));
  const values = total(counts);
  const rate = Math.min(job.horizon, SAMPLE.perValue * (values < 10_000 ? 3 : 1), SAMPLE.most / values);
  const first = writerOf(series[0], history, design, job);
  const [columns, room] = [first.write(1, 1).length, Math.ceil(rate * values) + series.length];
  const [data, labels, weights] = [
    new Float32Array(room * columns),
    new Float64Array(room),
    new Float64Array(room),
  ];
  let rows = 0;
  await eachSeries(history, job, (own, at) => {
    const [writer, { isClosed }, [least, from]] = [
      writerOf(own, history, design, job),
      habitsOf(own, history, job),
      reachOf(own, layout),
    ];
    const key = hash(hash(job.seed, design.view.length), at);
    for (let draw = 0, count = Math.ceil(rate * counts[at]); draw < count; draw++) {
      const place =
        from + Math.floor((draw + randomBelow(key, 2 * draw, 1024) / 1024) * (counts[at] / count));
      if (Number.isNaN(own.y[place]) || isClosed(place)) continue;
      const origin = place - randomBelow(key, 2 * draw + 1, Math.min(job.horizon, place - least + 1));
      const cells = writer.write(origin, place);
      const { track, base, unit } = writer;
      if (!(unit > 0)) continue;
      const change = track.decode(base + unit / 2) - track.decode(base - unit / 2);
      weights[rows] =
        (power === 1 ? change : change * change) *
        weight(own.y[place], change, Math.abs(track.decode(track.mean(origin, 2 * job.horizon))) + change);
      labels[rows] = Math.max(-LARGEST, Math.min(LARGEST, (track.encode(own.y[place]) - base) / unit));
      data.set(cells, columns * rows++);
    }
  });
  const mass = total(weights) / rows;
  const table = { data: data.subarray(0, rows * columns), rows, columns };
  return {
    table,
    values,
    roles: {
      labels: labels.subarray(0, rows),
      weight: weights.subarray(0, rows).map((own) => own / mass),
      categorical: first.categorical,
    },
    mass,
  };
}

/** Rows of one value are alike, so trees are sized by the values and not by the rows. */
function boosterFor(values: number, rows: number, view: View, { metric }: Job): TrainOptions {
  const isMean = LOSSES[metric].power === 2;
  return {
    preset: "plain",
    objective: isMean ? (view === "levels" ? "tweedie" : "squared") : "absolute",
    ...(isMean && view === "levels" && { tweediePower: 1.2 }),
    rounds: 200,
    learningRate: values < 20_000 ? 0.05 : 0.1,
    maxDepth: Math.max(3, Math.min(9, 24 - Math.clz32(values))),
    minLeafRows: Math.ceil(10 * Math.max(1, rows / values)),
    minChildWeight: 0,
    colsampleByNode: 0.5,
    maxBins: 128,
    categoryShrinkage: 1,
  };
}

/** Trees on one view of the series. With too few values for them, the forecast is the seasonal base. */
export function trees(view: View): Method<State> {
  return {
    async learn(history, job) {
      const design = designOf(history, job, view);
      const { table, values, roles, mass } = await drawRows(history, design, job);
      if (table.rows < LEAST_ROWS || !(mass > 0) || !roles.labels.some(Boolean)) return { state: design };
      const isEven = roles.weight.every((own) => Math.abs(own - 1) < 1e-9);
      using data = Dataset.from(table, { ...roles, weight: isEven ? undefined : roles.weight });
      return {
        state: {
          ...design,
          model: await train(data, {
            ...boosterFor(values, table.rows, view, job),
            seed: job.seed,
            ...job.run,
          }),
        },
      };
    },
    async project({ model, ...design }, history, job) {
      const [{ horizon, run }, values] = [job, new Float64Array(history.series.length * job.horizon)];
      let batch: { writer: RowWriter; bases: number[]; units: number[] }[] = [];
      let cells = new Float32Array(0);
      await eachSeries(history, job, (series, at) => {
        const own = {
          writer: writerOf(series, history, design, job),
          bases: [] as number[],
          units: [] as number[],
        };
        const columns = own.writer.write(1, 1).length;
        if (cells.length === 0)
          cells = new Float32Array(Math.min(values.length, BATCH_ROWS + horizon) * columns);
        for (let step = 0; step < horizon; step++) {
          cells.set(
            own.writer.write(series.y.length, series.y.length + step),
            (batch.length * horizon + step) * columns,
          );
          own.bases.push(own.writer.base);
          own.units.push(own.writer.unit);
        }
        const rows = batch.push(own) * horizon;
        if (rows < BATCH_ROWS && at + 1 < history.series.length) return;
        const found = model?.predict(
          { data: cells.subarray(0, rows * columns), rows, columns },
          { threads: run.threads, backend: run.backend },
        );
        for (let row = 0; row < rows; row++) {
          const { writer, bases, units } = batch[Math.floor(row / horizon)];
          values[(at + 1) * horizon - rows + row] = writer.track.decode(
            bases[row % horizon] + units[row % horizon] * (found?.[row] ?? Number(view === "levels")),
          );
        }
        batch = [];
      });
      return values;
    },
    describe: () => [],
  };
}
