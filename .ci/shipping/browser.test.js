import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Dataset, train } from "../../packages/core/src/index.ts";
import { inRepository } from "../../tools/workspace.mjs";
import { fitRecipes } from "./fit-recipes.mjs";
import { differing, install, launchChromium, recipes, requireChecker, scratch } from "./support.js";

const { build } = requireChecker("esbuild");
const CONCRETE = inRepository("examples/concrete/train.csv");
const SOURCES = inRepository("packages/core/test/data/sources");

const folder = scratch();
const served = new Map([["/", "<!doctype html><title>Boostwood</title>"]]);
const server = createServer(({ url }, response) => {
  const type = url.endsWith(".mjs")
    ? "text/javascript"
    : url === "/"
      ? "text/html"
      : "application/octet-stream";
  response.writeHead(served.has(url) ? 200 : 404, { "content-type": type }).end(served.get(url));
});
let browser;
let page;

/** Bundles a program that passes on all of the library. An import of Node's would fail to resolve. */
async function bundle(options) {
  const stdin = { contents: 'export * from "@boostwood/core";', resolveDir: folder };
  const { outputFiles, warnings } = await build({
    stdin,
    bundle: true,
    write: false,
    format: "esm",
    ...options,
  });
  expect(warnings).toEqual([]);
  return outputFiles[0].text;
}

/** Runs `action(library, argument)` in the page. It goes as text, which the test runner cannot rewrite. */
const inPage = (action, argument, entry = "/bundle.mjs") =>
  page.evaluate(
    async ([source, given, url]) =>
      new Function("given", `return import("${url}").then((library) => (${source})(library, given))`)(given),
    [String(action), argument, entry],
  );

beforeAll(async () => {
  install(folder, "@boostwood/core");
  const dist = join(folder, "node_modules/@boostwood/core/dist");
  for (const file of readdirSync(dist)) served.set(`/dist/${file}`, readFileSync(join(dist, file)));
  for (const file of readdirSync(SOURCES)) served.set(`/${file}`, readFileSync(join(SOURCES, file)));
  served.set("/bundle.mjs", await bundle({ platform: "browser", minify: true }));
  served.set("/train.csv", readFileSync(CONCRETE)).set("/train.csv.gz", gzipSync(readFileSync(CONCRETE)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

test("Chromium trains the same model files as Node's addon, and predicts the same", async () => {
  expect(await inPage((library) => library.backendInfo())).toEqual({
    name: "typescript",
    reason: expect.stringContaining("browser"),
  });
  expect(differing(folder, await inPage(fitRecipes, recipes))).toEqual([]);
});

test.each(["workerd", "edge-light"])("the condition %s gives the browser build", async (condition) => {
  expect(await bundle({ platform: "neutral", conditions: [condition] })).toContain(
    "this is the browser build",
  );
});

test.each([
  ["/train.csv", CONCRETE, "compressive_strength"],
  ["/train.csv.gz", CONCRETE, "compressive_strength"],
  ...["rows.jsonl", "zstd.parquet", "pandas.feather", "zstd.arrows"].map((file) => [
    `/${file}`,
    join(SOURCES, file),
    "y",
  ]),
])(
  "the unbundled build reads %s by its URL and as a stream, as Node reads the file",
  async (url, path, target) => {
    const expected = JSON.stringify(await train(await Dataset.fromFile(path, { target }), { rounds: 5 }));
    const fit = async (library, given) => {
      const blob = await (await fetch(given.url)).blob();
      const files = [];
      for (const input of [given.url, blob.stream()]) {
        const data = await library.Dataset.fromFile(input, { target: given.target });
        files.push(JSON.stringify(await library.train(data, { rounds: 5 })));
      }
      return files;
    };
    expect(await inPage(fit, { url, target }, "/dist/browser.mjs")).toEqual([expected, expected]);
  },
);

test("a model loads by URL, also gzipped and in a worker, and its export runs", async () => {
  const model = await train(await Dataset.fromFile(CONCRETE, { target: "compressive_strength" }), {
    rounds: 9,
  });
  const row = Object.fromEntries(model.features.map(({ name }) => [name, 100]));
  served.set("/model.json", JSON.stringify(model)).set("/model.json.gz", gzipSync(JSON.stringify(model)));
  served.set(
    "/worker.mjs",
    `import { Model } from "/bundle.mjs";
     onmessage = async ({ data }) => postMessage((await Model.load("/model.json")).predictOne(data));`,
  );
  const score = async ({ Model }, record) => {
    const worker = new Worker("/worker.mjs", { type: "module" });
    const answer = new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: resolve, onerror: reject }),
    );
    worker.postMessage(record);
    const loaded = await Model.load(new URL("/model.json.gz", location.href));
    const exported = new TextDecoder().decode((await loaded.export({ format: "js" })).bytes);
    return [
      (await answer).data,
      loaded.predictOne(record),
      ...(await loaded.predictAsync([record])),
      exported,
    ];
  };
  const exported = new TextDecoder().decode((await model.export({ format: "js" })).bytes);
  expect(await inPage(score, row)).toEqual([...Array(3).fill(model.predictOne(row)), exported]);
});

test("timers run during a fit, and a signal stops it", async () => {
  const stop = async (library) => {
    const data = await library.Dataset.fromFile("/train.csv", { target: "compressive_strength" });
    const options = { preset: "plain", rounds: 1e5, signal: AbortSignal.timeout(200) };
    return library.train(data, options).catch((error) => error.name);
  };
  expect(await inPage(stop)).toBe("TimeoutError");
});

test("what needs a disk, an addon or a file that is not there is a clear error", async () => {
  served.set("/cut.csv.gz", served.get("/train.csv.gz").subarray(0, 3000));
  const attempts = async (library) => {
    const read = (url, options) =>
      library.Dataset.fromFile(url, { target: "compressive_strength", ...options });
    const fit = async (options) => library.train(await read("/train.csv"), { rounds: 2, ...options });
    const long = Array.from({ length: 50_000 }, (_, row) => [row]);
    const failures = [
      fit().then((model) => model.save("model.json")),
      fit({ checkpoint: "fit.checkpoint" }),
      library.train(library.Dataset.from(long, { labels: long.flat() }), { memory: "64KB" }),
      fit({ backend: "native" }),
      library.Model.load("/nothing.json"),
      read("/cut.csv.gz"),
    ];
    const outcomes = await Promise.allSettled(failures);
    return outcomes.map(({ reason }) =>
      reason instanceof library.BoostwoodError ? reason.message : `not caught: ${reason}`,
    );
  };
  expect(await inPage(attempts)).toEqual(
    [
      /^The file model.json needs a disk/,
      /^The file fit.checkpoint needs a disk/,
      /^Data that outgrows its memory needs a disk.*"memory"/,
      /^Option "backend" is native, but this is the browser build/,
      /^Cannot read \/nothing.json: .* 404/,
      /^Cannot read \/cut.csv.gz: /,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
