// Builds packages/*/dist, and joins them into the dist of the all-in-one package.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "tsdown";
import { licences, portableLocation } from "./bundle-plugins.mjs";
import { codeSplitting, deferChunks } from "./deferred-chunks.mjs";
import { inRepository, manifestOf, PACKAGES } from "./workspace.mjs";

function bundle(name, options) {
  const cwd = inRepository("packages", name);
  const tsconfig = inRepository("tsconfig.json");
  const fixed = { config: false, clean: false, dts: false, logLevel: "error", report: false };
  return build({ ...fixed, cwd, tsconfig, platform: "node", target: "node26", ...options });
}

/** The entries only name the public exports, because `import` scans all the text of a CommonJS file for them. */
async function writeEntries(dist) {
  const names = Object.keys(await import(pathToFileURL(join(dist, "browser.mjs"))));
  const assignments = names.map((name) => `exports.${name} = core.${name};\n`).join("");
  const files = {
    "index.cjs": `"use strict";\nconst core = require("./core.cjs");\n${assignments}`,
    "index.mjs": `export { ${names.join(", ")} } from "./index.cjs";\n`,
    "index.d.cts": 'export * from "./core.cjs";\n',
    "index.d.mts": 'export * from "./core.cjs";\n',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dist, name), text);
  // This throws if core uses a deferred chunk while it loads.
  await import(pathToFileURL(join(dist, "index.mjs")));
}

/**
 * Node runs one CommonJS copy of core, however it is loaded, so that its classes exist once. Bundlers take the
 * ES modules. Libraries are copied in: only the parts in use are installed, and no more files are opened.
 */
async function bundleCore() {
  const neverBundle = [/^node:/, ...builtinModules];
  const deps = { alwaysBundle: () => true, neverBundle, onlyBundle: false };
  const output = { strict: true, comments: { legal: true, annotation: true, jsdoc: false } };
  const resolve = { mainFields: ["module", "main"] };
  const inputOptions = {
    resolve,
    preserveEntrySignatures: "allow-extension",
    experimental: { attachDebugInfo: "none" },
  };
  const shared = { deps, inputOptions, outputOptions: output };
  await Promise.all([
    bundle("core", {
      ...shared,
      format: "cjs",
      entry: { core: "src/index.ts" },
      dts: true,
      plugins: [deferChunks],
      outputOptions: (options, _, { cjsDts }) =>
        cjsDts ? options : { ...options, ...output, codeSplitting, dynamicImportInCjs: false },
    }),
    bundle("core", {
      ...shared,
      format: "esm",
      platform: "neutral",
      fixedExtension: true,
      entry: { module: "src/index.ts", browser: "src/browser.ts" },
      plugins: [licences("THIRD-PARTY-LICENSES.txt"), portableLocation],
    }),
  ]);
  await writeEntries(inRepository("packages/core/dist"));
}

/**
 * Any other package is a command in src/main.ts, or a library in src/index.ts that may have a thread's program in src/worker.ts.
 * It imports its dependencies, and the libraries among its development ones are copied in.
 */
function bundleSibling(name) {
  const folder = inRepository("packages", name);
  const shared = { deps: { neverBundle: [/^@boostwood\//], onlyBundle: false }, format: "esm" };
  const outputOptions = { chunkFileNames: `${name}-[hash].mjs` };
  if (manifestOf(folder).bin)
    return bundle(name, { ...shared, entry: { [name]: "src/main.ts" }, outputOptions });
  const worker = existsSync(join(folder, "src/worker.ts")) && { [`${name}-worker`]: "src/worker.ts" };
  return bundle(name, {
    ...shared,
    entry: { [name]: "src/index.ts", ...worker },
    dts: true,
    plugins: [licences(`THIRD-PARTY-LICENSES-${name}.txt`)],
    outputOptions,
  });
}

/** Copies a package's files into `boostwood`, where the packages are entries that import one another. */
function copyIntoRoot(name) {
  const folder = inRepository("packages", name, "dist");
  cpSync(folder, inRepository("dist"), { recursive: true });
  for (const file of readdirSync(folder)) {
    const text = readFileSync(join(folder, file), "utf8").replace(
      /(?<=(?:from |import\(|require\()")@boostwood\/(\w+)(?=")/g,
      (_, other) => (other === "core" ? "boostwood" : `boostwood/${other}`),
    );
    writeFileSync(inRepository("dist", file), text);
  }
}

for (const folder of [".", ...PACKAGES.map((name) => `packages/${name}`)])
  rmSync(inRepository(folder, "dist"), { recursive: true, force: true });
await Promise.all(PACKAGES.map((name) => (name === "core" ? bundleCore() : bundleSibling(name))));
cpSync(
  inRepository("packages/distributed/src/mpi/mpi-addon.cpp"),
  inRepository("packages/distributed/dist/mpi-addon.cpp"),
);
mkdirSync(inRepository("dist"));
for (const name of PACKAGES) copyIntoRoot(name);
