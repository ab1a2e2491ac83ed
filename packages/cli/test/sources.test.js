import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { Dataset, train } from "@boostwood/core";
import { expect, test } from "vitest";
import { CLI, inRepository, workspace } from "./run.js";

const sample = (name) => inRepository(`packages/core/test/data/sources/${name}`);

/** It predicts exactly 0 for a size below 1, and 10 for any other. */
const MODEL = JSON.stringify(
  await train(Dataset.from({ size: [0, 2], y: [0, 10] }, { target: "y" }), {
    preset: "plain",
    objective: "squared",
    rounds: 1,
    learningRate: 1,
    lambda: 0,
  }),
);

function shellIn(cwd) {
  return (line) =>
    spawnSync("bash", ["-o", "pipefail", "-c", `boostwood() { "$NODE" "$CLI" "$@"; }; ${line}`], {
      cwd,
      encoding: "utf8",
      maxBuffer: 1 << 28,
      env: { ...process.env, NODE: process.execPath, CLI },
    });
}

test("predict takes globs, standard input and pipes of any format, and compresses its output", () => {
  const { cwd } = workspace({
    "m.json": MODEL,
    "part-10.csv": "size,id\n2,=1+1\n",
    "part-2.csv": gzipSync("id;size\n007;0,5\n"),
    "a.jsonl": '{"id":9007199254740993,"size":3}\n{"id":1.50,"size":0}\n',
  });
  const shell = shellIn(cwd);
  const { status, stderr } = shell(
    `gzip < a.jsonl | boostwood predict m.json 'part-*' - <(printf 'size\\tid\\n9\\t"a,b"') --keep id --out o.csv.gz`,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(String(gunzipSync(readFileSync(join(cwd, "o.csv.gz"))))).toBe(
    `id,prediction\n007,0\n"'=1+1",10\n9007199254740993,10\n1.50,0\n"a,b",10\n`,
  );
  const { stdout } = shell(
    `cat "${sample("pages.parquet")}" | boostwood predict m.json /dev/stdin --keep day,account`,
  );
  expect(stdout.split("\n", 3)).toEqual([
    "day,account,prediction",
    "1969-12-20,9007199254740992,10",
    "1969-12-21,9007199254740993,0",
  ]);
});

test("an output that a glob or standard input also reads is refused", () => {
  const { cwd } = workspace({ "m.json": MODEL, "a.csv": "size\n1\n" });
  for (const input of ["'*.csv'", "- < a.csv"]) {
    const { status, stderr } = shellIn(cwd)(`boostwood predict m.json --out a.csv ${input}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining("also an input")]);
  }
  expect(readFileSync(join(cwd, "a.csv"), "utf8")).toBe("size\n1\n");
});

test("a million rows pass whole through a pipe, and a pipe that closes early is no error", () => {
  const rows = Array.from({ length: 1e6 }, (_, row) => [1e7 + row, 2 * (row % 2)]);
  const { cwd } = workspace({ "m.json": MODEL, "a.csv": `id,size\n${rows.join("\n")}\n` });
  const shell = shellIn(cwd);
  const { stdout } = shell("boostwood predict m.json a.csv --keep id | cat");
  expect(stdout === `id,prediction\n${rows.map(([id, size]) => `${id},${5 * size}\n`).join("")}`).toBe(true);
  expect(shell("boostwood predict m.json a.csv | head -n 2")).toMatchObject({
    status: 0,
    stdout: "prediction\n0\n",
    stderr: "",
  });
});

test.each(["SIGKILL", "SIGINT"])(
  "a long result that %s cuts off leaves no output and no file",
  async (signal) => {
    const { cwd } = workspace({ "m.json": MODEL });
    const spool = join(cwd, "spool");
    mkdirSync(spool);
    const child = spawn(process.execPath, [CLI, "predict", "m.json", "-", "--keep", "id"], {
      cwd,
      env: { ...process.env, TMPDIR: spool },
    });
    const output = child.stdout.toArray();
    await new Promise((resolve) =>
      child.stdin.write(`id,size\n${`${"x".repeat(999)},1\n`.repeat(30000)}`, resolve),
    );
    child.kill(signal);
    await once(child, "exit");
    expect([await output, readdirSync(spool)]).toEqual([[], []]);
  },
);

test("the CommonJS bundle loads the libraries of a format only when it meets one", () => {
  const { node } = workspace({
    "m.json": MODEL,
    "main.cjs": `
      const { Model } = require(${JSON.stringify(inRepository("dist/index.cjs"))});
      const loaded = () => Object.keys(require.cache).some((path) => /dist.(globs|arrow-reader)-/.test(path));
      (async () => {
        const model = await Model.load("m.json");
        const counts = [loaded()];
        for await (const { predictions } of model.predictFile(${JSON.stringify(sample("pandas.*"))})) counts.push(predictions.length);
        console.log(...counts, loaded());
      })();`,
  });
  expect(
    node(["--no-experimental-require-module", "main.cjs"].slice(process.features.require_module ? 0 : 1)),
  ).toMatchObject({ stdout: "false 40 40 true\n", stderr: "" });
});
