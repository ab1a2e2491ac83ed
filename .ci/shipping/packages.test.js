import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inRepository, manifestOf } from "../../tools/workspace.mjs";
import { differing, fitInNode, install, run, scratch, tarballs, tool } from "./support.js";

const checker = (name) => tool(`checkers/node_modules/.bin/${name}`);

describe.each(Object.entries(tarballs()))("%s", (name, tarball) => {
  test("passes publint", () => {
    expect(run(".", [checker("publint"), "run", "--strict", "--level", "warning", tarball])).toContain(
      "All good",
    );
  });

  test("passes are-the-types-wrong", () => {
    // The command and the addons have no code to import.
    const verdict = /cli|native/.test(name) ? "does not contain types" : "No problems found";
    // Beside core, the libraries are ES modules that Node can also `require`.
    const flags =
      name === "@boostwood/core" ? [] : ["--ignore-rules", "cjs-resolves-to-esm", "no-resolution"];
    expect(run(".", [checker("attw"), tarball, "--no-definitely-typed", ...flags])).toContain(verdict);
  });
});

describe("a service with only core", () => {
  const folder = scratch();
  const modules = join(folder, "node_modules");
  beforeAll(() => install(folder, "@boostwood/core"));

  test("installs one platform's addons, no script, and under 10 MB", () => {
    const { packages } = JSON.parse(readFileSync(join(modules, ".package-lock.json"), "utf8"));
    const names = Object.keys(packages).map((path) => manifestOf(join(folder, path)).name);
    expect(names).toEqual(["@boostwood/core", "@boostwood/native", "@boostwood/native-linux-x64"]);
    expect(Object.values(packages).filter(({ hasInstallScript }) => hasInstallScript)).toEqual([]);
    const files = readdirSync(modules, { recursive: true });
    const bytes = files.reduce((sum, file) => sum + statSync(join(modules, file)).size, 0);
    console.log(`core and the addons take ${(bytes / 1e6).toFixed(1)} MB`);
    expect(bytes).toBeLessThan(10e6);
  });

  test("import and require share classes and results", () => {
    const node = process.execPath;
    const script = `const { Model, Dataset, BoostwoodError } = require("@boostwood/core");
      import("@boostwood/core").then(async ({ train, Model: Imported }) => {
        const model = await train(Dataset.from([[1], [2]], { labels: [1, 2] }), { backend: "native" });
        const error = await Imported.load("nothing.json").catch((thrown) => thrown);
        console.log(model instanceof Model, error instanceof BoostwoodError);
      });`;
    expect(run(folder, [node, "-e", script])).toBe("true true\n");
    const { ran, results } = fitInNode(folder, node, join(modules, "@boostwood/core/dist/index.mjs"));
    expect(ran).toBe("native x64");
    expect(differing(folder, results)).toEqual([]);
  });

  test.each([
    ["nodenext", "use.mts", "use.cts"],
    ["preserve", "use.ts"],
  ])("has whole types for module %s, without Node's", (module, ...files) => {
    const source = `import { Dataset, Model, train } from "@boostwood/core";
      const data = Dataset.from([{ size: 1, price: 2 }], { target: "price" });
      export const scores: Promise<Float64Array> = train(data, { rounds: 3 }).then((model) => model.predict([{ size: 1 }]));
      // @ts-expect-error
      train(data, { rounds: "many" });
      // @ts-expect-error
      Model.load(1);`;
    for (const file of files) writeFileSync(join(folder, file), source);
    const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
    expect(run(folder, [inRepository("node_modules/.bin/tsc"), ...flags, ...files])).toBe("");
  });

  test("refuses another version's addons, and says so", () => {
    const addons = join(modules, "@boostwood/native-linux-x64");
    writeFileSync(join(addons, "package.json"), JSON.stringify({ ...manifestOf(addons), version: "99.0.0" }));
    const script = 'require("@boostwood/core").backendInfo().reason';
    expect(run(folder, [process.execPath, "-p", script])).toContain("are version 99.0.0");
  });
});

describe.each(["@boostwood/cli", "boostwood"])("the command of %s", (name) => {
  const folder = scratch();

  test("trains natively and predicts", () => {
    install(folder, name);
    for (const file of ["train.csv", "new.csv"])
      copyFileSync(inRepository("examples/concrete", file), join(folder, file));
    const boostwood = (line) => run(folder, ["node_modules/.bin/boostwood", ...line.split(" ")]);
    boostwood("train train.csv --target compressive_strength --rounds 20 --backend native --out model.json");
    expect(boostwood("predict model.json new.csv").trim().split("\n")).toHaveLength(11);
    expect(boostwood("--version").trim()).toBe(manifestOf(inRepository(".")).version);
  });
});

test.each([
  ["boostwood", "boostwood/estimators"],
  ["@boostwood/estimators", "@boostwood/estimators"],
])("a search with %s shares its work with a worker", (name, entry) => {
  const folder = scratch();
  install(folder, name);
  const script = `const { GridSearchCV, RandomForestRegressor } = require("${entry}");
    const X = Array.from({ length: 3000 }, (_, row) => [Math.sin(row), Math.cos(7 * row)]);
    let reports = 0;
    process.on("worker", (worker) => worker.on("message", () => reports++));
    new GridSearchCV(new RandomForestRegressor(), { maxDepth: [20, 1] }, { nJobs: 2, cv: 10 })
      .fit(X, X.map(([first]) => first))
      .then(({ bestParams }) => console.log(bestParams.maxDepth, reports > 0));`;
  expect(run(folder, [process.execPath, "-e", script])).toBe("20 true\n");
});
