// The example service, on the loopback interface.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { backendInfo, Dataset, trainSync } from "@boostwood/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { inRepository, workspace } from "./run.js";

const records = Array.from({ length: 200 }, (_, row) => ({ size: row % 17, town: `t${row % 5}` }));
const versions = [1, -1].map((sign) => {
  const labels = records.map(({ size }, row) => sign * (size + (row % 5)));
  const model = trainSync(Dataset.from(records, { labels }), { rounds: 10 });
  const text = JSON.stringify(model);
  const version = createHash("sha256").update(text).digest("hex").slice(0, 12);
  return { text, version, predictions: Array.from(model.predict(records)) };
});

async function start() {
  const { cwd } = workspace({ "model.json": versions[0].text });
  const child = spawn(process.execPath, [inRepository("examples/service/server.mjs"), "model.json"], {
    cwd,
    env: { ...process.env, HOST: undefined, PORT: "0" },
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec((await once(child.stdout, "data"))[0]);
  const ask = async (path, body) => {
    const response = await fetch(url + path, { method: body === undefined ? "GET" : "POST", body });
    return { status: response.status, ...(await response.json()) };
  };
  const replace = (text) => {
    writeFileSync(join(cwd, "next.json"), text);
    renameSync(join(cwd, "next.json"), join(cwd, "model.json"));
  };
  return { child, url, ask, replace };
}

test("every request is answered by one model or the other while they are swapped", async () => {
  const { ask, replace } = await start();
  const answers = [];
  let swapping = true;
  const clients = Array.from({ length: 8 }, async (_, client) => {
    const body = JSON.stringify(client % 2 ? records : records[client]);
    while (swapping) answers.push([client, await ask("/predict", body)]);
  });
  for (let swap = 1; swap <= 6; swap++) {
    const { text, version } = versions[swap % 2];
    replace(text);
    expect(await ask("/reload", "")).toMatchObject({ status: 200, version });
    replace(text.slice(0, -40));
    expect(await ask("/reload", "")).toEqual({
      status: 500,
      error: expect.stringContaining(`Still serving ${version}`),
    });
    const before = answers.length;
    await vi.waitUntil(() => answers.slice(before).some(([, answer]) => answer.version === version), {
      interval: 1,
      timeout: 30_000,
    });
  }
  swapping = false;
  await Promise.all(clients);
  for (const [client, answer] of answers) {
    const { version, predictions } = versions.find((each) => each.version === answer.version) ?? {};
    expect(answer).toEqual({
      status: 200,
      version,
      ...(client % 2 ? { predictions } : { prediction: predictions[client] }),
    });
  }
});

test("bad input is refused, a signal reloads, and shutting down finishes an open request", async () => {
  const { child, url, ask, replace } = await start();
  for (const [body, status, message] of [
    [`{"size":"big","town":"t1"}`, 400, `Column "size" holds "big"`],
    [`[{"town":"t1"}]`, 400, `no column "size"`],
    [`{"size":{},"town":"t1"}`, 400, `"size"`],
    ["null", 400, "null"],
    ["[7]", 400, "7"],
    ["{", 400, "not JSON"],
    [" ".repeat(3e6), 413, "at most"],
  ])
    expect(await ask("/predict", body)).toEqual({ status, error: expect.stringContaining(message) });
  expect(await ask("/health")).toMatchObject({
    version: versions[0].version,
    backend: { name: backendInfo().name },
  });

  const open = request(`${url}/predict`, { method: "POST", headers: { expect: "100-continue" } });
  await once(open, "continue");
  replace(versions[1].text);
  child.kill("SIGHUP");
  await once(child.stdout, "data");
  const exit = once(child, "exit");
  child.kill("SIGTERM");
  await vi.waitFor(() => expect(ask("/health")).rejects.toThrow(), { timeout: 30_000 });
  const [response] = await once(open.end(JSON.stringify(records)), "response");
  expect((await json(response)).predictions).toEqual(versions[1].predictions);
  expect(await exit).toEqual([0, null]);
});
