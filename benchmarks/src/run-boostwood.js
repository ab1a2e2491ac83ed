// Times Boostwood on one job, in a process of its own, and prints the result as JSON.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Dataset, train } from "boostwood";

const job = JSON.parse(process.argv[2]);
const read = (name) => {
  const bytes = readFileSync(join(job.folder, name));
  return new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
};
const matrix = (data) => ({ data, rows: data.length / job.columns, columns: job.columns });
const [x, y] = [matrix(read("train-x")), read("train-y")];
const running = { threads: job.threads, backend: job.backend };
const growPolicy = job.shape.maxLeaves > 0 ? "lossguide" : "depthwise";

const idleBytes = process.memoryUsage.rss();
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
const fits = [];
let model;
for (let repeat = 0; repeat < job.repeats; repeat++) {
  const started = performance.now();
  const data = Dataset.from(x, { labels: y, categorical: job.categorical });
  model = await train(data, {
    preset: "plain",
    objective: job.objective,
    growPolicy,
    ...job.shape,
    ...running,
  });
  fits.push((performance.now() - started) / 1000);
}
delay.disable();
const peakBytes = process.resourceUsage().maxRSS * 1024 - idleBytes;

const test = matrix(read("test-x"));
const predicts = [];
for (let repeat = 0; repeat < 3; repeat++) {
  const started = performance.now();
  const predictions = model.predict(test, running);
  predicts.push((performance.now() - started) / 1000);
  writeFileSync(join(job.folder, "predictions"), predictions);
}
const { backend } = model.training;
console.log(JSON.stringify({ fits, predicts, peakBytes, delayMs: delay.percentile(99) / 1e6, backend }));
