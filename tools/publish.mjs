// Publishes the tarballs in release/, those that others depend on first. After a failure, run it again: it
// passes over what is already out.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inRepository, manifestOf } from "./workspace.mjs";

const { version } = manifestOf(inRepository("."));
const tarballs = JSON.parse(readFileSync(inRepository("release/tarballs.json"), "utf8"));
for (const [name, file] of Object.entries(tarballs)) {
  const { stdout } = spawnSync("npm", ["view", `${name}@${version}`, "version"], { encoding: "utf8" });
  if (stdout.trim() === version) continue;
  execFileSync("npm", ["publish", inRepository("release", file), "--access", "public"], { stdio: "inherit" });
}
