import * as fc from "fast-check";
import { expect, test } from "vitest";
import { TypeSurvey } from "../../src/data/column-type.ts";
import { columnOf } from "../../src/data/tables.ts";
import { readWord, respell } from "../../src/data/words.ts";
import { times } from "../support/samples.js";

test.each([
  ["12.3%", ".", 0.123],
  ["-1,1 %", ",", -0.011],
  ["$1,200", ".,", 1200],
  ["-$5.50", ".", -5.5],
  ["$(1,234.50)", ".", -1234.5],
  ["(12)", ".", -12],
  ["1.234,5-", ",", -1234.5],
  ["1 234,5 €", ",", 1234.5],
  ["CHF 1'234.50", ".", 1234.5],
  ["1,23,456.5", ".", 123456.5],
  ["1.234", ",.", 1234],
  ["−２.５", ".", -2.5],
])("%s under %s is %d", (word, decimal, value) => {
  expect(readWord(word, decimal)).toMatchObject({ kind: "number", value });
  for (const other of [".", ",", ".,", ",."])
    expect(readWord(respell(word, decimal, other), other).value).toBe(value);
});

test.each(["(12", "-5-", "$5%", "1.2.3", "1.2.10", "10.0.0.1", "555-1234", "march", "may 5", "A1", "3:1"])(
  "%s is text",
  (word) => expect(readWord(word, ".").kind).toBe("text"),
);

test.each([
  ["Tuesday, March 5th, 2024", "2024-03-05"],
  ["5th of March 2024", "2024-03-05"],
  ["Tue, 05 Mar 2024 10:30:00 GMT", "2024-03-05T10:30Z"],
  ["Tue Mar 05 2024 10:30:00 GMT+0100 (Central European Time)", "2024-03-05T09:30Z"],
  ["Tue Mar  5 10:30:00 2024", "2024-03-05T10:30Z"],
  ["2024-03-05 10:30:00,25 -0530", "2024-03-05T16:00:00.250Z"],
  ["2024-03-05 10:30:00+01", "2024-03-05T09:30Z"],
  ["20240305T103000Z", "2024-03-05T10:30Z"],
  ["5 Sept 2024 at 3 pm", "2024-09-05T15:00Z"],
  ["05MAR2024", "2024-03-05"],
  ["5. 3. 2024", "2024-03-05"],
  ["2024年3月5日", "2024-03-05"],
  ["2024-03", "2024-03-01"],
  ["March 2024", "2024-03-01"],
  ["03/2024", "2024-03-01"],
  ["2024-Q2", "2024-04-01"],
  ["2021-W01", "2021-01-04"],
  ["9:30 PM", "1970-01-01T21:30Z"],
])("%s is %s", (word, iso) => {
  expect(readWord(word, ".")).toMatchObject({ dayFirst: Date.parse(iso), monthFirst: Date.parse(iso) });
});

test("ISO timestamps are what Date.parse makes of them, on the quick path and off it", () => {
  const date = fc.date({ min: new Date("0000-01-01"), max: new Date("9999-12-31"), noInvalidDate: true });
  fc.assert(
    fc.property(date, fc.constantFrom("Z", "+05:30", "-11:00"), (instant, zone) => {
      const text = instant.toISOString().replace("Z", zone);
      for (const word of [text, text.toLowerCase()])
        expect(readWord(word, ".").dayFirst).toBe(Date.parse(text));
    }),
  );
});

/** The type or the message for a column that comes in pieces of `size` cells. */
function survey(cells, size = cells.length, hints = {}) {
  const pieces = new TypeSurvey(hints);
  for (let start = 0; start < cells.length; start += size) {
    const piece = cells.slice(start, start + size);
    pieces.add(
      { rows: piece.length, decimal: ".", place: (row) => `row ${start + row}` },
      columnOf("x", piece),
    );
  }
  try {
    return pieces.finish();
  } catch (error) {
    return error.message;
  }
}

test("a column's type depends neither on its cuts nor on whether its numbers came as words", () => {
  const cell = fc.oneof(
    fc.integer({ min: 0, max: 40 }),
    fc.constantFrom(0.5, null, "NA", "a", "b", "007", "5%", "$1", "€2", "1,234", "2024-01", "2019-20"),
    fc.constantFrom("1/2/2024", "13/2/2024", "2/13/2024", "2024-02-30", "9:30"),
  );
  fc.assert(
    fc.property(
      fc.array(cell, { minLength: 1, maxLength: 5 }),
      fc.integer({ min: 1, max: 3 }),
      (cells, size) => {
        const spelled = cells.map((value) => (typeof value === "number" ? String(value) : value));
        expect(survey(cells, size)).toEqual(survey(cells));
        expect(survey(spelled, size)).toEqual(survey(cells));
      },
    ),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});

test("a column is typed by all its cells", () => {
  expect(survey(["2010-11", "2011-12", "2012-13"])).toEqual({ type: "category" });
  expect(survey(["2010-11", "2011-12"])).toEqual({ type: "date" });
  expect(survey(["0", "5%"])).toEqual({ type: "number" });
  expect(survey(["1/2/2024"], 1, { dateOrder: "month-first" })).toEqual({ type: "date", dayFirst: false });
  expect(survey(["13/2/2024"], 1, { dateOrder: "month-first" })).toMatch("not month-first");
  expect(survey(["24-01-31"])).toMatch(`"dateOrder"`);
  expect(survey(times(50, (row) => `${row} kg`))).toMatch("a number with a unit");
  expect(survey(times(99, (row) => (row % 3 ? "unknown" : row)))).toMatch("among numbers");
});
