import { closest, distance } from "fastest-levenshtein";
import * as v from "valibot";
import { BoostwoodError, quote } from "../error.ts";
import type { OptionSpec } from "./spec.ts";

/** What checking needs to know of each option. */
type Table = Record<string, Omit<OptionSpec, "help">>;

/** A name without its letter case, spacing, separators or the way its accents are encoded. */
export function looseName(name: string): string {
  return name
    .toUpperCase()
    .toLowerCase()
    .normalize("NFC")
    .replace(/[\s_-]+/g, "");
}

/** The value whose spelling is nearest to `name`, if any is near. */
export function nearest(name: string, spellings: Map<string, string>): string | undefined {
  if (spellings.size === 0) return undefined;
  const loose = looseName(name);
  const best = closest(loose, [...spellings.keys()]);
  return distance(loose, best) <= (loose.length + 1) / 3 ? spellings.get(best) : undefined;
}

/** The option that `name` most likely means, going also by other libraries' names. */
export function suggestOption(name: string, table: Table): string | undefined {
  const spellings = Object.entries(table).flatMap(([option, { elsewhere = [] }]) =>
    [option, ...elsewhere].map((spelling) => [looseName(spelling), option] as const),
  );
  return nearest(name, new Map(spellings));
}

/** Checks options against their table, and returns a copy without the undefined ones. */
export function checkOptions<Options extends object>(options: Options, table: Table): Options {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new BoostwoodError(`Options must be an object, not ${quote(options)}.`);
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(table, name)) {
      const meant = suggestOption(name, table);
      const advice = meant ? `Did you mean "${meant}"?` : `The options are ${Object.keys(table).join(", ")}.`;
      throw new BoostwoodError(`Unknown option ${quote(name)}. ${advice}`);
    }
    if (!v.is(table[name].schema, value)) {
      throw new BoostwoodError(`Option "${name}" must be ${table[name].accepts}, not ${quote(value)}.`);
    }
  }
  return Object.fromEntries(given) as Options;
}
