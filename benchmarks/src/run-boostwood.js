// Times Boostwood on one job, in a process of its own, and prints the result as JSON.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Dataset, train } from "boostwood";
import { rolesOf, tableOf } from "./inputs.js";

const job = JSON.parse(process.argv[2]);
const read = (name, Type = Float32Array) => {
  if (!existsSync(join(job.folder, name))) return undefined;
  const bytes = readFileSync(join(job.folder, name));
  return new Type(bytes.buffer, bytes.byteOffset, bytes.length / 4);
};
const features = (part) =>
  tableOf(
    {
      x: read(`${part}-x`),
      indices: read(`${part}-indices`, Int32Array),
      indptr: read(`${part}-indptr`, Int32Array),
    },
    job.columns,
  );
const x = features("train");
const roles = rolesOf({ ...job, train: { y: read("train-y"), group: read("train-group") } });
const running = { threads: job.threads, backend: job.backend };

const idleBytes = process.memoryUsage.rss();
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
const fits = [];
let model;
for (let repeat = 0; repeat < job.repeats; repeat++) {
  const started = performance.now();
  model = await train(Dataset.from(x, roles), { preset: "plain", ...job.options, ...running });
  fits.push((performance.now() - started) / 1000);
}
delay.disable();
const peakBytes = process.resourceUsage().maxRSS * 1024 - idleBytes;

writeFileSync(join(job.folder, "predictions"), model.predict(features("test"), running));
const { backend } = model.training;
console.log(JSON.stringify({ fits, peakBytes, delayMs: delay.percentile(99) / 1e6, backend }));
