// Compiles the addons and copies them to prebuilds/<platform>/.
//   --optional       succeed without a compiler, leaving the TypeScript backend
//   --platform NAME  build the portable addons of a platform in platforms.mjs, into portable/<NAME>/
//   --sanitize LIST  build with sanitizers into build-<LIST>/Release, and copy nothing
//   --sets LIST      build only these instruction sets, such as baseline,avx2. Unset: BOOSTWOOD_SETS, or all
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { crossSettings } from "./cross.mjs";
import { constraintsOf, ownPlatform } from "./platforms.mjs";

const text = { type: "string" };
const {
  optional,
  platform,
  sanitize,
  sets = process.env.BOOSTWOOD_SETS,
} = parseArgs({
  options: { optional: { type: "boolean" }, platform: text, sanitize: text, sets: text },
}).values;
const root = fileURLToPath(new URL(".", import.meta.url));
const variant = platform ?? sanitize?.replaceAll(",", "-");
const out = join(root, variant ? `build-${variant}` : "build");

function compile() {
  const { compiler = process.env.CXX, variables } = platform ? crossSettings(platform, out) : {};
  const definitions = Object.entries({ ...variables, SANITIZE: sanitize, INSTRUCTION_SETS: sets });
  const flags = [
    ...["--out", out, "--parallel", `${availableParallelism()}`, "--log-level", "warn"],
    ...definitions.flatMap(([name, value]) => (value ? `--CD${name}=${value}` : [])),
  ];
  const cmakeJs = createRequire(import.meta.url).resolve("cmake-js/bin/cmake-js");
  const env = { ...process.env, CXX: compiler };
  // The log goes to standard error, because npm reads the name of a packed tarball from standard output.
  return spawnSync(process.execPath, [cmakeJs, "build", ...flags], { cwd: root, env, stdio: [0, 2, 2] });
}

/** Makes a folder a package of one platform's addons. The loader checks its version. */
function copyAddons(target, name) {
  mkdirSync(target, { recursive: true });
  for (const file of readdirSync(join(out, "Release")).filter((own) => own.endsWith(".node"))) {
    // Writing over an addon in place would crash any process that has it loaded.
    copyFileSync(join(out, "Release", file), join(out, file));
    renameSync(join(out, file), join(target, file));
  }
  const { version, license } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const description = `Boostwood's addons for ${name}`;
  const manifest = {
    name: `@boostwood/native-${name}`,
    version,
    description,
    license,
    ...constraintsOf(name),
  };
  writeFileSync(join(target, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

if (compile().status !== 0) {
  console.error("The native addon was not built. It needs CMake and a C++17 compiler (GCC 11 or later).");
  if (optional) console.error("Boostwood will run on its TypeScript backend.");
  process.exit(optional ? 0 : 1);
}
const name = platform ?? ownPlatform();
if (!sanitize) copyAddons(join(root, platform ? "portable" : "prebuilds", name), name);
