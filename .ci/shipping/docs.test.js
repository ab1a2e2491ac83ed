import { cpSync, existsSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { lexer, walkTokens } from "marked";
import { faultsIn, readDiagram } from "../../tools/check-imports.mjs";
import { referencePages } from "../../tools/reference.mjs";
import { inRepository } from "../../tools/workspace.mjs";
import { install, run, scratch, tool } from "./support.js";

const read = (path) => readFileSync(inRepository(path), "utf8");
const pagesIn = (...patterns) => globSync(patterns, { cwd: inRepository() }).sort();
const MANUAL = pagesIn("README.md", "docs/*.md");

function tokensOf(page, ...types) {
  const found = [];
  walkTokens(lexer(read(page)), (token) => types.includes(token.type) && found.push(token));
  return found;
}

test("every link and anchor leads somewhere", () => {
  const anchorsOf = (page) => {
    const slugger = new GithubSlugger();
    return tokensOf(page, "heading").map(({ text }) => slugger.slug(text));
  };
  const broken = pagesIn("*.md", "docs/*.md", "benchmarks/*.md", "examples/*/README.md").flatMap((page) =>
    tokensOf(page, "link", "image").flatMap(({ href }) => {
      if (URL.canParse(href)) return [];
      const [path, anchor] = href.split("#");
      const target = path ? join(dirname(page), path) : page;
      const found = existsSync(inRepository(target)) && (!anchor || anchorsOf(target).includes(anchor));
      return found ? [] : [`${page}: ${href}`];
    }),
  );
  expect(broken).toEqual([]);
});

test("the API reference is as `npm run reference` writes it", () => {
  for (const [path, text] of referencePages()) expect(read(path), path).toBe(text);
});

test.each([
  ["packages/core/src/data/a.ts", 'import type { A } from "../tree/grower.ts";', "not to the left"],
  ["packages/core/src/cart/a.ts", 'export * from "../boosting/trainer.ts";', "not to the left"],
  ["packages/core/src/api/a.ts", 'await import("node:fs");', "browser"],
  ["packages/core/src/api/a.ts", 'import "../new/a.ts";', "diagram lacks"],
  ["packages/estimators/src/a.ts", 'import "@boostwood/plot";', "not to the left"],
  ["packages/cli/src/a.ts", 'import "../../core/src/error.ts";', "use the entry"],
  ["native/src/simd/a.h", '#include "kernels/kernels.h"', "not to the left"],
])("the architecture's diagram forbids %s to say %s", (file, text, reason) => {
  const diagram = readDiagram(read("docs/architecture.md"));
  expect(faultsIn(diagram, file, text)).toEqual([expect.stringContaining(reason)]);
});

describe("the examples", () => {
  const folder = scratch();
  const write = (path, text) => writeFileSync(join(folder, path), text);
  const blocks = MANUAL.flatMap((page) =>
    tokensOf(page, "code")
      .filter(({ lang }) => /^(ts|js)\b/.test(lang))
      .map(({ lang, text }, at) => ({
        name: `${page.replace(/^docs\/|\.md$/g, "")}-${at + 1}`,
        text,
        runs: !lang.includes("no-run") && !text.includes('"boostwood/distributed"'),
      })),
  );

  // Each block is a module in its own copy of the sample files, and finds exports and samples as globals.
  beforeAll(() => {
    install(folder, "boostwood", "@boostwood/core");
    symlinkSync(
      tool("onnxruntime/node_modules/onnxruntime-node"),
      join(folder, "node_modules/onnxruntime-node"),
    );
    cpSync(inRepository(".ci/shipping/docs-samples.ts"), join(folder, "samples.mts"));
    cpSync(inRepository(".ci/shipping/docs-examples.mjs"), join(folder, "examples.mjs"));
    mkdirSync(join(folder, "files"));
    run(join(folder, "files"), ["node", "../examples.mjs"]);
    for (const { name, text } of blocks) {
      cpSync(join(folder, "files"), join(folder, name), { recursive: true });
      write(`${name}/example.mts`, `${text}\nexport {};\n`);
    }
  });

  test("have the right types", () => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      target: "esnext",
      module: "nodenext",
      types: ["node"],
      typeRoots: [inRepository("node_modules/@types")],
    };
    write("tsconfig.json", JSON.stringify({ compilerOptions, include: ["globals.d.mts", "*/example.mts"] }));
    expect(run(folder, [inRepository("node_modules/.bin/tsc")])).toBe("");
  });

  test("run", () => {
    const names = blocks.filter(({ runs }) => runs).map(({ name }) => name);
    expect(run(join(folder, "files"), ["node", "../examples.mjs", ...names])).toContain(
      `ran ${names.at(-1)}`,
    );
  });

  test("of getting started work on the command line", () => {
    const lines = tokensOf("docs/getting-started.md", "code").filter(({ lang }) => lang === "sh");
    const script = lines.map(({ text }) => text.replaceAll("npx ", "../node_modules/.bin/")).join("\n");
    run(join(folder, "files"), ["bash", "-ec", script]);
    expect(readFileSync(join(folder, "files/forecast.csv"), "utf8")).toMatch(/^store,date,forecast,lo_80/);
  });
});
