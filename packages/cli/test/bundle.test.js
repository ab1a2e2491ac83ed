// The built package, as other programs load it.
import { readFileSync } from "node:fs";
import {
  CACHE_OPTIONS,
  DATA_OPTIONS,
  FILE_OPTIONS,
  FOLD_OPTIONS,
  PREDICT_OPTIONS,
  RUN_OPTIONS,
  TRAIN_OPTIONS,
} from "@boostwood/core";
import { expect, test } from "vitest";
import { flagName } from "../src/flags.ts";
import { inRepository, workspace } from "./run.js";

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

test("the root package lists exactly the third-party dependencies of the packages that it bundles", () => {
  const listed = (folder) =>
    JSON.parse(readFileSync(inRepository(`${folder}/package.json`), "utf8")).dependencies;
  const bundled = Object.entries({ ...listed("packages/core"), ...listed("packages/cli") });
  expect(listed(".")).toEqual(
    Object.fromEntries(bundled.filter(([name]) => !name.startsWith("@boostwood/"))),
  );
});

test("docs/options.md is made from the option tables", async () => {
  const section = (title, table) => {
    const rows = Object.entries(table).map(([name, { flag, accepts, plain = "", help, elsewhere = [] }]) => [
      `\`${name}\``,
      flag ? `\`${flagName(name)}\`` : "",
      accepts,
      plain,
      help,
      elsewhere.join(", "),
    ]);
    const header = ["option", "flag", "takes", "plain preset", "meaning", "elsewhere"];
    return `## ${title}\n\n${[header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`;
  };
  const training = Object.fromEntries(
    Object.entries(TRAIN_OPTIONS).filter(([name]) => !(name in RUN_OPTIONS)),
  );
  const page = [
    "# Options\n\n<!-- Made from packages/core/src/options. To update it, run `npx vitest run -u` in packages/cli. -->\n",
    "[Training](training.md) gives the values that the `auto` preset chooses.\n",
    section("Data sets", { ...DATA_OPTIONS, ...FILE_OPTIONS, ...CACHE_OPTIONS }),
    section("Training", training),
    section("Cross-validation", FOLD_OPTIONS),
    section("Prediction", PREDICT_OPTIONS),
    section("Running", RUN_OPTIONS),
  ];
  await expect(page.join("\n")).toMatchFileSnapshot(inRepository("docs/options.md"));
});
