// Fills a competition's template. All its other cells stay as they are spelled.

import { inspectFile } from "@boostwood/core";
import { BoostwoodError, ColumnNames, quote, quoteList, range, type Steps } from "../core.ts";
import { findSeries, stepsPast } from "../panel/ahead.ts";
import type { Figures } from "../panel/figures.ts";
import { readKeys } from "../panel/keys.ts";
import { locate } from "../panel/locate.ts";
import type { Reading } from "../panel/panel.ts";
import { nameSeries } from "../panel/series.ts";
import { type Columns, type Rows, readTexts, type Texts, withColumns } from "../table/columns.ts";
import { csvOf, figureColumns } from "./rows.ts";

const ROLE = "the template";

const SEPARATORS: Record<string, string> = { tab: "\t", spaces: " ", aligned: "\t" };

/** For each column that is filled, its value in every row. */
type Filling = Map<number, ArrayLike<number>>;

function ownersOf({ history }: Figures, keys: string[][]): number[] {
  const owners = findSeries(history, keys);
  if (owners.includes(-1))
    throw new BoostwoodError(
      `The template asks for ${nameSeries(keys[owners.indexOf(-1)])}, which the data does not have.`,
    );
  return owners;
}

/** The place in the figures of each row of a table with ids and times. */
function* placesOf(figures: Figures, columns: Columns, reading: Reading): Steps<Float64Array> {
  const { history, horizon } = figures;
  const located = yield* locate(columns, history.layout, ROLE, reading);
  const owners = ownersOf(figures, located.keys);
  const steps = stepsPast(history, located, owners);
  const stray = steps.findIndex((step) => !(step >= 0));
  if (stray >= 0)
    throw new BoostwoodError(`The time at ${located.place(stray)} is no step after the end of its series.`);
  const needed = steps.reduce((most, step) => Math.max(most, step + 1), 0);
  if (needed > horizon)
    throw new BoostwoodError(
      `The template reaches ${needed} steps ahead, but the forecast has ${horizon}. Set option "horizon" to ${needed}.`,
    );
  return steps.map((step, row) => owners[located.codes[row]] * horizon + step);
}

/** The forecast goes in the column that is named like the target or "forecast", or else in the last of the `free` ones. Bounds go in any that are named like them. */
function fillLong(figures: Figures, columns: Columns, free: number[], places: ArrayLike<number>): Filling {
  const named = figureColumns(figures).map(
    ([name, values]) => [columns.find(name), Float64Array.from(places, (place) => values[place])] as const,
  );
  const others = free.filter((at) => !named.some(([own]) => own === at));
  const main = [named[0][0], columns.find(figures.history.layout.target), others.at(-1) ?? -1].find(
    (at) => at >= 0,
  );
  if (main === undefined)
    throw new BoostwoodError(
      `The template has no column for the forecast. Add one named ${quote(figures.history.layout.target)}.`,
    );
  return new Map([...named.filter(([at]) => at >= 0), [main, named[0][1]]]);
}

/** A line for each series, whose further columns are the steps in turn. An id column may have another name if it comes first. */
function* fillWide(figures: Figures, columns: Columns): Steps<Filling> {
  const {
    history: { layout },
    horizon,
    values,
  } = figures;
  const ids = layout.id.map((name) =>
    columns.find(name) < 0 && layout.id.length === 1 ? columns.get(0, ROLE) : columns.get(name, ROLE),
  );
  const free = [...columns.table.names.keys()].filter(
    (at) => !ids.some(({ name }) => name === columns.table.names[at]),
  );
  if (free.length !== horizon)
    throw new BoostwoodError(
      `The template has neither the time columns, ${quoteList(layout.time)}, nor one column for each of the ${horizon} steps: it has ${free.length}.`,
    );
  const { codes, keys } = yield* readKeys(columns.table.rows, ids, layout.statics);
  const owners = ownersOf(figures, keys);
  return new Map(
    free.map((at, step) => [at, Float64Array.from(codes, (code) => values[owners[code] * horizon + step])]),
  );
}

/** The places of the future table's rows by their cell in a column, if it has that and the cells all differ. */
function placesByName(
  figures: Figures,
  future: Rows,
  name: string,
  reading: Reading,
): Promise<Map<string, number> | undefined> {
  const { id, time } = figures.history.layout;
  return withColumns(future, [...id, ...time.slice(1)], reading, function* (columns) {
    const own = columns.find(name) >= 0 && (yield* readTexts(columns.get(name, ROLE)));
    if (!own || own.texts.length < columns.table.rows) return undefined;
    const places = yield* placesOf(figures, columns, reading);
    return new Map(own.texts.map((text, row) => [text, places[row]]));
  });
}

/** The template as CSV, with its own separator and decimal mark. */
export async function fillTemplate(
  figures: Figures,
  path: string | URL,
  future: Rows | undefined,
  reading: Reading,
): Promise<Iterable<string>> {
  const { id, time } = figures.history.layout;
  const { columns: listed, dialects: [dialect] = [] } = await inspectFile(path, {
    ...reading,
    dialects: true,
  });
  const names = listed.map(({ name }) => name);
  const cells = await withColumns(path, range(0, names.length), reading, function* (columns) {
    const all: Texts[] = [];
    for (const at of names.keys()) all.push(yield* readTexts(columns.get(at, ROLE)));
    return all;
  });
  const isLong = new ColumnNames(names).find(time[0]) >= 0;
  const numbered =
    !isLong &&
    future !== undefined &&
    names.length <= figures.horizon &&
    (await placesByName(figures, future, names[0], reading));
  const filling = await withColumns(path, [...id, ...time.slice(1)], reading, function* (columns) {
    const free = [...names.keys()].filter(
      (at) => ![...id, ...time].some((name) => columns.find(name) === at),
    );
    if (isLong) return fillLong(figures, columns, free, yield* placesOf(figures, columns, reading));
    if (!numbered) return yield* fillWide(figures, columns);
    const { codes, texts } = cells[0];
    const stray = texts.find((text) => !numbered.has(text));
    if (stray !== undefined)
      throw new BoostwoodError(`The template has the row ${quote(stray)}, which the future table does not.`);
    return fillLong(
      figures,
      columns,
      free,
      Array.from(codes, (code) => numbered.get(texts[code]) as number),
    );
  });
  const rows = cells[0].codes
    .keys()
    .map((row) => cells.map(({ codes, texts }, at) => filling.get(at)?.[row] ?? texts[codes[row]]));
  const { separator = ",", decimal } = dialect as Record<string, string>;
  return csvOf({ header: names, rows }, SEPARATORS[separator] ?? separator, decimal === "," ? decimal : ".");
}
