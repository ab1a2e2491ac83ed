import { Naive, Panel, SeasonalNaive } from "@boostwood/timeseries";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFile } from "../../core/test/support/samples.js";
import { daily, day, forecastOf, ROLES, seeded, times, weekly } from "./support.js";

const rowsAt = (stamps) => stamps.map((t, y) => ({ id: "a", t, y }));
const split = (text) => (typeof text === "string" ? text.split(" ") : text);

test.each([
  ["month", "2023-10-31 2023-11-30 2023-12-31", "2024-01-31 2024-02-29 2024-03-31"],
  ["month", "2023-10-30 2023-11-30 2023-12-30", "2024-01-30 2024-02-29 2024-03-30"],
  ["month", "2023-09-29 2023-10-31 2023-11-30 2023-12-29", "2024-01-31 2024-02-29 2024-03-29"],
  ["month", "2023-02-01 2023-03-01", "2023-04-01"],
  ["month", "2023-11 2023-12 2024-02", "2024-03-01"],
  ["month", [202311, 202312, 202401], [202402]],
  ["quarter", "2023Q3 2023Q4", "2024-01-01 2024-04-01"],
  ["quarter", "2023-05-31 2023-08-31 2023-11-30", "2024-02-29"],
  ["year", "2021-12-31 2022-12-31", "2023-12-31"],
  ["4 weeks", "2024-01-01 2024-01-29 2024-02-26", "2024-03-25"],
  ["week", "2024-01-03 2024-01-10 2024-01-24", "2024-01-31"],
  ["business day", [0, 1, 2, 3, 4, 7, 8, 10, 11].map(day), "2024-01-15 2024-01-16"],
  ["day", [0, 1, 2, 4].map(day), "2024-01-06"],
  ["day", [20240227, 20240228, 20240229], [20240301]],
  ["day", "30.12.2023 31.12.2023", "2024-01-01"],
  ["day", "2024-03-30T00:00+01:00 2024-03-31T00:00+01:00 2024-04-01T00:00+02:00", "2024-04-02"],
  ["hour", "2024-03-31T00:00+01:00 2024-03-31T01:00+01:00 2024-03-31T03:00+02:00", "2024-03-31T04:00+02:00"],
  ["hour", "2024-10-27T01:00+02:00 2024-10-27T02:00+02:00 2024-10-27T02:00+01:00", "2024-10-27T03:00+01:00"],
  [
    "hour",
    "2024-10-27T01:00 2024-10-27T02:00 2024-10-27T02:00",
    "2024-10-27T03:00",
    { timeZone: "Europe/Berlin" },
  ],
  [
    "hour",
    "2024-03-31T00:00+01:00 2024-03-31T01:00+01:00",
    "2024-03-31T03:00+02:00",
    { timeZone: "Europe/Berlin" },
  ],
  ["15 minutes", ["2024-01-01 23:30:00", "2024-01-01 23:45:00"], ["2024-01-02 00:00:00"]],
  ["minute", "2024-01-01T10:00:00Z 2024-01-01T10:01:00Z", "2024-01-01T10:02:00Z"],
  [
    "day",
    [new Date("2024-03-09T05:00Z"), new Date("2024-03-10T05:00Z")],
    [new Date("2024-03-11T04:00Z")],
    { timeZone: "America/New_York" },
  ],
  ["week", "2024-01-02 2024-01-12", "2024-01-15", { frequency: "week" }],
  ["5 steps", [-3, 2, 12], [17, 22]],
  ["step", [1999, 2000], [2001]],
])("by the %s, %j go on as %j", async (frequency, stamps, expected, roles) => {
  const forecast = await forecastOf(new Naive(), rowsAt(split(stamps)), split(expected).length, roles);
  expect([forecast.history.frequency, forecast.toRecords().map(({ t }) => t)]).toEqual([
    frequency,
    split(expected),
  ]);
});

test("a day with no row is missing, or else zero up to the panel's last", () => {
  const rows = [
    ...[0, 1, 2, 4].map((at) => ({ id: "a", t: day(at), y: 10 * (at + 1) })),
    { id: "b", t: day(2), y: 7 },
  ];
  const valuesOf = (absent) => Panel.from(rows, { ...ROLES, absent }).series.map(({ y }) => [...y]);
  expect(valuesOf()).toEqual([[10, 20, 30, NaN, 50], [7]]);
  expect(valuesOf("zero")).toEqual([
    [10, 20, 30, 0, 50],
    [7, 0, 0],
  ]);
});

test("rows in any order give the same series, and each goes on from its own end", async () => {
  const rows = daily({ A10: [1, 2, 3], A2: [4, null, 6, 7], b: [8] });
  const expected = [
    { id: "A2", t: day(4), forecast: 7 },
    { id: "A10", t: day(3), forecast: 3 },
    { id: "b", t: day(1), forecast: 8 },
  ];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(rows, { minLength: rows.length }), async (table) => {
      expect((await forecastOf(new Naive(), table, 1)).toRecords()).toEqual(expected);
    }),
    { numRuns: 20 },
  );
});

test("a file as a spreadsheet saves it gives the same panel, and ids keep their spelling", async () => {
  const read = (text) => Panel.fromFile(scratchFile(text), ROLES);
  const clean = await read("id,t,y\n007,2024-01-12,1.5\n007,2024-01-13,2\n1.10,2024-01-13,3\n");
  const saved = await read(
    "\ufeffSales;;\r\n\r\nID;T;Y\r\n1.10;13/01/2024;3\r\n007;12/01/2024;1,5\r\n;;\r\n007;13/01/2024;2\r\n",
  );
  expect(saved.series).toEqual(clean.series);
  expect(clean.series.map(({ key }) => key)).toEqual([["1.10"], ["007"]]);
});

test("time may be a date and a slot, and ids may span columns", async () => {
  const rows = times(16, (at) =>
    ["x", "y"].map((post) => ({
      shop: 1,
      post,
      t: day(at >> 1),
      slot: ["9:30", "10:00"][at % 2],
      y: at % 2,
    })),
  ).flat();
  const forecast = await forecastOf(new SeasonalNaive(), rows.reverse(), 2, {
    id: ["shop", "post"],
    time: ["t", "slot"],
  });
  expect(forecast.history.seasons).toEqual([2, 14]);
  expect(forecast.toRecords().slice(0, 2)).toEqual(
    ["9:30", "10:00"].map((slot, forecast) => ({ shop: "1", post: "x", t: day(8), slot, forecast })),
  );
});

test("seasons of numbered times are found in the values", () => {
  const random = seeded(1);
  const seasonsOf = (make) =>
    Panel.from(times(5, (id) => times(900, (t) => ({ id, t, y: make(t) + random() }))).flat(), ROLES).seasons;
  const [week, hours] = [weekly(900, 2), times(24, () => 9 * random())];
  expect(seasonsOf((t) => week[t])).toEqual([7]);
  expect(seasonsOf((t) => hours[t % 24] * (t % 168 < 48 ? 0.4 : 1))).toEqual([24, 168]);
  expect(seasonsOf((t) => t)).toEqual([1]);
});

test("columns get their roles", () => {
  const rows = daily({ a: [1, 2, 3], b: [4, 5, 6] }).map((row, at) => ({
    ...row,
    city: row.id === "a" ? "Oslo" : "Lima",
    price: at,
    visits: at * at,
    note: at,
  }));
  const { covariates } = Panel.from(rows, { ...ROLES, future: [{ t: day(3), Price: 1 }], ignore: ["note"] });
  expect(covariates).toEqual({ static: ["city"], known: ["price"], past: ["visits"] });
});

test.each([
  [[day(0), day(1), day(0)], /same time in series "a": row 0 and row 2/],
  [[day(0), null, day(2)], /"t" at row 1 is missing/],
  [[1, 1.5], /not whole/],
  [["early", "late"], /dates or whole numbers/],
  [[day(0)], /"frequency"/],
  [[0, 7, 14, 21, 29, 35, 42, 49].map(day), /"week" apart, but that at row 4/],
  [["2024-01-01T00:00", "2024-01-01T00:01", "2124-01-01T00:00"], /over the limit.*2124/],
])("the times %j are refused", (stamps, message) => {
  expect(() => Panel.from(rowsAt(stamps), ROLES)).toThrow(message);
});

test("other faults name their cause", () => {
  const rows = daily({ a: [1, 2], b: [null, null] });
  expect(() => Panel.from(rows, ROLES)).toThrow(/no value in series "b"/);
  expect(() => Panel.from(rows, { ...ROLES, id: undefined })).toThrow(/option "id"/);
  expect(() => Panel.from(rows, { ...ROLES, target: "yy" })).toThrow(/no column "yy"/);
  expect(() => Panel.from(daily({ a: [1, Infinity] }), ROLES)).toThrow(/Infinity at row 1/);
  expect(() => Panel.from([], ROLES)).toThrow(/no rows/);
});
