// Times reading a CSV file into a Dataset on one thread, beside Papa Parse reading the same file.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Dataset } from "boostwood";
import Papa from "papaparse";
import { median } from "./measure.js";

const ROWS = 200_000;
const WORDS = ["north", "south", "east", "west", '"Washington, D.C."', "abroad"];

const FILES = {
  "28 numbers of 7 digits": (row, column) => Number((100 * Math.sin(row * 28 + column)).toPrecision(7)),
  "28 numbers of 17 digits": (row, column) => Math.sin(row * 28 + column),
  "21 small integers, 7 words": (row, column) => {
    const draw = Math.floor(Math.abs(Math.sin(row * 28 + column)) * 5000);
    return column % 4 === 3 ? WORDS[draw % WORDS.length] : draw;
  },
};

async function seconds(repeats, action) {
  const times = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    const started = performance.now();
    await action();
    times.push((performance.now() - started) / 1000);
  }
  return median(times);
}

/** The rows of the report: each file's speed in MB/s, and its ratio to Papa Parse's. */
export async function measureCsv(folder) {
  const path = join(folder, "rows.csv");
  const report = [];
  for (const [title, cell] of Object.entries(FILES)) {
    const line = (make) => Array.from({ length: 28 }, (_, column) => make(column)).join(",");
    const rows = Array.from({ length: ROWS }, (_, row) => line((column) => cell(row, column)));
    const text = `${line((column) => `c${column}`)}\n${rows.splice(0).join("\n")}\n`;
    writeFileSync(path, text);
    const ours = await seconds(5, () => Dataset.fromFile(path, { target: "c0", threads: 1 }));
    const peer = await seconds(1, () =>
      Papa.parse(readFileSync(path, "utf8"), { dynamicTyping: true, step() {} }),
    );
    report.push([title, (text.length / 1e6 / ours).toFixed(0), `${(peer / ours).toFixed(1)}x`]);
  }
  return report;
}
