import { BoostwoodError, type LongColumn, type Steps, typeOf } from "../core.ts";
import type { DateHints } from "../panel/locate.ts";
import type { Layout } from "../panel/series.ts";
import { type Columns, readTexts } from "../table/columns.ts";
import { DAY } from "../time/frequency.ts";
import { readStamps } from "../time/stamps.ts";

const MOST_NAMES = 200;

/** Reads a table with a column of dates and, unless all are one event, a column of names. */
export function* readEvents(columns: Columns, { dateOrder }: DateHints): Steps<Layout["events"]> {
  const byType = new Map<string, LongColumn>();
  for (const at of columns.table.names.keys()) {
    const long = columns.get(at, "the events");
    byType.getOrInsert((yield* typeOf(long, { dateOrder })).type, long);
  }
  const [dates, names] = [byType.get("date") ?? byType.get("number"), byType.get("category")];
  const single = new Uint32Array(columns.table.rows);
  const stamps = dates && (yield* readStamps(dates, single, { dateOrder }));
  if (!stamps || stamps.spelling.kind === "number")
    throw new BoostwoodError(`Option "events" needs a column of dates.`);
  const { codes, texts } = names ? yield* readTexts(names) : { codes: single, texts: [""] };
  const groups = Map.groupBy(stamps.walls, (_, row) => texts[codes[row]].toLowerCase() || "event");
  if (groups.size > MOST_NAMES)
    throw new BoostwoodError(
      `Option "events" has ${groups.size} names, which is over the limit of ${MOST_NAMES}.`,
    );
  return [...groups.keys()]
    .sort()
    .map((name) => [name, (groups.get(name) as number[]).map((time) => Math.floor(time / DAY))]);
}
