// Jobs and results travel in the format of saved estimators, which keeps every bit of a number and holds no code.

import { BoostwoodError, CACHE_OPTIONS, RUN_OPTIONS } from "@boostwood/core";
import { toolkit } from "@boostwood/estimators";
import manifest from "../../package.json" with { type: "json" };

/** Another release may give other results, so callers and workers must have the same. */
export const RELEASE = manifest.version;

const LOCAL = new Set([
  ...Object.keys({ ...RUN_OPTIONS, ...CACHE_OPTIONS }),
  "onRound",
  "checkpoint",
  "checkpointEvery",
]);

/** The options that decide a result, in a fixed order. The others belong to one machine, and a job may not set them. */
export function portable<Options extends object>(options: Options): Options {
  const kept = Object.entries(options).filter(([name, value]) => value !== undefined && !LOCAL.has(name));
  return Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1))) as Options;
}

/** Any plain data or model, as text. */
export function pack(value: unknown): string {
  return toolkit.encode(value, "file", "job").toBase64();
}

/** Refuses by name an option that `pack` cannot take. */
export function checkSendable(options: object): void {
  for (const [name, value] of Object.entries(options)) {
    try {
      if (Object(value) === value) pack(value);
    } catch {
      throw new BoostwoodError(
        `Option "${name}" is not plain data, so it cannot go to a worker. Jobs never hold code.`,
      );
    }
  }
}

/** What `pack` was given. */
export function unpack<Value>(text: string): Value {
  return toolkit.decode(Uint8Array.fromBase64(text), "The queue's entry", {}, "job") as Value;
}
