// The least value that Boostwood's and Optuna's Parzen estimators find of each test function, as a median over seeds.
// Usage: node parzen.js --python PYTHON
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { between, tune } from "boostwood/estimators";
import { median } from "../measure.js";
import { printTable } from "../report.js";
import { FUNCTIONS } from "./functions.js";

const [TRIALS, SEEDS] = [100, 20];
const { python } = parseArgs({ options: { python: { type: "string", default: "python3" } } }).values;
const peer = spawn(python, [join(import.meta.dirname, "ask_optuna.py")], {
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(peer.stdout)[Symbol.asyncIterator]();

async function byOptuna([ranges, objective], seed) {
  const values = [];
  while (values.length < TRIALS) {
    peer.stdin.write(`${JSON.stringify(values.at(-1) ?? { ranges, seed })}\n`);
    values.push(objective(JSON.parse((await answers.next()).value)));
  }
  return Math.min(...values);
}

async function byBoostwood([ranges, objective], seed) {
  const space = { ...ranges.map((ends) => between(...ends)) };
  return (await tune((point) => objective(Object.values(point)), space, { trials: TRIALS, seed })).best.value;
}

const rows = [];
for (const [name, own] of Object.entries(FUNCTIONS)) {
  const row = [name, own[0].length];
  for (const search of [byOptuna, byBoostwood])
    row.push(median(await Array.fromAsync({ length: SEEDS }, (_, seed) => search(own, seed))).toPrecision(3));
  rows.push(row);
}
peer.stdin.end();
printTable(`After ${TRIALS} trials`, ["function", "dimensions", "Optuna", "Boostwood"], rows);
