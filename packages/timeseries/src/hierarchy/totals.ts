// The sums of a panel's series.

import { BoostwoodError, ColumnNames, quote } from "../core.ts";
import { type History, joinKey, type Layout, nameSeries, type Series } from "../panel/series.ts";

/** What a sum has in the columns that it is summed over. */
const ALL = "(all)";

/** Sums, followed by the series themselves. */
export interface Hierarchy extends History {
  /** For each sum, the places of its series among those that follow the sums. */
  members: number[][];
}

/** The places of some id or static columns. `role` says who names them. */
export function staticPlaces({ statics }: Layout, names: string[], role: string): number[] {
  const known = new ColumnNames(statics.map(({ name }) => name));
  return names.map((name) => {
    if (known.find(name) >= 0) return known.find(name);
    throw new BoostwoodError(
      `${role} names ${quote(name)}, which is neither an id column nor constant in each series.`,
    );
  });
}

/** A series' cell in one of those columns. */
export function staticCell({ statics }: Layout, { key, statics: values }: Series, place: number): string {
  return (
    key[place] ??
    statics[place].categories?.[values[place]] ??
    String(Number.isNaN(values[place]) ? "" : values[place])
  );
}

/** Adds up one list of each of some series, tick by tick from `first`. A gap leaves the sum missing, unless `gaps` are passed over. */
export function addUp(
  members: Series[],
  first: number,
  pick: (own: Series) => Float64Array,
  gaps = false,
): { sums: Float64Array; counts: Float64Array } {
  const length = members.reduce((most, own) => Math.max(most, own.first - first + pick(own).length), 0);
  const [sums, counts] = [new Float64Array(length), new Float64Array(length)];
  for (const own of members) {
    const values = pick(own);
    for (let at = 0, place = own.first - first; at < values.length; at++, place++) {
      if (gaps && Number.isNaN(values[at])) continue;
      sums[place] += values[at];
      counts[place]++;
    }
  }
  return { sums, counts };
}

/** A sum has the mean of each covariate, and those categories on which its series agree. */
function sumOf(
  layout: Layout,
  key: string[],
  members: Series[],
  filled: (own: Series) => Float64Array,
): Series {
  const first = members.reduce((least, own) => Math.min(least, own.first), Infinity);
  const [known, past] = (["known", "past"] as const).map((role) =>
    layout[role].map(({ categories }, column) => {
      const { sums, counts } = addUp(members, first, (own) => own[role][column], true);
      const means = sums.map((sum, at) => sum / counts[at]);
      for (const own of categories ? members : [])
        for (const [at, value] of own[role][column].entries())
          if (value !== means[own.first - first + at]) means[own.first - first + at] = NaN;
      return means;
    }),
  );
  const statics = members[0].statics.map((value, at) =>
    members.every((own) => own.statics[at] === value) ? value : NaN,
  );
  return {
    key,
    first,
    anchor: members[0].anchor,
    y: addUp(members, first, filled).sums,
    known,
    past,
    statics,
  };
}

/** The total and the sums by each list of columns, with the series. Static columns among those join the ids. `filled` gives a series with no gaps. */
export function addTotals(
  { layout, series }: History,
  levels: string[][],
  filled: (own: Series) => Float64Array,
): Hierarchy {
  const endOf = ({ first, y }: Series) => first + y.length;
  const early = series.find((own) => endOf(own) !== endOf(series[0]));
  if (early)
    throw new BoostwoodError(
      `A hierarchy needs series that end at one time, unlike ${nameSeries(series[0].key)} and ${nameSeries(early.key)}. If a time with no row had no sales, set option "absent" to zero.`,
    );
  const groupings = [[], ...levels].map((names) => staticPlaces(layout, names, `Option "hierarchy"`));
  const shown = [...new Set([...layout.id.keys(), ...groupings.flat()])];
  const keyOf = (own: Series, kept: number[]) =>
    shown.map((place) => (kept.includes(place) ? staticCell(layout, own, place) : ALL));
  const sums = new Map<string, number[]>();
  for (const kept of groupings.filter((own) => ![...layout.id.keys()].every((place) => own.includes(place))))
    for (const [key, members] of Map.groupBy(series.keys(), (at) => joinKey(keyOf(series[at], kept))))
      sums.set(key, members);
  return {
    layout: { ...layout, id: shown.map((place) => layout.statics[place].name) },
    series: [
      ...[...sums].map(([key, members]) =>
        sumOf(
          layout,
          key.split("\0"),
          members.map((at) => series[at]),
          filled,
        ),
      ),
      ...series.map((own) => ({ ...own, key: keyOf(own, shown) })),
    ],
    members: [...sums.values()],
  };
}
