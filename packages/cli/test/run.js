import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const CLI = inRepository("dist/cli.mjs");

/** A folder holding `files`, and ways to run Node and the built command line in it. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "boostwood-cli-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
  const node = (args, env = {}) =>
    spawnSync(process.execPath, args, {
      cwd,
      encoding: "utf8",
      timeout: 100_000,
      env: { ...process.env, ...env },
    });
  return { cwd, node, boostwood: (line, env) => node([CLI, ...line.split(" ")], env) };
}
