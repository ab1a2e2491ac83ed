import { checkOptions, writeFileAtomically } from "@boostwood/core";
import { BoostwoodError, choice, range } from "../core.ts";
import { ROWS } from "../options.ts";
import { readAhead } from "../panel/ahead.ts";
import type { Figures } from "../panel/figures.ts";
import { Panel, READING, type Reading } from "../panel/panel.ts";
import { pathsOf, type Scores, scorePaths } from "../scoring/metrics.ts";
import { type Rows, withColumns } from "../table/columns.ts";
import { speller, type Time } from "../time/clock.ts";
import { csvOf, figureColumns, recordsOf, type Sheet } from "./rows.ts";
import { fillTemplate } from "./template.ts";

/** How a forecast is written. `future` says what the rows of a template are about, if that has only their numbers. */
export type SubmissionOptions = Reading & {
  layout?: "long" | "wide";
  template?: string | URL;
  future?: Rows;
};

const SUBMITTING = { ...READING, layout: choice("long", "wide"), template: ROWS, future: ROWS };

/** The next steps of every series. Each list has the steps of the first series, then those of the second, and so on. */
export class Forecast implements Figures {
  /** The series that it goes on from. */
  readonly history: Panel;
  readonly horizon: number;
  readonly values: Float64Array;
  readonly intervals: Figures["intervals"];
  readonly quantiles: Figures["quantiles"];

  /** Use a forecaster's `predict`. */
  constructor({ history, horizon, values, intervals, quantiles }: Figures) {
    this.history = new Panel(history);
    this.horizon = horizon;
    this.values = values;
    this.intervals = intervals;
    this.quantiles = quantiles;
  }

  /** A record for each series and step: the id and time columns, `forecast`, and such as `lo_80`, `hi_80` and `q_0.9`. */
  toRecords(): Record<string, Time>[] {
    return recordsOf(this.#long());
  }

  /** The text of a CSV file, in pieces: those records, a line for each series, or a filled template. */
  async toCsv(given: SubmissionOptions = {}): Promise<Iterable<string>> {
    const { layout, template, future, ...reading } = checkOptions(given, SUBMITTING);
    if (template !== undefined) return fillTemplate(this, template, future, reading);
    return csvOf(layout === "wide" ? this.#wide() : this.#long());
  }

  /** Writes that. If it fails, any file at `path` is left as it was. */
  async save(path: string, options?: SubmissionOptions): Promise<void> {
    return writeFileAtomically(path, await this.toCsv(options));
  }

  /** How good it was, by a table of the true values. */
  async score(rows: Rows, options: Reading = {}): Promise<Scores> {
    const { history, horizon } = this;
    const { id, time, target } = history.layout;
    const read = await withColumns(
      rows,
      [...id, ...time.slice(1)],
      checkOptions(options, READING),
      (columns) =>
        readAhead(
          history,
          columns,
          [{ name: target, type: "number" }],
          horizon,
          "the table of true values",
          options,
        ),
    );
    if (read.values[0].every(Number.isNaN))
      throw new BoostwoodError("The table has no value for any step of the forecast.");
    return scorePaths(pathsOf(this, read.values[0]), 0, horizon);
  }

  #long(): Sheet {
    const {
      horizon,
      history: { layout, series },
    } = this;
    const [columns, spell] = [figureColumns(this), speller(layout.clock)];
    const rows = series
      .values()
      .flatMap(({ key, anchor, first, y }, at) =>
        range(0, horizon).map((step) => [
          ...key,
          ...spell(anchor, first + y.length + step),
          ...columns.map(([, own]) => own[at * horizon + step]),
        ]),
      );
    return { header: [...layout.id, ...layout.time, ...columns.map(([name]) => name)], rows };
  }

  #wide(): Sheet {
    const {
      horizon,
      history: { layout, series },
    } = this;
    const columns = figureColumns(this);
    const header = columns.flatMap(([name], at) =>
      range(1, horizon + 1).map((step) => `${at === 0 ? "" : `${name}_`}F${step}`),
    );
    const rows = series
      .values()
      .map(({ key }, at) => [
        ...key,
        ...columns.flatMap(([, own]) => [...own.subarray(at * horizon, (at + 1) * horizon)]),
      ]);
    return { header: [...layout.id, ...header], rows };
  }
}
