// How soon `tuneBooster` reaches the loss that Optuna with LightGBM has after 50 trials on the same split.
// Usage: node tuning.js --data DIR --python PYTHON [--only a,b] [--seeds 3]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Dataset } from "boostwood";
import { tuneBooster } from "boostwood/estimators";
import { eachSet } from "../held-out.js";
import { median } from "../measure.js";
import { percent, printTable } from "../report.js";

const text = (value) => ({ type: "string", default: value });
const options = {
  data: text(),
  python: text("python3"),
  only: text("adult,california_housing,diamonds,mammography"),
  seeds: text("3"),
};
const { data, python, only, seeds } = parseArgs({ options }).values;
const threads = 2;

/** Tunes until the peer's loss is reached, or its time is up. */
async function race(set, seed) {
  const {
    target,
    categorical,
    task,
    heldRows,
    folds: [{ train, test }],
  } = set;
  const job = JSON.stringify({ target, categorical, task, train, test, threads, seed });
  const peer = JSON.parse(execFileSync(python, [join(import.meta.dirname, "run_optuna.py"), job]));
  using all = await Dataset.fromFile([train, test], { target, categorical });
  const folds = Array.from({ length: all.rows }, (_, row) => Number(row >= all.rows - heldRows));
  const [stop, start] = [new AbortController(), performance.now()];
  const result = { peer, loss: Infinity, share: Infinity };
  const onTrial = ({ state, value }) => {
    if (state === "complete") result.loss = Math.min(result.loss, value);
    if (result.loss > peer.loss) return;
    result.share = (performance.now() - start) / 1000 / peer.seconds;
    stop.abort();
  };
  const study = {
    folds,
    scoreOn: "one",
    timeLimit: peer.seconds,
    threads,
    seed,
    onTrial,
    signal: stop.signal,
  };
  await tuneBooster(all, study).catch((error) => stop.signal.aborted || Promise.reject(error));
  console.error(set.name, result);
  return result;
}

const rows = [];
for (const set of eachSet(data, only)) {
  const runs = await Array.fromAsync({ length: Number(seeds) }, (_, seed) => race(set, seed));
  const shown = ({ share, loss, peer }) =>
    share < Infinity ? share.toFixed(2) : `never (${percent(loss, peer.loss)})`;
  const middle = runs.find(({ share }) => share === median(runs.map((own) => own.share)));
  rows.push([
    set.name,
    median(runs.map(({ peer }) => peer.seconds)).toFixed(1),
    shown(middle),
    runs.map(shown).join(", "),
  ]);
}
printTable(
  "Time to Optuna's loss, as a share of its own",
  ["data", "Optuna, s", "median", "each seed"],
  rows,
);
