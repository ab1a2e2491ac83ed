import { type Columns, columns, placesOf } from "../compose/columns.ts";
import { type Given, listOf, optional, type ParamsOf, param } from "../contract/params.ts";
import { Transformer } from "../contract/transformer.ts";
import { BoostwoodError, cellAt, choice, type Table, total } from "../core.ts";
import { type Content, joinColumns, toColumns, zeros } from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { greatest, placesByCode, tabulate, take, times } from "../data/lists.ts";
import { meanAndDeviation } from "../data/moments.ts";
import { quantileOf } from "../data/quantiles.ts";

const mean = (values: number[]) => total(values) / values.length;

/** What each statistic keeps of a group's values, of which there is at least one. */
const STATISTICS = {
  mean,
  std: (values: number[]) => meanAndDeviation(values)[1] * Math.sqrt(values.length / (values.length - 1)),
  min: (values: number[]) => values.reduce((a, b) => Math.min(a, b)),
  max: greatest,
  median: (values: number[]) => quantileOf(new Float64Array(values), 0.5),
  sum: (values: number[]) => total(values),
  nunique: (values: number[]) => new Set(values).size,
  /** A row gets its own value less this, or over it. */
  difference: mean,
  ratio: mean,
};

type Statistic = keyof typeof STATISTICS;

const PARAMS = {
  by: columns,
  columns: optional(columns),
  statistics: param(listOf(choice("count", ...(Object.keys(STATISTICS) as Statistic[]))), ["count", "mean"]),
};

interface Aggregates {
  by: number[];
  /** The new columns. The count of a group's rows has no `place`. */
  made: { statistic: Statistic | "count"; place?: number }[];
  keys: string[];
  /** For each group, its value of every new column. */
  values: Float64Array;
}

/** Each row's group as text, so that 7 and "7" are one. Missing cells are a group of their own. */
function keysOf(frame: Frame, by: number[]): string[] {
  const parts = toColumns(frame.pick(by).parts.content);
  return times(frame.rows, (row) =>
    parts.map((column) => `${Number.isNaN(cellAt(column, row)) ? "" : cellAt(column, row)}\0`).join(""),
  );
}

const indexes = new WeakMap<string[], Map<string, number>>();

function groupsOf(rows: string[], keys: string[]): Float64Array {
  const index = indexes.getOrInsertComputed(keys, () => new Map(keys.map((key, at) => [key, at])));
  return tabulate(rows.length, (row) => index.get(rows[row]) ?? -1);
}

/**
 * Adds statistics of each row's group to a table. They are learned from the training rows alone; a new group has a count of 0,
 * and its other values are missing.
 *
 * @example
 * new GroupAggregates({ by: ["shop", "weekday"], columns: "price", statistics: ["count", "mean", "difference"] });
 */
export class GroupAggregates extends Transformer<ParamsOf<typeof PARAMS>, Aggregates, Table> {
  declare readonly name: "GroupAggregates";

  constructor(params: Given<ParamsOf<typeof PARAMS>> & { by: Columns }) {
    super(params, PARAMS);
  }

  protected get keepsForm(): boolean {
    return true;
  }

  protected learn({ frame, sampleWeight }: Examples): Aggregates {
    const by = placesOf(this.params.by, frame, `Option "by"`);
    const places = placesOf(this.params.columns ?? [], frame, `Option "columns"`);
    const made = Array.from(this.params.statistics).flatMap((statistic): Aggregates["made"] =>
      statistic === "count" ? [{ statistic }] : places.map((place) => ({ statistic, place })),
    );
    if (made.length === 0)
      throw new BoostwoodError(`Option "columns" must name what to take the statistics of.`);
    const own = keysOf(frame, by);
    const keys = [...new Set(own)];
    const members = placesByCode(groupsOf(own, keys), keys.length).map((rows) =>
      rows.filter((row) => sampleWeight?.[row] !== 0),
    );
    const values = zeros(keys.length, made.length).data as Float64Array;
    for (const [at, { statistic, place = 0 }] of made.entries()) {
      const cells = statistic === "count" ? [] : frame.pick([place]).dense().data;
      for (const [group, rows] of members.entries()) {
        const present = rows.map((row) => cells[row]).filter((cell) => !Number.isNaN(cell));
        values[group * made.length + at] =
          statistic === "count" ? rows.length : present.length > 0 ? STATISTICS[statistic](present) : NaN;
      }
    }
    return { by, made, keys, values };
  }

  protected change(frame: Frame): Content {
    const { by, made, keys, values } = this.state;
    const groups = groupsOf(keysOf(frame, by), keys);
    const added = made.map(({ statistic, place = 0 }, at) => {
      const own =
        statistic === "difference" || statistic === "ratio" ? frame.pick([place]).dense().data : undefined;
      const data = groups.map((group, row) => {
        const value = group >= 0 ? values[group * made.length + at] : statistic === "count" ? 0 : NaN;
        return !own
          ? value
          : statistic === "difference"
            ? own[row] - value
            : value === 0
              ? NaN
              : own[row] / value;
      });
      return { data, rows: frame.rows, columns: 1 };
    });
    return joinColumns([frame.parts.content, ...added], frame.rows, false);
  }

  protected rename({ by, made }: Aggregates, names: string[]): string[] {
    const ending = `by_${take(names, by).join("_")}`;
    return [
      ...names,
      ...made.map(
        ({ statistic, place }) => `${place === undefined ? "" : `${names[place]}_`}${statistic}_${ending}`,
      ),
    ];
  }
}
