// Times a job of speed.js in Boostwood. It is the twin of run.py.
import { readFileSync } from "node:fs";
import * as library from "boostwood/estimators";
import { evaluate } from "./expressions.js";

const job = JSON.parse(process.argv[2]);
const [x, y, cells, truth] = ["x", "y", "rows", "truth"].map(
  (name) => new Float32Array(new Uint8Array(readFileSync(`${job.folder}/${name}`)).buffer),
);
const matrix = (data, { length }) => ({ data, rows: length, columns: data.length / length });
const [X, rows] = [matrix(x, y), matrix(cells, truth)];

const runs = [];
let estimator;
for (let spent = 0; runs.length < job.mostRuns && spent < job.seconds; ) {
  estimator = await evaluate(job.estimator, library, {});
  const start = performance.now();
  await estimator.fit(X, y);
  const fitted = performance.now();
  estimator[job.answer](rows);
  runs.push([(fitted - start) / 1000, (performance.now() - fitted) / 1000]);
  spent += (performance.now() - start) / 1000;
}
console.log(JSON.stringify({ runs, score: estimator.score?.(rows, truth) }));
