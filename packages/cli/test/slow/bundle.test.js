// The built package, as other programs load it.
import * as core from "@boostwood/core";
import { expect, test } from "vitest";
import { manifestOf, PACKAGES } from "../../../../tools/workspace.mjs";
import { inRepository, workspace } from "../run.js";

const FIT = `
  const x = Float32Array.from({ length: 400000 }, (_, at) => Math.sin(at * at));
  const fit = ({ Dataset, train }, rounds) =>
    train(Dataset.from({ data: x, rows: 20000, columns: 20 }, { labels: x.slice(0, 20000) }), { rounds, threads: 2, backend: "native" });
  const { Worker, isMainThread, parentPort, workerData } = require("node:worker_threads");
  const { once } = require("node:events");
  const library = require(${JSON.stringify(inRepository("dist/index.cjs"))});
`;

test("import, require and four workers train one model, and the process ends by itself", () => {
  const { node } = workspace({
    "main.cjs": `${FIT}
      if (!isMainThread) fit(library, 3).then((model) => parentPort.postMessage(JSON.stringify(model)));
      else Promise.all([
        fit(library, 3).then(JSON.stringify),
        import(${JSON.stringify(inRepository("dist/index.mjs"))}).then((esm) => fit(esm, 3)).then(JSON.stringify),
        ...[1, 2, 3, 4].map(async () => (await once(new Worker(__filename), "message"))[0]),
      ]).then((models) => console.log(models.length, new Set(models).size));`,
  });
  expect(node(["main.cjs"])).toMatchObject({ status: 0, stdout: "6 1\n" });
});

test("the process outlives workers that are terminated while they train", () => {
  const { node } = workspace({
    "main.cjs": `${FIT}
      if (!isMainThread) {
        const wide = Float32Array.from({ length: 2e6 }, (_, at) => x[at % 399989]);
        const data = library.Dataset.from({ data: wide, rows: 1000, columns: 2000 }, { labels: x.slice(0, 1000) });
        library.train(data, { rounds: 1e6, threads: 1 + workerData % 2, minLeafRows: 2, onRound: () => parentPort.postMessage(0) });
      } else (async () => {
        for (let at = 0; at < 8; at++) {
          const worker = new Worker(__filename, { workerData: at });
          await once(worker, "message");
          await new Promise((resolve) => setTimeout(resolve, 3 * at));
          await worker.terminate();
        }
        console.log((await fit(library, 2)).rounds);
      })();`,
  });
  expect(node(["main.cjs"])).toMatchObject({ status: 0, stdout: "2\n" });
});

test("import and require give the same classes", () => {
  const { node } = workspace({
    "main.mjs": `import * as imported from ${JSON.stringify(inRepository("dist/index.mjs"))};
      import { createRequire } from "node:module";
      const required = createRequire(import.meta.url)(${JSON.stringify(inRepository("dist/index.cjs"))});
      console.log(JSON.stringify(Object.keys(required).filter((name) => required[name] === imported[name])));`,
  });
  expect(JSON.parse(node(["main.mjs"]).stdout)).toEqual(Object.keys(core).sort());
});

test("scoring loads no code for training, file formats, streams or threads", () => {
  const rows = Array.from({ length: 200 }, (_, x) => ({ x, kind: "abc"[x % 3], y: x > 90 ? "yes" : "no" }));
  const { node } = workspace({
    "model.json": JSON.stringify(core.trainSync(core.Dataset.from(rows, { target: "y" }))),
    "main.cjs": `const before = new Set(process.moduleLoadList);
      require(${JSON.stringify(inRepository("dist/index.cjs"))}).Model.load("model.json").then((model) => {
        const row = { x: 150, kind: "a" };
        const scored = [model.predictOne(row).class, ...model.predictClass([row])];
        const files = Object.keys(require.cache).map((file) => require("node:path").basename(file));
        const loaded = [...files, ...process.moduleLoadList.filter((name) => !before.has(name))];
        console.log(JSON.stringify({ scored, loaded }));
      });`,
  });
  const { scored, loaded } = JSON.parse(node(["main.cjs"]).stdout);
  expect(scored).toEqual(["yes", "yes"]);
  expect(loaded).toContain("core.cjs");
  expect(
    loaded.filter((name) => /training|glob|reader|import-|export-|crypto|zlib|stream|worker/.test(name)),
  ).toEqual([]);
});

test("the root package lists the libraries of the packages that it holds, for an install from git", () => {
  const root = manifestOf(inRepository("."));
  const manifests = PACKAGES.map((name) => manifestOf(inRepository(`packages/${name}`)));
  const libraries = (field, own) =>
    Object.fromEntries(
      manifests.flatMap((manifest) => Object.entries(manifest[field])).filter(([name]) => !own.test(name)),
    );
  expect(root.dependencies).toEqual(libraries("dependencies", /^@boostwood\//));
  expect(root.devDependencies).toMatchObject(libraries("devDependencies", /^(vitest|fast-check)$/));
  expect(root.exports["."]).toEqual(manifestOf(inRepository("packages/core")).exports["."]);
});
