import { once } from "node:events";
import { createServer } from "node:net";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { workspace } from "../../cli/test/run.js";
import { connectQueue } from "../src/index.ts";
import { describeData, openCopy } from "../src/queue/data.ts";

test("an unreachable queue is named without its password", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  for (const [url, message] of [
    [
      `redis://me:hunter2@127.0.0.1:${port}`,
      `Cannot use the queue at redis://127.0.0.1:${port}: connect ECONNREFUSED`,
    ],
    [`redis://me:1/hunter2@127.0.0.1:${port}`, "address must be such as"],
    ["hunter2", "address must be such as"],
  ]) {
    const error = await connectQueue(url).catch((thrown) => thrown);
    expect(error.message).toContain(message);
    expect(inspect(error)).not.toContain("hunter2");
  }
});

test("a worker reads only the caller's bytes, and only under its folder", async () => {
  const text = "x,y\n1,2\n2,4\n3,7\n";
  const [same, other, empty] = [{ "a.csv": text }, { "a.csv": `${text}4,1\n` }, {}].map(
    (files) => workspace(files).cwd,
  );
  const recipe = await describeData("dataset", `${same}/a.csv`, { target: "y", threads: 2 });
  expect(recipe.options).toEqual({ target: "y" });
  expect((await openCopy(recipe, same, {})).rows).toBe(3);
  await expect(openCopy(recipe, other, {})).rejects.toThrow("outside its folder");
  recipe.files.rows[0].path = "a.csv";
  await expect(openCopy(recipe, other, {})).rejects.toThrow("differs from the caller's");
  await expect(openCopy(recipe, empty, {})).rejects.toThrow("It has no a.csv");
});
