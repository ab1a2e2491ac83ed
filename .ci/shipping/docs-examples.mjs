// Declares what the manual's examples take for granted as globals, then runs those named in the arguments.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = [
  "boostwood/plot",
  "boostwood/timeseries",
  "boostwood/estimators",
  "boostwood",
  "./samples.mts",
];

const declarations = new Map();
for (const source of SOURCES)
  for (const [name, value] of Object.entries(await import(source))) {
    if (name === "default" || name === "module.exports") continue;
    Object.defineProperty(globalThis, name, { value, configurable: true });
    declarations.set(name, `const ${name}: typeof import("${source.replace(".mts", ".mjs")}").${name};`);
  }
writeFileSync(
  join(import.meta.dirname, "globals.d.mts"),
  `export {};\ndeclare global {\n${[...declarations.values()].join("\n")}\n}\n`,
);

for (const name of process.argv.slice(2)) {
  process.chdir(join(import.meta.dirname, name));
  const start = performance.now();
  try {
    await import(`./${name}/example.mts`);
    console.log(`ran ${name} in ${Math.round(performance.now() - start)} ms`);
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
