// Packs what a release publishes into release/, from the built dist folders.
// Usage: node tools/pack.mjs [FOLDER...]. Each folder holds a platform's addons; by default, those in native/portable.
//
// `boostwood` holds the addons of every platform. `@boostwood/native` holds none, and has an optional dependency
// for each platform instead, so that a service installs only its own.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { inRepository, manifestOf, PACKAGES } from "./workspace.mjs";

const portable = inRepository("native/portable");
const given = process.argv.slice(2);
const addons = given.length > 0 ? given : readdirSync(portable).map((name) => join(portable, name));
const out = inRepository("release");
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
  for (const folder of addons)
    cpSync(folder, join(staged, "native/prebuilds", basename(folder)), { recursive: true });
  return staged;
}

function stagePlatform(folder) {
  const staged = join(work, basename(folder));
  cpSync(folder, staged, { recursive: true });
  cpSync(inRepository("LICENSE"), join(staged, "LICENSE"));
  const { version } = manifestOf(staged);
  if (version !== manifestOf(inRepository("native")).version)
    throw new Error(`The addons in ${folder} are of version ${version}. Build them again.`);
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
  const parts = addons.map(stagePlatform);
  const siblings = PACKAGES.filter((name) => name !== "core").map((name) => stage(`packages/${name}`));
  // Each comes after those it depends on, which is the order in which they are published.
  const staged = [...parts, stageNative(parts), stage("packages/core"), ...siblings, stageWhole()];
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out);
  const packed = execFileSync("npm", ["pack", "--json", "--pack-destination", out, ...staged], { cwd: work });
  const tarballs = JSON.parse(packed).map(({ name, filename }) => [name, filename]);
  writeFileSync(join(out, "tarballs.json"), `${JSON.stringify(Object.fromEntries(tarballs), null, 2)}\n`);
} finally {
  rmSync(work, { recursive: true });
}
