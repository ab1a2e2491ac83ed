import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { toolkit } from "@boostwood/core";
import { afterAll, beforeAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "mpi-"));
const dist = new URL("../../../../dist/", import.meta.url);
const CLI = new URL("cli.mjs", dist).pathname;
const ADDON = { BOOSTWOOD_MPI_ADDON: join(folder, "mpi.node") };

function run(command, args, env) {
  const options = {
    cwd: folder,
    encoding: "utf8",
    timeout: 60_000,
    env: { ...process.env, UCX_TLS: "sm,self", ...ADDON, ...env },
  };
  return spawnSync(command, args, options);
}

const boostwood = (args, env) => run(process.execPath, [CLI, ...args], env);
const launch = (ranks, ...args) =>
  run("mpirun.mpich", [
    "-launcher",
    "fork",
    "-hosts",
    "127.0.0.1",
    "-iface",
    "lo",
    "-n",
    ranks,
    process.execPath,
    ...args,
  ]);
const onRanks = (ranks, args) => launch(ranks, CLI, ...args, "--distributed", "mpi");

/** Only the last rows have the town "far" and the class "rare". */
const lines = Array.from({ length: 60_000 }, (_, row) => {
  const [a, b, noise] = [1, 2, 3].map((key) => toolkit.randomShare(key, row));
  const isLate = row > 57_000 && b < 0.5;
  return [
    a,
    b,
    isLate ? "far" : `town ${row % 7}`,
    isLate && a < 0.5 ? "rare" : a + b + noise > 1.5 ? "high" : "low",
  ].join();
});
const csv = (rows) => `a,b,town,kind\n${rows.join("\n")}\n`;

beforeAll(() => {
  const files = {
    "all.csv": csv(lines),
    "part-1.csv": csv(lines.slice(0, 17)),
    "part-2.csv": csv(lines.slice(17, 41_000)),
    "part-3.csv": csv(lines.slice(41_000)),
    "one.csv.gz": gzipSync(csv(lines)),
    "bad.csv": csv(lines.with(55_000, "1,2")),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  expect(boostwood(["build-mpi"]).stderr).toMatch(/^Built .*mpi\.node/);
});
afterAll(() => rmSync(folder, { recursive: true }));

const PLAIN = ["--target", "kind", "--preset", "plain", "--rounds", "6", "--subsample", "0.6"];

test.each([
  ["uneven files", "part-*.csv", PLAIN, [1, 2, 3]],
  ["an empty share", "one.csv.gz", PLAIN, [3]],
  ["one file out of core", "all.csv", [...PLAIN, "--memory", "2MB"], [2, 3]],
  [
    "early stopping",
    "all.csv",
    ["--target", "kind", "--learning-rate", "0.5", "--early-stopping", "3"],
    [2, 3],
  ],
])("ranks write one process's model, once, with %s", (_, files, flags, counts) => {
  const { stdout: model } = boostwood(["train", "all.csv", ...flags]);
  expect(model).toMatch(/"far".*"rare"|"rare".*"far"/);
  for (const ranks of counts) {
    const { status, stdout, stderr } = onRanks(ranks, ["train", files, ...flags]);
    expect([status, stdout]).toEqual([0, model]);
    expect(stderr.match(/^backend .*/gm)).toEqual([
      expect.stringContaining(ranks > 1 ? `on each of ${ranks} ranks` : "thread"),
    ]);
    expect(stderr.includes("out of core")).toBe(flags.includes("--memory"));
  }
});

test("a bad row on the last rank ends them all, with its message and no model", () => {
  const { status, stderr } = onRanks(3, ["train", "bad.csv", ...PLAIN, "--out", "none.json"]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: Line 55002 of bad.csv has 2 values[^\n]*\n$/),
  ]);
  expect(readdirSync(folder).filter((name) => name.startsWith("none"))).toEqual([]);
});

test("after a rank is killed, the job goes on from its checkpoint on another number", () => {
  const program = `
    import { Dataset, train } from "${new URL("index.mjs", dist)}";
    import { mpi } from "${new URL("distributed.mjs", dist)}";
    await mpi(async (cluster) => {
      const rounds = [];
      const onRound = ({ round }) => {
        if (cluster.rank === 2 && round === 4) process.kill(process.pid, "SIGKILL");
        rounds.push(round);
      };
      const data = await Dataset.fromFile("all.csv", { target: "kind", cluster });
      const saving = { checkpoint: "saved.json", checkpointEvery: 3 };
      const model = await train(data, { preset: "plain", rounds: 6, subsample: 0.6, ...saving, onRound });
      if (cluster.rank === 0) await model.save("resumed.json"), console.log(String(rounds));
    });`;
  writeFileSync(join(folder, "job.mjs"), program);
  const killed = launch(3, "job.mjs");
  expect([killed.error, killed.status === 0, existsSync(join(folder, "resumed.json"))]).toEqual([
    undefined,
    false,
    false,
  ]);
  expect(launch(2, "job.mjs").stdout).toBe("4,5,6\n");
  expect(readFileSync(join(folder, "resumed.json"), "utf8")).toBe(
    boostwood(["train", "all.csv", ...PLAIN]).stdout,
  );
});

test.each([
  [
    ["train", "all.csv", ...PLAIN, "--distributed", "mpi"],
    { BOOSTWOOD_MPI_ADDON: "absent.node" },
    /Run "boostwood build-mpi"/,
  ],
  [
    ["train", "all.csv", ...PLAIN, "--distributed", "mpi"],
    { OMPI_COMM_WORLD_SIZE: "4" },
    /4 ranks were started, but MPI sees one/,
  ],
  [["build-mpi", "--compiler", "absent"], {}, /Cannot run absent/],
])("%j with %j says what to do", (args, env, message) => {
  expect(boostwood(args, env)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
