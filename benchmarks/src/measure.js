// Runs one library on one workload, and scores its predictions by a formula that none of them supplies.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/** The middle value, or the lower of the two in the middle. */
export function median(values) {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

/** Writes a data set where the runners will look for it. */
export function stage(folder, { train, test }) {
  writeFileSync(join(folder, "train-x"), train.x);
  writeFileSync(join(folder, "train-y"), train.y);
  writeFileSync(join(folder, "test-x"), test.x);
}

function heldOutLoss(folder, { objective, classes, test: { y } }) {
  const p = new Float64Array(Uint8Array.from(readFileSync(join(folder, "predictions"))).buffer);
  const losses = {
    squared: (row) => (p[row] - y[row]) ** 2,
    binary: (row) => -Math.log(Math.max(1e-16, y[row] ? p[row] : 1 - p[row])),
    multiclass: (row) => -Math.log(Math.max(1e-16, p[row * classes + y[row]])),
  };
  const mean = y.reduce((sum, _, row) => sum + losses[objective](row), 0) / y.length;
  return objective === "squared" ? Math.sqrt(mean) : mean;
}

/** `runner` is `{ peer, python }`, or `{ backend, instructionSet }` for Boostwood. */
export function measure(runner, folder, workload, data, threads) {
  const { columns, objective, classes, categorical } = data;
  const job = JSON.stringify({
    ...runner,
    folder,
    columns,
    objective,
    classes,
    categorical,
    threads,
    shape: workload.shape,
    repeats: workload.repeats,
  });
  const [command, script] = runner.peer
    ? [runner.python, "run_peer.py"]
    : [process.execPath, "run-boostwood.js"];
  const env = { ...process.env, BOOSTWOOD_ISA: runner.instructionSet ?? "", OMP_NUM_THREADS: `${threads}` };
  const result = JSON.parse(
    execFileSync(command, [here(script), job], { env, stdio: ["ignore", "pipe", "inherit"] }),
  );
  return {
    ...result,
    fit: median(result.fits),
    predict: median(result.predicts),
    loss: heldOutLoss(folder, data),
  };
}
