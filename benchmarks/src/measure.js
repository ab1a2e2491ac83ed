// Runs one library on one workload, in a process of its own.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { heldOutLoss } from "./losses.js";
import { PEERS } from "./peers.js";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/** The middle value, or the lower of the two in the middle. */
export function median(values) {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

/** Writes a data set where the runners will look for it. */
export function stage(folder, data) {
  for (const part of ["train", "test"]) {
    for (const name of ["x", "y", "indices", "indptr", "group", "offset", "weight"]) {
      const path = join(folder, `${part}-${name}`);
      if (data[part][name]) writeFileSync(path, data[part][name]);
      else rmSync(path, { force: true });
    }
  }
}

/** `runner` is `{ peer, python }`, or `{ backend, instructionSet }` for Boostwood. Nothing if a peer lacks the setting. After `seconds` it is stopped. */
export function measure(runner, folder, { options, repeats, trees }, data, threads, seconds) {
  const setting = runner.peer ? PEERS[runner.peer](options, data) : { options };
  if (!setting) return undefined;
  const { columns, categorical, targets, validations } = data;
  const job = JSON.stringify({
    ...runner,
    ...setting,
    folder,
    columns,
    categorical,
    targets,
    validations,
    threads,
    repeats,
    trees,
    seed: options.seed,
  });
  const [command, script] = runner.peer
    ? [runner.python, "run_peer.py"]
    : [process.execPath, "run-boostwood.js"];
  const env = { ...process.env, BOOSTWOOD_ISA: runner.instructionSet ?? "", OMP_NUM_THREADS: `${threads}` };
  const started = performance.now();
  const timeout = seconds && Math.ceil(1000 * seconds);
  const { stdout, error, status } = spawnSync(command, [here(script), job], {
    env,
    timeout,
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 28,
  });
  if (error?.code === "ETIMEDOUT") return { stopped: true, fit: Infinity, fits: [Infinity] };
  if (status !== 0) throw error ?? new Error(`${script} failed`);
  const result = { ...JSON.parse(stdout), wall: (performance.now() - started) / 1000 };
  const predictions = new Float64Array(Uint8Array.from(readFileSync(join(folder, "predictions"))).buffer);
  return {
    ...result,
    fit: median(result.fits),
    loss: heldOutLoss(predictions, data, options),
  };
}

/** LightGBM can take minutes on very wide data. Well past another peer's time it cannot be the faster. */
export const patienceAfter = ({ wall }) => 1.25 * wall + 2;

/** The fastest peer's result, with its `name`. */
export function measurePeers(python, folder, workload, data, threads) {
  let best;
  for (const peer of Object.keys(PEERS)) {
    const result = measure({ peer, python }, folder, workload, data, threads, best && patienceAfter(best));
    if (result && !(best?.fit < result.fit)) best = { ...result, name: peer };
  }
  return best;
}
