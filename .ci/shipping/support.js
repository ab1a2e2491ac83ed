import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serialize } from "node:v8";
import { RECIPES } from "../../packages/core/test/support/recipes.js";
import { mixedRecords, mixedRoles } from "../../packages/core/test/support/samples.js";
import { inRepository } from "../../tools/workspace.mjs";

// pnpm starts the runner with the repository's packages on NODE_PATH, where no user would have them.
const ENVIRONMENT = { ...process.env, NODE_PATH: undefined, NO_COLOR: "1" };

/** A path among the tools that `.ci/tools` installs. */
export const tool = (path) => join(process.env.TOOLS, path);
export const requireChecker = createRequire(tool("checkers/index.js"));

/** The packed tarballs, by the names of their packages. */
export function tarballs() {
  const files = JSON.parse(readFileSync(inRepository("release/tarballs.json"), "utf8"));
  return Object.fromEntries(
    Object.entries(files).map(([name, file]) => [name, inRepository("release", file)]),
  );
}

/** A folder that lasts as long as the tests of the calling file or suite. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "boostwood-shipping-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** What a command prints. It throws if the command fails. */
export function run(cwd, [command, ...args], env = {}) {
  try {
    return execFileSync(command, args, {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
      env: { ...ENVIRONMENT, ...env },
    });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Installs packages as a user would, with the tarballs standing in for the registry. */
export function install(folder, ...names) {
  const overrides = Object.fromEntries(
    Object.entries(tarballs()).map(([name, path]) => [name, `file:${path}`]),
  );
  const dependencies = Object.fromEntries(names.map((name) => [name, overrides[name]]));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies, overrides }));
  run(folder, ["npm", "install", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]);
}

const records = mixedRecords(1500, 11);

/** Every method, booster and objective with the plain preset, and each task with the default one. */
export const recipes = [
  ...RECIPES,
  ...["value", "high", "grade"].map((target) => [
    `auto ${target}`,
    records,
    mixedRoles(target),
    { rounds: 12 },
  ]),
];

/** The recipes' results from one Node and the library at `entry`, and what ran them. */
export function fitInNode(folder, node, entry, env) {
  writeFileSync(join(folder, "recipes.bin"), serialize(recipes));
  const script = inRepository(".ci/shipping/fit-in-node.mjs");
  const ran = run(folder, [node, script, entry, "recipes.bin", "results.json"], env).trim();
  return { ran, results: JSON.parse(readFileSync(join(folder, "results.json"), "utf8")) };
}

let here;

/** The names of the recipes whose results differ from those of this Node and the addon built here. */
export function differing(folder, results) {
  here ??= fitInNode(folder, process.execPath, inRepository("dist/index.mjs"));
  expect(here.ran).toBe(`native ${process.arch}`);
  return recipes
    .map(([name]) => name)
    .filter((name) => !results[name] || results[name] !== here.results[name]);
}

/** The system's Chromium, without a window. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? run(".", ["which", "chromium"]).trim();
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  return requireChecker("playwright-core").chromium.launch({ executablePath, args });
}
