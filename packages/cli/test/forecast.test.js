import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { times, toCsv } from "../../core/test/support/samples.js";
import { workspace } from "./run.js";

const day = (count) => new Date(Date.UTC(2024, 1, 1 + count)).toISOString().slice(0, 10);
const rows = ["=A", "07"].flatMap((store, order) =>
  times(70, (at) => ({
    store,
    date: day(at),
    units: 10.5 + order + (at % 7),
    city: `c${order}`,
    promo: at % 3,
    visits: at,
  })),
);
const future = ["=A", "07"].flatMap((store, order) =>
  times(2, (at) => ({ id: 2 * order + at, store, date: day(70 + at), promo: 1 })),
);
const files = { "sales.csv": toCsv(rows), "future.csv": toCsv(future) };
const FORECAST = "forecast sales.csv --id store --time date --target units --horizon 2";

test("forecast prints the roles, and the same lines in any time zone", () => {
  const { boostwood } = workspace(files);
  const [first, ...others] = ["UTC", "America/New_York", "Pacific/Auckland"].map((TZ) =>
    boostwood(`${FORECAST} --level 80,95 --future future.csv --holidays US`, { TZ }),
  );
  expect(first.stderr).toMatch(
    /frequency +day.*static +city.*known ahead +promo.*past only +visits.*models/s,
  );
  const [header, line] = first.stdout.split("\n");
  expect([header, line.split(",").slice(0, 2)]).toEqual([
    "store,date,forecast,lo_80,hi_80,lo_95,hi_95",
    ["07", "2024-04-11"],
  ]);
  expect(Number(line.split(",")[2])).toBeCloseTo(11.5, 6);
  expect(others.map(({ stdout }) => stdout)).toEqual([first.stdout, first.stdout]);
});

test.each([
  [
    "Date;Note;STORE;Sales\n12.04.2024;1,50;07;0\n11.04.2024;a b;07;0\n",
    "Date;Note;STORE;Sales\n12.04.2024;1,50;07;12,5\n11.04.2024;a b;07;11,5\n",
  ],
  ["key,F1,F2\n=A,0,0\n07,0,0\n", `key,F1,F2\n"'=A",10.5,11.5\n07,11.5,12.5\n`],
  ["id,units\n3,0\n0,0\n", "id,units\n3,12.5\n0,10.5\n"],
  ["store,date,units\n07,2024-04-20,\n", /Set --horizon to 10/],
  ["store,date,units\nB,2024-04-11,\n", /series "B"/],
  ["store,date,units\n07,2024-04-01,\n", /line 2 of template.csv is no step after/],
])("the template %j", (template, expected) => {
  const { stdout, stderr } = workspace({ ...files, "template.csv": template }).boostwood(
    `${FORECAST} --method seasonal-naive --future future.csv --template template.csv`,
  );
  if (typeof expected === "string") expect(stdout).toBe(expected);
  else expect([stdout, stderr]).toEqual(["", expect.stringMatching(expected)]);
});

test("a saved forecaster takes in new rows, and both commands draw charts", () => {
  const { boostwood, cwd } = workspace({
    ...files,
    "new.csv": "store,date,units,promo,visits\n07,2024-04-11,99,0,0\n",
  });
  boostwood(`${FORECAST} --method naive --save fit.bin --chart forecast.svg --level 80`);
  expect(boostwood("forecast new.csv --load fit.bin --layout wide --horizon 1").stdout).toMatch(
    /^store,F1,lo_80_F1,hi_80_F1\n07,99,/,
  );
  expect(boostwood("forecast --load fit.bin --metric mae").stderr).toMatch(
    /--metric does not go with --load/,
  );
  const { stdout } = boostwood(
    `${FORECAST.replace("forecast", "backtest")} --method seasonal-naive,naive --windows 2 --json --predictions all.csv --chart backtest.svg`,
  );
  expect(JSON.parse(stdout)).toMatchObject([
    { method: "seasonal-naive", mae: 0 },
    { method: "naive", mae: 1.5 },
  ]);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect(read("all.csv")).toMatch(/^store,date,cutoff,actual,forecast\n07,2024-04-07,2024-04-06,14.5,14.5\n/);
  for (const name of ["forecast", "backtest"]) expect(read(`${name}.svg`)).toMatch(/>=A<.* of units</s);
  expect(boostwood(`${FORECAST} --out sales.csv`).stderr).toMatch(/also an input/);
});
