import { range } from "../core.ts";
import { csvOf, figureColumns, recordsOf, type Sheet } from "../output/rows.ts";
import { Panel } from "../panel/panel.ts";
import { type History, joinKey } from "../panel/series.ts";
import { type Path, type Scores, scorePaths } from "../scoring/metrics.ts";
import { speller, type Time } from "../time/clock.ts";

/** What a backtest found. */
export class Backtest {
  /** The whole series, and each one's forecast from each origin. */
  readonly history: Panel;
  readonly paths: Path[];
  /** The steps after each origin that are not scored. */
  readonly gap: number;
  /** Over all the series, origins and steps. */
  readonly scores: Scores;
  readonly #end: number;

  /** Use `backtest`. */
  constructor(history: History, paths: Path[], gap: number) {
    this.history = new Panel(history);
    this.paths = paths;
    this.gap = gap;
    this.#end = paths[0].actual.length;
    this.scores = scorePaths(paths, gap, this.#end);
  }

  /** Each series' ids and scores. */
  bySeries(): (Record<string, string | number> & Scores)[] {
    const idsOf = ({ series }: Path) =>
      Object.fromEntries(this.history.layout.id.map((name, at) => [name, series.key[at]]));
    return [...Map.groupBy(this.paths, ({ series }) => joinKey(series.key)).values()].map((own) => ({
      ...idsOf(own[0]),
      ...scorePaths(own, this.gap, this.#end),
    }));
  }

  /** The scores of each step after the origin, counted from 1. */
  byStep(): ({ step: number } & Scores)[] {
    return range(this.gap, this.#end).map((step) => ({
      step: step + 1,
      ...scorePaths(this.paths, step, step + 1),
    }));
  }

  /** A record for each origin, series and step. `cutoff` is the last time that was seen. */
  toRecords(): Record<string, Time>[] {
    return recordsOf(this.#sheet());
  }

  /** The same as the text of a CSV file, in pieces. */
  toCsv(): Iterable<string> {
    return csvOf(this.#sheet());
  }

  #sheet(): Sheet {
    const { id, time, clock } = this.history.layout;
    const spell = speller(clock);
    const rows = this.paths
      .values()
      .flatMap(({ series: { key, anchor, first, y }, figures, start, actual }) => {
        const [columns, cutoff] = [figureColumns(figures), spell(anchor, first + y.length - 1)];
        return range(this.gap, this.#end).map((step) => [
          ...key,
          ...spell(anchor, first + y.length + step),
          cutoff.length > 1 ? cutoff.join(" ") : cutoff[0],
          actual[step],
          ...columns.map(([, own]) => own[start + step]),
        ]);
      });
    return {
      header: [
        ...id,
        ...time,
        "cutoff",
        "actual",
        ...figureColumns(this.paths[0].figures).map(([name]) => name),
      ],
      rows,
    };
  }
}
