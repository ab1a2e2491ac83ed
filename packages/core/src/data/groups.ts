import { BoostwoodError, quote } from "../error.ts";
import { hash } from "../numeric/random.ts";
import type { Values } from "../storage/values.ts";
import type { LongColumn } from "./long-column.ts";
import { numberAt } from "./raw-table.ts";
import { levelName, ownText } from "./words.ts";

/** So many groups are numbered as they appear. Later ones are known by a hash, and share these slots in a split. */
export const GROUP_SLOTS = 1 << 16;

/** Fifty-two bits, so that two of even a billion groups are unlikely to meet. */
function hashName(name: string): number {
  let [low, high] = [1, 2];
  for (let at = 0; at < name.length; at++) {
    low = hash(low, name.charCodeAt(at));
    high = hash(high ^ low, at);
  }
  return (high >>> 12) * 2 ** 32 + low;
}

/** A number for each row's group, found in bounded memory. */
export function readGroups(long: LongColumn): Values {
  const known = new Map<string, number>();
  const numberOf = (name: string) => {
    if (!known.has(name) && known.size < GROUP_SLOTS) known.set(ownText(name), known.size);
    return known.get(name) ?? GROUP_SLOTS + hashName(name);
  };
  return long.gather(({ source, column }) => {
    const { ids, words } = column;
    const byWord = new Float64Array(words.length + 1).fill(-1);
    const groups = new Float64Array(source.rows);
    for (let row = 0, last = NaN; row < groups.length; row++) {
      const id = ids?.[row] ?? 0;
      const number = numberAt(column, row);
      if (byWord[id] < 0 || (id === 0 && number !== last)) {
        const name = id > 0 ? levelName(words[id - 1]) : Number.isNaN(number) ? "" : String(number);
        if (name === "")
          throw new BoostwoodError(`The group ${quote(long.name)} is missing at ${source.place(row)}.`);
        byWord[id] = numberOf(name);
        if (id === 0) last = number;
      }
      groups[row] = byWord[id];
    }
    return groups;
  });
}
