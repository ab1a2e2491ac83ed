// From a table in long form to series.

import {
  BoostwoodError,
  describeColumn,
  type Feature,
  gatherNumbers,
  LevelIndex,
  type LongColumn,
  quote,
  type Steps,
} from "../core.ts";
import type { PanelOptions } from "../options.ts";
import { type Columns, readTexts, sortTexts } from "../table/columns.ts";
import { settleClock } from "../time/clock.ts";
import { seasonsOf } from "../time/seasons.ts";
import { readStamps } from "../time/stamps.ts";
import { layOut } from "./grid.ts";
import { type Keys, readKeys, sortBySeries } from "./keys.ts";
import { type DateHints, locate, readSlots, timesOn } from "./locate.ts";
import type { History, Layout } from "./series.ts";

/** A covariate, with its value in each row. */
interface Covariate {
  feature: Feature;
  values: Float64Array;
}

const LARGEST = 1e100;

function* readTarget(long: LongColumn): Steps<Float64Array> {
  const values = yield* gatherNumbers(long);
  for (let row = 0; row < values.length; row++)
    if (Math.abs(values[row]) > LARGEST)
      throw new BoostwoodError(
        `Column ${quote(long.name)} holds ${values[row]} at ${long.place(row)}, which is beyond ${LARGEST}.`,
      );
  return values;
}

/** Slots that are numbers or times of day are sorted, and words such as "morning" keep the order in which they come. */
function* listSlots(long: LongColumn): Steps<string[]> {
  const slots = (yield* readTexts(long)).texts.filter(Boolean);
  return slots.every((slot) => /\d/.test(slot) && !/[ap]\.?m\.?$/i.test(slot)) ? sortTexts(slots) : slots;
}

/** Each series' one value, if none has two. Gaps do not count. */
function constantsOf({ codes, keys }: Keys, values: Float64Array): Float64Array | undefined {
  const found = new Float64Array(keys.length).fill(NaN);
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(found[codes[row]])) found[codes[row]] = values[row];
    else if (values[row] !== found[codes[row]] && !Number.isNaN(values[row])) return undefined;
  }
  return found;
}

function* readCovariates(columns: Columns, used: LongColumn[], options: PanelOptions): Steps<Covariate[]> {
  const [ignored, categorical] = (["ignore", "categorical"] as const).map(
    (option) => new Set(options[option]?.map((name) => columns.get(name, `option "${option}"`).name)),
  );
  const found: Covariate[] = [];
  for (const [at, name] of columns.table.names.entries()) {
    if (ignored.has(name) || used.some((long) => long.name === name)) continue;
    const long = columns.get(at, "the panel");
    const feature = yield* describeColumn(long, {
      categorical,
      included: new Set(),
      dateOrder: options.dateOrder,
    });
    if ("type" in feature) found.push({ feature, values: yield* gatherNumbers(long, feature) });
  }
  return found;
}

function idCodes(features: Feature[], key: string[]): number[] {
  return key.map((cell, at) => LevelIndex.of(features[at].categories as string[]).find(cell));
}

/** Reads a table, and works out its frequency, its seasons and the roles of its columns. `future` names the columns of a future table. */
export function* readPanel(
  columns: Columns,
  options: PanelOptions,
  events: Layout["events"],
  future: string[],
): Steps<History> {
  const [ids, [dates, slots], [target]] = (["id", "time", "target"] as const).map((option) =>
    [options[option] ?? []].flat().map((name) => columns.get(name, `option "${option}"`)),
  );
  const used = [...ids, dates, ...(slots ? [slots] : []), target];
  const twice = used.find(({ name }, at) => used.findIndex((other) => other.name === name) < at);
  if (twice)
    throw new BoostwoodError(
      `Column ${quote(twice.name)} can be only one of the id, the time and the target.`,
    );
  const keys = yield* readKeys(dates.rows, ids);
  const stamps = yield* readStamps(dates, keys.codes, options);
  const clock = {
    ...settleClock(stamps, (times) => sortBySeries(keys, times), options.frequency, dates.place),
    slots: slots && (yield* listSlots(slots)),
  };
  const located = {
    ...keys,
    times: timesOn(clock, stamps, dates.name),
    slots: slots && (yield* readSlots(slots, clock.slots)),
    place: dates.place,
  };
  const ahead = new Set(options.known?.map((name) => columns.get(name, `option "known"`).name)).union(
    new Set(future.map((name) => columns.table.names[columns.find(name)])),
  );
  const covariates = (yield* readCovariates(columns, used, options)).map((own) => ({
    ...own,
    constants: constantsOf(keys, own.values),
  }));
  const {
    statics = [],
    known = [],
    past = [],
  } = Object.groupBy(covariates, ({ feature, constants }) =>
    constants ? "statics" : ahead.has(feature.name) ? "known" : "past",
  );
  const idFeatures = ids.map(
    ({ name }, at): Feature => ({
      name,
      type: "category",
      categories: sortTexts([...new Set(keys.keys.map((key) => key[at]))]),
    }),
  );
  const featuresOf = (some: Covariate[]) => some.map(({ feature }) => feature);
  const layout = {
    id: ids.map(({ name }) => name),
    time: used.slice(ids.length, -1).map(({ name }) => name),
    target: target.name,
    clock,
    known: featuresOf(known),
    past: featuresOf(past),
    statics: [...idFeatures, ...featuresOf(statics)],
    absent: options.absent ?? "missing",
    holidays: options.holidays,
    events,
  };
  const series = layOut(layout, located, {
    y: yield* readTarget(target),
    known: known.map(({ values }) => values),
    past: past.map(({ values }) => values),
    statics: keys.keys.map((key, code) => [
      ...idCodes(idFeatures, key),
      ...statics.map(({ constants }) => (constants as Float64Array)[code]),
    ]),
  });
  const seasons = seasonsOf(
    clock,
    series.map(({ y }) => y),
    [options.season ?? []].flat(),
  );
  return { layout: { ...layout, seasons }, series };
}

/** Some features' values in a further table. */
export function* readFeatures(columns: Columns, features: Feature[], role: string): Steps<Float64Array[]> {
  const found = [];
  for (const feature of features) found.push(yield* gatherNumbers(columns.get(feature.name, role), feature));
  return found;
}

/** A panel with further rows. Static columns are needed only for new series. */
export function* appendRows({ layout, series }: History, columns: Columns, hints: DateHints): Steps<History> {
  const role = "the panel";
  const located = yield* locate(columns, layout, role, hints);
  const statics: (Float64Array | undefined)[] = [];
  for (const feature of layout.statics.slice(layout.id.length))
    statics.push(
      columns.find(feature.name) < 0 ? undefined : (yield* readFeatures(columns, [feature], role))[0],
    );
  const cells = {
    y: yield* readTarget(columns.get(layout.target, role)),
    known: yield* readFeatures(columns, layout.known, role),
    past: yield* readFeatures(columns, layout.past, role),
    statics: located.keys.map((key, code) => [
      ...idCodes(layout.statics, key),
      ...statics.map((values) => values?.[located.firstRows[code]] ?? NaN),
    ]),
  };
  return { layout, series: layOut(layout, located, cells, series) };
}
