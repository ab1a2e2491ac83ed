import { Panel } from "@boostwood/timeseries";
import { expect } from "vitest";
import { seeded, times } from "../../core/test/support/samples.js";

export { seeded, times };

export const ROLES = { id: "id", time: "t", target: "y" };

/** The ISO date so many days after the first of January 2024, a Monday. */
export const day = (count) => new Date(Date.UTC(2024, 0, 1 + count)).toISOString().slice(0, 10);

/** Daily records of some lists of values, by id. */
export const daily = (lists) =>
  Object.entries(lists).flatMap(([id, values]) => values.map((y, at) => ({ id, t: day(at), y })));

/** A series with a weekly pattern, a wandering level and noise. */
export function weekly(length, seed, size = 100) {
  const random = seeded(seed);
  const pattern = times(7, () => 0.6 + 0.8 * random());
  let level = size;
  return times(length, (at) => {
    level *= 0.99 + 0.02 * random();
    return level * pattern[at % 7] * (0.9 + 0.2 * random());
  });
}

/** The forecast of a table. */
export async function forecastOf(forecaster, table, options, roles = {}) {
  const fitted = await forecaster.fit(
    Panel.from(table, { ...ROLES, ...roles }),
    typeof options === "number" ? { horizon: options } : options,
  );
  return fitted.predict({ future: roles.future });
}

export const near = (values, digits = 9) => Array.from(values, (value) => expect.closeTo(value, digits));
