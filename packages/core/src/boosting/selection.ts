import type { Judge, Panel } from "../metrics/panel.ts";
import { pickRows } from "../numeric/interleave.ts";
import type { Lesson } from "../objectives/objective.ts";
import { Collector } from "../storage/collector.ts";
import { type Range, type Typed, widen } from "../storage/ranges.ts";
import { read, type Values } from "../storage/values.ts";

/** Some of a lesson's rows: those whose flag has one value. */
export class Selection {
  readonly #lesson: Pick<Lesson, "store" | "rows" | "pages">;
  /** The chosen rows of each page, counted from its first, and where each page's start. */
  readonly #rows: Values<Uint32Array>;
  readonly #starts = [0];

  constructor(lesson: Pick<Lesson, "store" | "rows" | "pages">, flags: Values<Typed>, value: number) {
    const collector = new Collector<Uint32Array>(lesson.store);
    for (const [page, range] of lesson.pages.entries()) {
      const own = read(flags, range);
      const rows = new Uint32Array(own.length);
      let count = 0;
      for (let row = 0; row < own.length; row++) if (own[row] === value) rows[count++] = row;
      collector.add(rows.slice(0, count));
      this.#starts.push(this.#starts[page] + count);
    }
    this.#lesson = lesson;
    this.#rows = collector.finish();
  }

  /** Each page that has chosen rows: its range, those rows, and where they are among all the chosen. */
  *pages(): Generator<{ page: Range; rows: Uint32Array; among: Range }> {
    for (const [at, page] of this.#lesson.pages.entries()) {
      const among: Range = [this.#starts[at], this.#starts[at + 1]];
      if (among[1] > among[0]) yield { page, rows: read(this.#rows, among), among };
    }
  }

  /** The chosen rows of an array that has a column, several or none. `finish` may rearrange those of each page. */
  pick(values: Values<Typed>, finish = (picked: Float64Array) => picked): Values {
    const columns = values.length / this.#lesson.rows;
    const collector = new Collector<Float64Array>(this.#lesson.store, columns * this.#rows.length);
    for (const { page, rows } of this.pages())
      collector.add(finish(pickRows(read(values, widen(page, columns)), page[1] - page[0], rows)));
    return collector.finish();
  }

  /** Measures predictions for the chosen rows. */
  judge(panel: Panel, { targets, weights, groups, store }: Lesson): Judge {
    return panel.judge(
      {
        targets: targets.map((column) => this.pick(column)),
        weights: this.pick(weights),
        groups: groups && this.pick(groups),
      },
      store,
    );
  }
}
