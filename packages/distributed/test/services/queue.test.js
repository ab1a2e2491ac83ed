import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { crossValidate } from "@boostwood/core";
import { tuneBooster } from "@boostwood/estimators";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { CLI, inRepository, workspace } from "../../../cli/test/run.js";
import { connectQueue, runWorker } from "../../src/index.ts";

const FILES = {
  "a.csv": readFileSync(inRepository("examples/concrete/train.csv")),
  "s.csv": `t,y\n${Array.from({ length: 80 }, (_, t) => `${t},${t + ((t * t) % 7)}\n`).join("")}`,
};
const target = "compressive_strength";
let [server, port, url] = [];
const redis = (...words) =>
  execFileSync("redis-cli", ["-p", port, "-a", "hunter2", "--no-auth-warning", ...words], {
    encoding: "utf8",
  });

function start(cwd, args) {
  const child = spawn(process.execPath, args, { cwd });
  child.log = "";
  child.stderr.on("data", (text) => (child.log += text));
  child.says = (text) => expect.poll(() => child.log, { timeout: 15_000, interval: 2 }).toMatch(text);
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}

const startWorker = (cwd) =>
  start(cwd, [
    "--input-type=module",
    "-e",
    `import { runWorker } from ${JSON.stringify(inRepository("dist/distributed.mjs"))};
     await runWorker("${url}", { stallAfter: 1, threads: 1, onMessage: console.error });`,
  ]);

beforeAll(async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  port = String(probe.address().port);
  await once(probe.close(), "close");
  url = `redis://:hunter2@127.0.0.1:${port}`;
  server = spawn("redis-server", [
    "--port",
    port,
    "--bind",
    "127.0.0.1",
    "--save",
    "",
    "--requirepass",
    "hunter2",
  ]);
  let log = "";
  server.stdout.on("data", (text) => (log += text));
  while (!log.includes("Ready to accept")) await once(server.stdout, "data");
});
beforeEach(() => void redis("flushall"));
afterAll(() => server.kill());

test("the commands give the same with a queue as without, and leave no job behind", async () => {
  const { cwd, boostwood } = workspace(FILES);
  const workers = [0, 1].map(() => start(cwd, [CLI, "worker", "--queue", url, "--threads", "1"]));
  for (const line of [
    `cv a.csv --target ${target} --rounds 30 --json --predictions out`,
    `tune a.csv --target ${target} --rounds 20 --trials 12 --parallel 3 --table trials.csv --out out`,
    "backtest s.csv --time t --target y --horizon 4 --level 80 --method theta,recursive --json --predictions out",
  ]) {
    const [local, queued] = [line, `${line} --queue ${url}`].map((own) => {
      const { status, stdout, stderr } = boostwood(own);
      expect(status, stderr).toBe(0);
      return [stdout, readFileSync(`${cwd}/out`, "utf8")];
    });
    expect(queued).toEqual(local);
  }
  expect(redis("keys", "*")).not.toMatch(/[0-9a-f]{64}/);
  expect(redis("xrange", "bull:boostwood:events", "-", "+")).not.toContain("returnvalue");
  for (const worker of workers) {
    worker.kill("SIGINT");
    expect(await once(worker, "close")).toEqual([0, null]);
  }
  expect(
    workers
      .map(({ log }) => log)
      .join("")
      .match(/ done/g),
  ).toHaveLength(5 + 12 + 6);
});

test("a killed worker loses no trial, and a restarted caller runs none again", async () => {
  const { cwd } = workspace(FILES);
  const options = { trials: 10, parallel: 2, rounds: 60, folds: 3, pruning: 0.01, threads: 1 };
  async function study(isQueued) {
    await using queue = await connectQueue(url, { onMessage() {} });
    const data = await queue.dataset(`${cwd}/a.csv`, { target });
    const found = await tuneBooster(data, { ...options, queue: isQueued ? queue : undefined });
    return found.study.trials.map(({ seconds: _, ...trial }) => trial);
  }
  const [doomed, running] = [startWorker(cwd), study(true)];
  await doomed.says("started");
  doomed.kill("SIGKILL");
  const heir = startWorker(cwd);
  const trials = await running;
  expect(trials).toEqual(await study(false));
  expect(trials.map(({ state }) => state)).toContain("pruned");
  expect(doomed.log).not.toContain("done");
  expect(heir.log.match(/ done/g)).toHaveLength(10);
  heir.kill("SIGKILL");
  expect(await study(true)).toEqual(trials);
});

test("a worker with other data ends the study with its reason", async () => {
  const { boostwood } = workspace(FILES);
  startWorker(workspace({ "a.csv": "x\n1\n" }).cwd);
  const { status, stderr } = boostwood(`tune a.csv --target ${target} --out m.json --queue ${url}`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/error: The worker .* copy of a.csv differs/)]);
});

test("a caller says that it waits, can be cancelled, and sends no code", async () => {
  const { cwd } = workspace(FILES);
  const [stop, end] = [new AbortController(), new AbortController()];
  await using queue = await connectQueue(url, { onMessage: (message) => stop.abort(new Error(message)) });
  const data = await queue.dataset(`${cwd}/a.csv`, { target });
  await expect(crossValidate(data, { queue, signal: stop.signal })).rejects.toThrow("Waiting for a worker");
  await expect.poll(() => redis("llen", "bull:boostwood:wait")).toBe("0\n");
  await expect(crossValidate(data, { queue, objective() {} })).rejects.toThrow(
    `"objective" is not plain data`,
  );
  // A worker that is stopped hands its job back.
  const running = crossValidate(data, { queue, rounds: 20, folds: 2 });
  await runWorker(url, {
    folder: cwd,
    signal: end.signal,
    onMessage: (line) => /started/.test(line) && end.abort(),
  });
  expect(redis("llen", "bull:boostwood:wait")).toBe("2\n");
  startWorker(cwd);
  expect((await running).predictions).toEqual(
    (await crossValidate(data, { rounds: 20, folds: 2 })).predictions,
  );
});

test("a wrong password is not printed", () => {
  const { status, stderr } = workspace().boostwood(`worker --queue ${url.replace("hunter2", "swordfish")}`);
  expect([status, stderr]).toEqual([1, expect.stringContaining("WRONGPASS")]);
  expect(stderr).not.toContain("swordfish");
});
