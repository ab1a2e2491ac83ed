// Times SHAP values of the same trees in Boostwood, XGBoost and LightGBM.
// Usage: node shap.js --python PYTHON
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Dataset, train } from "boostwood";
import { tableOf } from "../inputs.js";
import { median } from "../measure.js";
import { printTable } from "../report.js";
import { synthetic } from "../synthetic.js";

const [COLUMNS, ROWS] = [28, 1000];
const { python } = parseArgs({ options: { python: { type: "string", default: "python3" } } }).values;
using scratch = mkdtempDisposableSync(join(tmpdir(), "boostwood-shap-"));
const folder = scratch.path;
const { train: known, test } = synthetic(100_000, COLUMNS, "squared");
const table = tableOf({ x: test.x.subarray(0, ROWS * COLUMNS) }, COLUMNS);
writeFileSync(join(folder, "x"), table.data);

function timePeer(peer, threads, values) {
  const job = { peer, threads, folder, columns: COLUMNS, sizes: [ROWS], seconds: 4, explains: true };
  const [seconds] = JSON.parse(
    execFileSync(python, [join(import.meta.dirname, "../run_scoring_peer.py"), JSON.stringify(job)]),
  );
  const theirs = new Float64Array(Uint8Array.from(readFileSync(join(folder, "predictions"))).buffer);
  const largest = (all) => all.reduce((most, own) => Math.max(most, Math.abs(own)), 0);
  return { seconds, gap: largest(theirs.map((own, at) => own - values[at])) / largest(theirs) };
}

const rows = [];
for (const [rounds, maxDepth] of [
  [500, 6],
  [100, 10],
]) {
  const model = await train(Dataset.from(tableOf(known, COLUMNS), { labels: known.y }), {
    preset: "plain",
    learningRate: 0.1,
    rounds,
    maxDepth,
  });
  for (const format of ["xgboost", "lightgbm"]) await model.export({ format }, join(folder, format));
  for (const threads of [1, 2]) {
    const values = model.explain(table, { threads });
    const own = median(
      Array.from({ length: 7 }, () => {
        const start = performance.now();
        model.explain(table, { threads });
        return (performance.now() - start) / 1000;
      }),
    );
    const peers = ["xgboost", "lightgbm"].map((peer) => timePeer(peer, threads, values));
    rows.push([
      `${rounds} trees of depth ${maxDepth}`,
      threads,
      ((1e6 * own) / ROWS).toFixed(0),
      ...peers.map(({ seconds }) => `${(seconds / own).toFixed(1)}x`),
      Math.max(...peers.map(({ gap }) => gap)).toExponential(0),
    ]);
  }
}
printTable("SHAP values", ["model", "threads", "µs a row", "XGBoost", "LightGBM", "largest gap"], rows);
