// Packs what a release publishes, from the built dist folders.
// Usage: node tools/pack.mjs [--addons native/portable] [--out release]
//
// `boostwood` holds the addons of every platform. `@boostwood/native` holds none, and has an optional dependency
// for each platform instead, so that a service installs only its own.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { inRepository, manifestOf, PACKAGES } from "./workspace.mjs";

const { values: flags } = parseArgs({
  options: {
    addons: { type: "string", default: inRepository("native/portable") },
    out: { type: "string", default: inRepository("release") },
  },
});
const [addons, out] = [resolve(flags.addons), resolve(flags.out)];
const platforms = readdirSync(addons);
const work = mkdtempSync(join(tmpdir(), "boostwood-pack-"));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, stdio: ["ignore", "ignore", 2] });

/** A copy of what a workspace package publishes. pnpm turns `workspace:*` into versions and drops the build scripts. */
function stage(folder) {
  const staged = mkdtempSync(join(work, "package-"));
  const tarball = `${staged}.tgz`;
  const pnpm = inRepository("node_modules/.bin/pnpm");
  run(inRepository(folder), pnpm, "pack", "--config.ignore-scripts=true", "--out", tarball);
  run(staged, "tar", "-xzf", tarball, "--strip-components=1");
  return staged;
}

function stageWhole() {
  const staged = stage(".");
  rmSync(join(staged, "native/prebuilds"), { recursive: true, force: true });
  cpSync(addons, join(staged, "native/prebuilds"), { recursive: true });
  return staged;
}

function stagePlatform(platform) {
  const staged = join(work, platform);
  cpSync(join(addons, platform), staged, { recursive: true });
  cpSync(inRepository("LICENSE"), join(staged, "LICENSE"));
  const { version } = manifestOf(staged);
  if (version !== manifestOf(inRepository("native")).version)
    throw new Error(`The addons for ${platform} are of version ${version}. Build them again.`);
  return staged;
}

function stageNative(parts) {
  const staged = stage("native");
  rmSync(join(staged, "prebuilds"), { recursive: true, force: true });
  const optional = parts.map(manifestOf).map(({ name, version }) => [name, version]);
  const manifest = { ...manifestOf(staged), files: [], optionalDependencies: Object.fromEntries(optional) };
  writeFileSync(join(staged, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  return staged;
}

try {
  const parts = platforms.map(stagePlatform);
  const siblings = PACKAGES.filter((name) => name !== "core").map((name) => stage(`packages/${name}`));
  // Each comes after those it depends on, which is the order in which they are published.
  const staged = [...parts, stageNative(parts), stage("packages/core"), ...siblings, stageWhole()];
  mkdirSync(out, { recursive: true });
  const packed = execFileSync("npm", ["pack", "--json", "--pack-destination", out, ...staged], { cwd: work });
  const tarballs = JSON.parse(packed).map(({ name, filename }) => [name, filename]);
  writeFileSync(join(out, "tarballs.json"), `${JSON.stringify(Object.fromEntries(tarballs), null, 2)}\n`);
} finally {
  rmSync(work, { recursive: true });
}
