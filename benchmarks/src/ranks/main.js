// Times one rank beside two. benchmarks/README.md describes the flags and the method.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildMpi } from "boostwood/distributed";
import { writeCsv } from "../csv-file.js";
import { median } from "../measure.js";
import { printTable } from "../report.js";

const { values: flags } = parseArgs({
  options: {
    folder: { type: "string", default: "/var/tmp/boostwood-benchmark" },
    passes: { type: "string", default: "3" },
    rounds: { type: "string", default: "100" },
  },
});
const LAUNCH = ["-launcher", "fork", "-hosts", "127.0.0.1", "-iface", "lo", "-bind-to", "core"];
const RUNS = {
  "1 rank": [1, { UCX_TLS: "sm,self" }],
  "2 ranks, shared memory": [2, { UCX_TLS: "sm,self" }],
  "2 ranks, TCP on loopback": [2, { UCX_TLS: "tcp,self", UCX_NET_DEVICES: "lo", MPIR_CVAR_NOLOCAL: "1" }],
};

mkdirSync(flags.folder, { recursive: true });
process.env.BOOSTWOOD_MPI_ADDON = join(flags.folder, "mpi.node");
buildMpi();
const path = writeCsv(join(flags.folder, "rows-ranks.csv"), 28, 536e6);

function launch(ranks, env) {
  const command = [
    ...LAUNCH,
    "-n",
    ranks,
    process.execPath,
    "--expose-gc",
    join(import.meta.dirname, "rank.js"),
    path,
    flags.rounds,
  ];
  return JSON.parse(execFileSync("mpirun.mpich", command, { env: { ...process.env, ...env } }));
}

const passes = Array.from({ length: Number(flags.passes) }, () =>
  Object.values(RUNS).map((run) => launch(...run)),
);
const middle = (at, read) => median(passes.map((pass) => read(pass[at])));
const withRatio = (at, read) =>
  `${middle(at, read).toFixed(2)} (${(middle(0, read) / middle(at, read)).toFixed(2)}x)`;
const [[first]] = passes;
printTable(
  `${first.rows} rows of 28 columns, one core a rank`,
  ["run", "reading, s", "fit, s", "both, s", "MB of arrays on a rank", "peak MB of a rank", "same model"],
  Object.keys(RUNS).map((name, at) => [
    name,
    ...[({ read }) => read, ({ fit }) => fit, ({ read, fit }) => read + fit].map((read) =>
      withRatio(at, read),
    ),
    middle(at, ({ arrays }) => arrays / 1e6).toFixed(0),
    middle(at, ({ peak }) => peak / 1e6).toFixed(0),
    passes.every((pass) => pass[at].model === first.model),
  ]),
);
printTable(
  "The costs of a tree",
  [
    "run",
    "ms",
    "of those, reducing or waiting",
    "reductions",
    "MB reduced",
    "µs for 8 bytes",
    "µs for 512 KB",
  ],
  Object.keys(RUNS).map((name, at) => [
    name,
    ...[
      ({ tree }) => 1000 * tree.time,
      ({ tree }) => 1000 * tree.seconds,
      ({ tree }) => tree.messages,
      ({ tree }) => tree.bytes / 1e6,
      ({ microseconds }) => microseconds[0],
      ({ microseconds }) => microseconds[1],
    ].map((read) => middle(at, read).toFixed(1)),
  ]),
);
