import { ALONE, type Cluster } from "./cluster.ts";
import { Collector } from "./collector.ts";
import { type ArrayType, cutRows, type Range, type Typed, widen } from "./ranges.ts";
import type { Store } from "./store.ts";
import { read, Shard, type Values } from "./values.ts";

/** A rank's rows start at a multiple of this, which ends a block in any table. */
export const SHARE_ROWS = 1 << 14;

/** About so many numbers are collected in one message. */
const MESSAGE = 1 << 20;

/** A part of an array that is made by the rank which holds `row`. */
export interface Parcel {
  row: number;
  length: number;
}

/** Which of a table's rows each rank holds. They keep their numbers in the whole table. */
export class Share {
  readonly cluster: Cluster;
  readonly rows: number;
  /** This rank's rows. There may be none. */
  readonly own: Range;
  /** Each rank's first row, and then the end. */
  readonly #bounds: number[];

  constructor(cluster: Cluster, bounds: number[]) {
    this.cluster = cluster;
    this.rows = bounds[cluster.size];
    this.own = [bounds[cluster.rank], bounds[cluster.rank + 1]];
    this.#bounds = bounds;
  }

  /** So many rows, all in this process. */
  static alone(rows: number): Share {
    return new Share(ALONE, [0, rows]);
  }

  /** Whether there are other ranks. */
  get isSplit(): boolean {
    return this.cluster.size > 1;
  }

  /** The rank that holds a row. */
  ownerOf(row: number): number {
    return this.#bounds.findLastIndex((first) => first <= row);
  }

  /** Whether this one does. */
  holds(row: number): boolean {
    return row >= this.own[0] && row < this.own[1];
  }

  /** This rank's rows in ranges of `step`. */
  cut(step: number): Range[] {
    return cutRows(this.own[1], step, this.own[0]);
  }

  /** A zeroed array with `width` items for each row, of which only this rank's exist. */
  create<T extends Typed>(store: Store, type: ArrayType<T>, width = 1, use?: "hot"): Values<T> {
    const [begin, end] = widen(this.own, width);
    const own = store.create(type, end - begin, use);
    return this.isSplit ? new Shard(own, begin, width * this.rows) : own;
  }

  /** Gives every rank each parcel's numbers, in order. They are valid until the next are. */
  *collect<Own extends Parcel>(
    parcels: Own[],
    make: (parcel: Own) => Float64Array,
  ): Generator<[Own, Float64Array]> {
    if (!this.isSplit) for (const parcel of parcels) yield [parcel, make(parcel)];
    for (let first = 0, end = 0; this.isSplit && first < parcels.length; first = end) {
      const starts = [0];
      while (end < parcels.length && starts[end - first] < MESSAGE)
        starts.push(starts[end - first] + parcels[end++].length);
      const [batch, all] = [parcels.slice(first, end), new Float64Array(starts[end - first])];
      for (const [at, parcel] of batch.entries())
        if (this.holds(parcel.row)) all.set(make(parcel), starts[at]);
      this.cluster.sum(all);
      for (const [at, parcel] of batch.entries()) yield [parcel, all.subarray(starts[at], starts[at + 1])];
    }
  }

  /** The whole of an array with `width` items for each row, whose parts their own ranks make. */
  tabulate(store: Store, make: (range: Range) => Float64Array, width = 1): Values {
    return this.isSplit
      ? this.join(store, cutRows(this.rows, SHARE_ROWS), make, width)
      : store.tabulate(this.rows, make, width);
  }

  /** The same for given ranges, none of which lies on two ranks. */
  join(store: Store, ranges: Range[], make: (range: Range) => Float64Array, width: number): Values {
    const collector = new Collector<Float64Array>(store, this.rows * width);
    const parcels = ranges.map((range) => ({ range, row: range[0], length: (range[1] - range[0]) * width }));
    for (const [, part] of this.collect(parcels, ({ range }) => make(range))) collector.add(part);
    return collector.finish();
  }

  /** The whole of an array, of which this rank may have only its own part. */
  complete<T extends Typed>(store: Store, values: Values<T>): Values<T> | Values {
    if (!(values instanceof Shard)) return values;
    const width = values.length / this.rows;
    return this.tabulate(store, (range) => new Float64Array(read(values, widen(range, width))), width);
  }
}
