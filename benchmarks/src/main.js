// Runs the benchmarks. benchmarks/README.md describes the flags and the method.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { backendInfo } from "boostwood";
import { measureCsv } from "./csv.js";
import { measure, median, patienceAfter, stage } from "./measure.js";
import { PEERS } from "./peers.js";
import { printReport, printTable } from "./report.js";
import { WORKLOADS } from "./workloads.js";

const { values: flags } = parseArgs({
  options: {
    python: { type: "string", default: "python3" },
    data: { type: "string" },
    only: { type: "string", default: [...Object.keys(WORKLOADS), "csv"].join() },
    threads: { type: "string", default: "1,2" },
    passes: { type: "string", default: "1" },
    typescript: { type: "boolean" },
    avx2: { type: "boolean" },
  },
});
const chosen = flags.only.split(",");
const { instructionSet } = backendInfo();

function listRunners(threads) {
  const runners = Object.fromEntries(
    Object.keys(PEERS).map((peer) => [peer, { peer, python: flags.python }]),
  );
  runners.boostwood = { backend: "native", instructionSet };
  if (instructionSet === "avx512" && flags.avx2) runners.avx2 = { backend: "native", instructionSet: "avx2" };
  if (flags.typescript && threads === 1) runners.typescript = { backend: "typescript" };
  return Object.entries(runners);
}

/** The libraries take turns, so that a slow spell of the machine falls on all of them. */
function compare(folder, workload, data, threads) {
  const samples = {};
  for (let pass = 0; pass < Number(flags.passes); pass++) {
    for (const [name, runner] of listRunners(threads)) {
      if (name === "typescript" && pass > 0) continue;
      const patience = name !== "xgboost" && samples.xgboost ? patienceAfter(samples.xgboost[0]) : undefined;
      const result = measure(runner, folder, workload, data, threads, runner.peer && patience);
      if (!result) continue;
      console.error(
        `${workload.title}, ${threads} thread(s), ${name}: ${result.fit.toFixed(3)} s, loss ${result.loss?.toPrecision(4)}`,
      );
      samples[name] = [...(samples[name] ?? []), result];
    }
  }
  const middle = (results) => results.find(({ fit }) => fit === median(results.map((result) => result.fit)));
  return Object.fromEntries(Object.entries(samples).map(([name, results]) => [name, middle(results)]));
}

const folder = mkdtempSync(join(tmpdir(), "boostwood-benchmark-"));
try {
  const runs = [];
  for (const [name, workload] of Object.entries(WORKLOADS).filter(([name]) => chosen.includes(name))) {
    const data = workload.load(flags.data);
    if (!data) {
      console.error(`Skipping ${name}: it needs --data.`);
      continue;
    }
    stage(folder, data);
    for (const threads of flags.threads.split(",").map(Number)) {
      runs.push({
        ...workload,
        threads,
        rows: data.train.y.length,
        columns: data.columns,
        dense: ["tall", "leaves", "wide", "missing"].includes(name),
        results: compare(folder, workload, data, threads),
      });
    }
  }
  console.log(`${cpus()[0].model}, ${instructionSet}, Node ${process.versions.node}\n`);
  printReport(runs);
  if (chosen.includes("csv"))
    printTable(
      "CSV file to Dataset on one thread",
      ["columns", "MB/s", "against Papa Parse"],
      await measureCsv(folder),
    );
} finally {
  rmSync(folder, { recursive: true });
}
