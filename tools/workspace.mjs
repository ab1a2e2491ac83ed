import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path in the repository. */
export const inRepository = (...parts) => join(fileURLToPath(new URL("..", import.meta.url)), ...parts);

/** The package.json of a folder. */
export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folders under packages/. Each is published as `@boostwood/<name>`, and is part of `boostwood`. */
export const PACKAGES = readdirSync(inRepository("packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
