import { expect, test } from "vitest";
import { Dataset, readTable, trainSync } from "../../src/index.ts";
import { mixedRecords, scratchFile, toCsv } from "../support/samples.js";

test("a file as a spreadsheet saves it gives typed columns", async () => {
  const path = scratchFile(
    "Sales\n\nday;zip;price;town;note\n31.01.2024;007;1,5;York;a\n;12;NA;;b\n01.02.2024;;2;7;c\n",
  );
  expect(await readTable(path, { categorical: ["zip"], ignore: ["note"] })).toEqual({
    day: [new Date("2024-01-31"), null, new Date("2024-02-01")],
    zip: ["007", "12", null],
    price: Float64Array.of(1.5, NaN, 2),
    town: ["York", null, "7"],
  });
  await expect(readTable(path, { ignore: ["notes"] })).rejects.toThrow(/"notes"/);
});

test("a file of many blocks trains the model that it does itself", async () => {
  const path = scratchFile(toCsv(mixedRecords(40_000, 1), ["a", "gappy", "colour", "value"]));
  const learn = (data) => trainSync(data, { preset: "plain", rounds: 2 }).toJSON();
  const table = await readTable(path, { memory: "256KB" });
  expect(learn(Dataset.from(table, { target: "value" }))).toEqual(
    learn(await Dataset.fromFile(path, { target: "value" })),
  );
});
