// Reads each usable csv-spectrum case on both backends, and compares it cell for cell with the expected rows.
// Usage: node csv-cases.js --data DIR
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { Dataset, inspectFile, trainSync } from "boostwood";

const { data } = parseArgs({ options: { data: { type: "string" } } }).values;
const pathOf = (name) => join(data, "csv-cases", name);
const readJson = (name) => JSON.parse(readFileSync(pathOf(name), "utf8"));

/** A file's rows as records of text, which prediction hands out for the columns that it keeps. */
async function readRecords(path, names, backend) {
  const training = Dataset.from({ [names[0]]: ["a", "b"] }, { labels: [1, 2] });
  const model = trainSync(training, { objective: "squared", preset: "plain", rounds: 1 });
  const records = [];
  for await (const { predictions, kept } of model.predictFile(path, { keep: names, backend })) {
    for (let row = 0; row < predictions.length; row++)
      records.push(Object.fromEntries(kept.map(({ name, cells }) => [name, cells[row]])));
  }
  return records;
}

async function findMiss({ csv, expected }, backend) {
  const wanted = readJson(expected);
  const { columns } = await inspectFile(pathOf(csv), { backend, categorical: Object.keys(wanted[0]) });
  const found = await readRecords(
    pathOf(csv),
    columns.map(({ name }) => name),
    backend,
  );
  return isDeepStrictEqual(found, wanted) ? undefined : `read ${JSON.stringify(found)}`;
}

for (const entry of readJson("manifest.json").cases.filter(({ usable }) => usable)) {
  for (const backend of ["native", "typescript"]) {
    const miss = await findMiss(entry, backend).catch((error) => error.message);
    console.log(`${entry.name}, ${backend}: ${miss ?? "ok"}`);
    if (miss) process.exitCode = 1;
  }
}
