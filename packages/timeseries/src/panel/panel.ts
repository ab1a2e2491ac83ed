import {
  checkOptions,
  FILE_OPTIONS,
  type FileOptions,
  type Input,
  type OptionSpec,
  RUN_OPTIONS,
} from "@boostwood/core";
import { readEvents } from "../calendar/events.ts";
import {
  BoostwoodError,
  type Feature,
  finishSync,
  openTable,
  quote,
  type Table,
  withTable,
} from "../core.ts";
import { modulo } from "../numbers.ts";
import { PANEL_OPTIONS, type PanelOptions } from "../options.ts";
import { Columns, type Rows, withColumns } from "../table/columns.ts";
import { durationOf, localTime, slotCount, timeAt } from "../time/clock.ts";
import { nameFrequency } from "../time/frequency.ts";
import { appendRows, readPanel } from "./read-panel.ts";
import type { History, Layout, Series } from "./series.ts";

/** The options for reading files. */
export const READING: Record<string, OptionSpec> = {
  ...FILE_OPTIONS,
  ...RUN_OPTIONS,
  dateOrder: PANEL_OPTIONS.dateOrder,
};

/** Those, as they are given. */
export type Reading = FileOptions & Pick<PanelOptions, "dateOrder">;

function checkRoles(options: PanelOptions): void {
  for (const name of ["time", "target"] as const)
    if (options[name] === undefined)
      throw new BoostwoodError(`Name the column of the ${name} in option "${name}".`);
}

/** The columns of a panel's further files that must keep their spelling. */
export function verbatimOf({ time, statics, known, past }: Layout): string[] {
  return [
    ...time.slice(1),
    ...[...statics, ...known, ...past].flatMap(({ name, categories }) => (categories ? name : [])),
  ];
}

/**
 * One or many series, from a table with a row for each series and time.
 *
 * @example
 * const panel = await Panel.fromFile("sales.csv", { id: "store", time: "date", target: "units" });
 */
export class Panel implements History {
  readonly layout: Layout;
  /** In the order of their ids. */
  readonly series: Series[];

  /** Use `Panel.from` or `Panel.fromFile`. */
  constructor({ layout, series }: History) {
    this.layout = layout;
    this.series = series;
  }

  /** Reads a table. Its rows may be in any order. */
  static from(table: Table, options: PanelOptions & { events?: Table; future?: Table }): Panel {
    checkRoles(checkOptions(options, PANEL_OPTIONS));
    const events = options.events
      ? finishSync(readEvents(new Columns(openTable(options.events)), options))
      : [];
    return new Panel(
      finishSync(
        readPanel(
          new Columns(openTable(table)),
          options,
          events,
          options.future ? openTable(options.future).names : [],
        ),
      ),
    );
  }

  /** Reads files or streams. */
  static async fromFile(
    input: Input,
    options: PanelOptions & Reading & { events?: Rows; future?: Rows },
  ): Promise<Panel> {
    checkRoles(checkOptions(options, { ...READING, ...PANEL_OPTIONS }));
    const { id = [], time, categorical = [], dateOrder, encoding } = options;
    const others: Reading = { dateOrder, encoding };
    const reading = Object.fromEntries(Object.entries(options).filter(([name]) => name in READING));
    const events = options.events
      ? await withColumns(options.events, [], others, (columns) => readEvents(columns, options))
      : [];
    const ahead = options.future
      ? await withColumns(options.future, [], others, function* (columns) {
          yield;
          return columns.table.names;
        })
      : [];
    const verbatim = [id, [time].flat().slice(1), categorical].flat();
    return new Panel(
      await withTable(input, { ...reading, categorical: verbatim }, (table) =>
        readPanel(new Columns(table), options, events, ahead),
      ),
    );
  }

  /** How far apart the times are, in words. */
  get frequency(): string {
    return nameFrequency(this.layout.clock);
  }

  /** The lengths of the seasons, in steps. Without any it is `[1]`. */
  get seasons(): number[] {
    return this.layout.seasons.slice();
  }

  /** The other columns, by what is known of them when a forecast is made. */
  get covariates(): Record<"static" | "known" | "past", string[]> {
    const { id, statics, known, past } = this.layout;
    const namesOf = (features: Feature[]) => features.map(({ name }) => name);
    return { static: namesOf(statics.slice(id.length)), known: namesOf(known), past: namesOf(past) };
  }

  /** Where a place in one of its series lies on a time axis: the milliseconds that its local clock shows, or its number. */
  positionOf({ anchor, first }: Series, place: number): number {
    const { clock } = this.layout;
    return (
      localTime(clock, timeAt(clock, anchor, first + place)) +
      (modulo(first + place, slotCount(clock)) * durationOf(clock)) / slotCount(clock)
    );
  }

  /** A panel with further rows, which may add series. A row replaces any that it has at that time. */
  async append(rows: Rows, options: Reading = {}): Promise<Panel> {
    checkOptions(options, READING);
    return new Panel(
      await withColumns(rows, verbatimOf(this.layout), options, (columns) =>
        appendRows(this, columns, options),
      ),
    );
  }
}

/** Returns a value if it is a panel. */
export function requirePanel(value: unknown): Panel {
  if (value instanceof Panel) return value;
  throw new BoostwoodError(
    `Expected a Panel, not ${quote(value)}. Make one with Panel.from or await Panel.fromFile.`,
  );
}
