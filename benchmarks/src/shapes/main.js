// Times awkward shapes, and each interface, beside the fastest peer. benchmarks/README.md describes the flags and the method.
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { measure, measurePeers, stage } from "../measure.js";
import { geometricMean, printTable } from "../report.js";
import { SHAPES, workloadOf } from "./shapes.js";

const { values: flags } = parseArgs({
  options: {
    python: { type: "string", default: "python3" },
    only: { type: "string", default: Object.keys(SHAPES).join() },
    rows: { type: "string", default: "500,50000,5000000" },
    threads: { type: "string", default: "2" },
  },
});
const [sizes, threads] = [flags.rows.split(",").map(Number), Number(flags.threads)];

/** The other ways to the same fit, which are timed on the plain shape. */
const INTERFACES = {
  records: { via: "records" },
  "arrays of arrays": { via: "arrays" },
  estimator: { via: "estimator" },
  "TypeScript backend": { backend: "typescript" },
};

using folder = mkdtempDisposableSync(join(tmpdir(), "boostwood-benchmark-"));
const [cells, ratios] = [new Map(), sizes.map(() => [])];
for (const name of flags.only.split(",")) {
  for (const [at, rows] of sizes.entries()) {
    if (rows > SHAPES[name].most) continue;
    const workload = workloadOf(name, rows);
    const data = workload.load();
    stage(folder.path, data);
    const peer = measurePeers(flags.python, folder.path, workload, data, threads);
    const others = name === "plain" ? Object.entries(INTERFACES) : [];
    for (const [title, runner] of [[workload.title, {}], ...others]) {
      const own = measure({ backend: "native", ...runner }, folder.path, workload, data, threads);
      console.error(
        `${title}, ${rows}: ${own.fit.toFixed(3)} s, ${peer.name} ${peer.fit.toFixed(3)} s, loss ${(own.loss / peer.loss).toFixed(3)}`,
      );
      cells.getOrInsert(
        title,
        sizes.map(() => ""),
      )[at] = `${(peer.fit / own.fit).toFixed(2)}x`;
      if (title === workload.title) ratios[at].push(peer.fit / own.fit);
    }
  }
}
printTable(
  `The fastest peer's time over Boostwood's, on ${threads} threads`,
  ["", ...sizes.map((rows) => `${rows.toLocaleString("en")} rows`)],
  [
    ...[...cells].map(([title, row]) => [title, ...row]),
    ["geometric mean of the shapes", ...ratios.map((own) => `${geometricMean(own).toFixed(2)}x`)],
  ],
);
