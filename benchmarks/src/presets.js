// Fits Boostwood's presets and CatBoost's defaults on the same folds, one after the other, and compares loss and time.
// Usage: node presets.js --data DIR --python PYTHON [--threads 2] [--best SECONDS] [--only a,b]
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { eachSet, fitFolds, pooled } from "./held-out.js";
import { geometricMean, printTable } from "./report.js";

const LEVEL = 90;

const text = { type: "string" };
const options = { data: text, python: text, best: text, only: text, threads: { ...text, default: "2" } };
const { data, python, best, only, ...rest } = parseArgs({ options }).values;
const threads = Number(rest.threads);

function fitPeer(set) {
  const script = fileURLToPath(new URL("run_default_peer.py", import.meta.url));
  const { loss, seconds } = JSON.parse(execFileSync(python, [script, JSON.stringify({ ...set, threads })]));
  return { loss: pooled(set, loss), seconds };
}

const results = [];
for (const set of eachSet(data, only)) {
  const peer = fitPeer(set);
  const auto = await fitFolds(set, { threads }, LEVEL);
  const longer = best && (await fitFolds(set, { threads, preset: "best", timeLimit: Number(best) }));
  const ratios = {
    "auto loss": auto.loss / peer.loss,
    ...(set.peers && { "over the best peer": auto.loss / Math.min(peer.loss, ...Object.values(set.peers)) }),
    "auto time": auto.seconds / peer.seconds,
    ...(longer && { "best loss": longer.loss / peer.loss }),
  };
  results.push({ set, ratios, auto });
  console.error(set.name, ratios, {
    seconds: [peer, auto, longer].map((own) => own?.seconds / set.folds.length),
  });
}

const names = Object.keys(results[0].ratios);
function coverage(some) {
  const own = some.filter(({ set }) => set.task === "regression");
  const sum = (count) => own.reduce((total, result) => total + count(result), 0);
  return own.length === 0
    ? ""
    : `${((100 * sum(({ auto }) => auto.covered)) / sum(({ set }) => set.heldRows)).toFixed(1)}%`;
}
const rowOf = (name, some) => [
  name,
  ...names.map((own) =>
    geometricMean(some.map(({ ratios }) => ratios[own])).toFixed(own === "auto time" ? 2 : 3),
  ),
  Math.max(...some.map(({ auto }) => auto.rounds)),
  coverage(some),
];
printTable(
  `Against CatBoost's defaults, on ${threads} threads`,
  ["data", ...names, "most rounds", `within ${LEVEL}% bounds`],
  [...results.map((result) => rowOf(result.set.name, [result])), rowOf("all", results)],
);
