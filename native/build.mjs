// Compiles the addons and copies them to prebuilds/<platform>-<arch>/.
//   --optional       succeed without a compiler, leaving the TypeScript backend
//   --sanitize LIST  build with sanitizers into build-<LIST>/Release, and copy nothing
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { optional, sanitize } = parseArgs({
  options: { optional: { type: "boolean" }, sanitize: { type: "string", default: "" } },
}).values;
const root = fileURLToPath(new URL(".", import.meta.url));
const out = join(root, sanitize ? `build-${sanitize.replaceAll(",", "-")}` : "build");
const cmakeJs = createRequire(import.meta.url).resolve("cmake-js/bin/cmake-js");
const flags = ["--out", out, "--parallel", `${availableParallelism()}`, "--log-level", "warn"];
if (sanitize) flags.push(`--CDSANITIZE=${sanitize}`);

// The log goes to standard error, because npm reads the name of a packed tarball from standard output.
const { status } = spawnSync(process.execPath, [cmakeJs, "build", ...flags], { cwd: root, stdio: [0, 2, 2] });

if (status !== 0) {
  console.error("The native addon was not built. It needs CMake and a C++17 compiler (GCC 11 or later).");
  if (optional) console.error("Boostwood will run on its TypeScript backend.");
  process.exit(optional ? 0 : 1);
}
if (!sanitize) {
  const target = join(root, "prebuilds", `${process.platform}-${process.arch}`);
  mkdirSync(target, { recursive: true });
  for (const name of readdirSync(join(out, "Release")).filter((file) => file.endsWith(".node"))) {
    // Writing over an addon in place would crash any process that has it loaded.
    copyFileSync(join(out, "Release", name), join(out, name));
    renameSync(join(out, name), join(target, name));
  }
}
