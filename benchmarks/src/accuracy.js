// Trains on each real data set from its CSV file, and compares the held-out loss with a peer's recorded
// one. Fails if a preset is worse than it should be over all of them. Usage: node accuracy.js --data DIR [--only a,b]
import { parseArgs } from "node:util";
import { eachSet, fitFolds } from "./held-out.js";
import { geometricMean, printTable } from "./report.js";

/** The most that each preset's loss may be over a peer's, as a geometric mean. */
const CHECKS = [
  { preset: "plain", peer: "xgboost", limit: 1.01 },
  { preset: "auto", peer: "catboost", limit: 0.98 },
];

const { data, only } = parseArgs({ options: { data: { type: "string" }, only: { type: "string" } } }).values;
const results = [];
for (const set of eachSet(data, only)) {
  if (!set.peers) continue;
  const ratios = [];
  // One thread leaves the other core to the checks that run beside this.
  for (const { preset, peer } of CHECKS)
    ratios.push((await fitFolds(set, { preset, threads: 1 })).loss / set.peers[peer]);
  results.push({ name: set.name, ratios });
}
const means = CHECKS.map((_, at) => geometricMean(results.map(({ ratios }) => ratios[at])));
const rows = [...results, { name: "geometric mean", ratios: means }].map(({ name, ratios }) => [
  name,
  ...ratios.map((ratio) => ratio.toFixed(3)),
]);
const header = ["data", ...CHECKS.map(({ preset, peer }) => `${preset} / ${peer}`)];
printTable("Held-out loss over that of a peer's defaults", header, rows);
if (!CHECKS.every(({ limit }, at) => means[at] <= limit)) process.exitCode = 1;
