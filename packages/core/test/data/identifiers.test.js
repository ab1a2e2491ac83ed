import { expect, test } from "vitest";
import { Dataset, inspectFile, trainSync } from "../../src/index.ts";
import { scratchFile, seeded, times, toCsv } from "../support/samples.js";

const random = seeded(4);
const records = times(400, (row) => ({
  OrderID: 9000 - 3 * row,
  code: `A${1000 + row}`,
  comment: row % 3 ? `came back after ${row} days or so` : "none",
  store_id: row % 40,
  paid: row,
  product: `blue cotton shirt size ${row % 90}`,
  y: random(),
}));
const namesOf = ({ features }) => features.map(({ name }) => name);

test("identifiers and free text are left out and listed, from records and from a file", async () => {
  const path = scratchFile(toCsv(records));
  for (const data of [
    Dataset.from(records, { target: "y" }),
    await Dataset.fromFile(path, { target: "y" }),
  ]) {
    expect(namesOf(data)).toEqual(["store_id", "paid", "product"]);
    expect(data.leftOut.map(Object.values)).toEqual([
      ["OrderID", "identifier"],
      ["code", "identifier"],
      ["comment", "free text"],
    ]);
  }
  expect((await inspectFile(path)).columns.slice(1, 4)).toEqual([
    { name: "code", type: "category", missing: 0, leftOut: "identifier" },
    { name: "comment", type: "category", missing: 0, leftOut: "free text" },
    { name: "store_id", type: "number", missing: 0 },
  ]);
  const model = trainSync(Dataset.from(records, { target: "y" }), { rounds: 2 });
  expect(model.predict(records.map(({ OrderID, code, comment, ...rest }) => rest))).toEqual(
    model.predict(records),
  );
});

test("they stay if the caller says so, if the rows are few, or if nothing else would", () => {
  const data = Dataset.from(records, { target: "y", include: ["orderid"], categorical: ["comment"] });
  expect(data.leftOut).toEqual([{ name: "code", reason: "identifier" }]);
  expect(Dataset.from(records.slice(0, 30), { target: "y" }).leftOut).toEqual([]);
  expect(
    namesOf(
      Dataset.from(
        records.map(({ code, y }) => ({ code, y })),
        { target: "y" },
      ),
    ),
  ).toEqual(["code"]);
});

test("a column with more levels than can be counted keeps its common ones, in a table as in a file", async () => {
  const rows = 420_000;
  const table = {
    key: times(rows, (row) => `k${row}`),
    item: times(rows, (row) => (row % 4 ? `rare${row}` : `common${row % 400}`)),
    y: times(rows, (row) => row % 2),
  };
  const text = `key,item,y\n${times(rows, (row) => `${table.key[row]},${table.item[row]},${table.y[row]}\n`).join("")}`;
  for (const data of [
    Dataset.from(table, { target: "y" }),
    await Dataset.fromFile(scratchFile(text), { target: "y", memory: "1MB" }),
  ]) {
    expect(data.leftOut).toEqual([{ name: "key", reason: "identifier" }]);
    expect(data.features[0].categories).toEqual(times(100, (at) => `common${4 * at}`).sort());
  }
});

test("a stream whose numbers turn out to be codes names the option, since it cannot be read again", async () => {
  const text = `code,y\n${"1.10,1\n1.1,2\n".repeat(150)}${"V1,3\n".repeat(400)}`;
  await expect(Dataset.fromFile([text].values(), { target: "y" })).rejects.toThrow(
    /"code" starts as numbers.*"categorical"/,
  );
  expect(
    (await Dataset.fromFile([text].values(), { target: "y", categorical: ["code"] })).features[0].categories,
  ).toHaveLength(3);
});

test("a no-break space in a level is a space", () => {
  const model = trainSync(
    Dataset.from(
      times(200, (row) => ({ town: `town ${row % 2}`, y: 9 * (row % 2) + row / 999 })),
      { target: "y" },
    ),
  );
  expect(model.predict({ town: ["town\u00a00", "town\u00a01"] })).toEqual(
    model.predict({ town: ["town 0", "town 1"] }),
  );
});

test("a name is found in capitals that have more letters", () => {
  const model = trainSync(Dataset.from({ Größe: times(99, Number), y: times(99, Number) }, { target: "y" }), {
    rounds: 2,
  });
  expect(model.predict({ GRÖSSE: [3, 80] })).toEqual(model.predict({ Größe: [3, 80] }));
});
