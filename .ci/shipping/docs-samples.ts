// The made-up files and values that the manual's examples take for granted.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { Dataset, train } from "boostwood";
import { Panel } from "boostwood/timeseries";

const noise = (row: number) => Math.abs(Math.sin(row * 12.9898) * 43758.5453) % 1;
function table<Row>(length: number, make: (row: number) => Row) {
  return Array.from({ length }, (_, row) => make(row));
}

function write(paths: string[], rows: object[]) {
  const csv = [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n");
  const text = (path: string) =>
    path.endsWith("jsonl") ? rows.map((row) => JSON.stringify(row)).join("\n") : csv;
  for (const path of paths) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, path.endsWith(".gz") ? gzipSync(csv) : text(path));
  }
}

const loans = table(300, (row) => ({
  id: `L${row}`,
  amount: Math.round(200 + 2000 * noise(row)),
  purpose: ["car", "house", "study"][row % 3],
  default: noise(row) + noise(row + 999) > 1.1 ? "yes" : "no",
}));
const sales = table(400, (row) => ({
  store: `S${row % 2}`,
  date: new Date(Date.UTC(2024, 0, 1 + (row >> 1))).toISOString().slice(0, 10),
  units: Math.round(20 + 3 * ((row >> 1) % 7) + 5 * noise(row)),
  price: 2 + (row % 5),
}));

export const records = loans.map((loan, row) => ({
  ...loan,
  price: loan.amount / 9 + row,
  exposure: 1,
  zip: row % 4,
}));
export const rows = records;
export const X = table(120, (row) => [noise(row), row % 3]);
export const y = table(120, (row) => Number(noise(row) + noise(row + 999) > 1));
export const groups = table(120, (row) => row % 10);
export const [matrix, labels] = [X, y];
export const [scores, grades, queries] = [X.map(([value]) => value), y, groups.toSorted()];

write(["loans.csv", "recent.csv", "today.csv", "held-out.csv", "new.csv", "new/a.jsonl"], loans);
write(["sales.csv", "sales/a.csv.gz", "2023/a.jsonl", "2023.csv.gz", "2024.csv.gz"], sales);
write(["houses.csv"], records);
write(
  ["tumours.csv"],
  X.map(([size, kind], row) => ({ size, kind, target: y[row] })),
);

export const data = await Dataset.fromFile("loans.csv", { target: "default" });
export const validation = await Dataset.fromFile("recent.csv", { like: data });
export const model = await train(data, { rounds: 10 });
export const panel = await Panel.fromFile("sales.csv", { id: "store", time: "date", target: "units" });
await model.save("model.json");
await model.save("model.bin");
await model.export({ format: "js" }, "model.mjs");
await model.export({ format: "onnx" }, "model.onnx");
await (await Dataset.fromFile("sales.csv", { target: "units" })).save("sales.rows");

export const url = `data:text/csv,${encodeURIComponent("price,units\n1,2\n3,4")}`;
export const input = {} as HTMLInputElement;
export const save = async (..._: unknown[]) => {};
export const cost = (predictions: ArrayLike<number>, targets: ArrayLike<number>) =>
  Math.abs(predictions[0] - targets[0]);
export const lossOf = (kind: string, size = 0) => kind.length + size;
