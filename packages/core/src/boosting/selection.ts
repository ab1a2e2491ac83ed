import type { Truth } from "../metrics/panel.ts";
import { pickRows } from "../numeric/interleave.ts";
import type { Lesson } from "../objectives/objective.ts";
import { Collector } from "../storage/collector.ts";
import { type Range, type Typed, widen } from "../storage/ranges.ts";
import { Share } from "../storage/share.ts";
import { read, Shard, type Values } from "../storage/values.ts";

/** The chosen rows of one fold in one page, counted from the page's first, and where they are among all the chosen. */
interface Part {
  fold: number;
  page: Range;
  among: Range;
}

/** Some of a lesson's rows: those whose flag has one of some values. They come fold by fold, one for each value. */
export class Selection {
  readonly #lesson: Pick<Lesson, "store" | "rows" | "pages" | "share">;
  readonly #rows: Values<Uint32Array>;
  readonly parts: Part[] = [];

  constructor(
    lesson: Pick<Lesson, "store" | "rows" | "pages" | "share">,
    flags: Values<Typed>,
    values: number[],
  ) {
    const collector = new Collector<Uint32Array>(lesson.store);
    const pages = lesson.share.cluster.gather(lesson.pages).flat();
    let first = 0;
    for (const [fold, value] of values.entries()) {
      for (const page of pages) {
        const own = read(flags, page);
        const rows = new Uint32Array(own.length);
        let count = 0;
        for (let row = 0; row < own.length; row++) if (own[row] === value) rows[count++] = row;
        collector.add(rows.slice(0, count));
        if (count > 0) this.parts.push({ fold, page, among: [first, first + count] });
        first += count;
      }
    }
    this.#lesson = lesson;
    this.#rows = collector.finish();
  }

  /** How many rows are chosen. */
  get size(): number {
    return this.#rows.length;
  }

  /** A part's rows. */
  rowsOf({ among }: Part): Uint32Array {
    return read(this.#rows, among);
  }

  /** Joins what `make` gives for each part, which has so many columns. */
  collect(columns: number, make: (part: Part) => Float64Array): Values {
    const collector = new Collector<Float64Array>(this.#lesson.store, columns * this.#rows.length);
    for (const part of this.parts) collector.add(make(part));
    return collector.finish();
  }

  /**
   * The chosen rows of an array that has a column, several or none; or of one such array for each fold. `finish` may
   * rearrange those of each part.
   */
  pick(values: Values<Typed> | Values<Typed>[], finish = (picked: Float64Array) => picked): Values {
    const all = Array.isArray(values) ? values : [values];
    const collector = new Collector<Float64Array>(
      this.#lesson.store,
      (all[0].length / this.#lesson.rows) * this.size,
    );
    for (const [, picked] of this.pickParts(all, this.parts, finish)) collector.add(picked);
    return collector.finish();
  }

  /** The same for some parts, one by one. Every rank gets all of them. */
  pickParts(
    all: Values<Typed>[],
    parts: Part[],
    finish = (picked: Float64Array) => picked,
  ): Iterable<[Part, Float64Array]> {
    const { rows, share } = this.#lesson;
    const columns = all[0].length / rows;
    const parcels = parts.map((part) => ({
      ...part,
      row: part.page[0],
      length: columns * (part.among[1] - part.among[0]),
    }));
    return (all[0] instanceof Shard ? share : Share.alone(rows)).collect(parcels, (part) =>
      finish(
        pickRows(
          read(all[part.fold % all.length], widen(part.page, columns)),
          part.page[1] - part.page[0],
          this.rowsOf(part),
        ),
      ),
    );
  }

  /** What the chosen rows' predictions are measured against. */
  truth({ targets, weights, groups }: Truth): Truth {
    return {
      targets: targets.map((column) => this.pick(column)),
      weights: this.pick(weights),
      groups: groups && this.pick(groups),
    };
  }
}
