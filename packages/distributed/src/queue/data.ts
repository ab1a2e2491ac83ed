// How a job names its data, and how a worker finds the same.

import { createHash } from "node:crypto";
import { createReadStream, existsSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { BoostwoodError, Dataset, type Input, listSources, type RunOptions } from "@boostwood/core";
import { checkSendable, portable } from "./messages.ts";

interface NamedFile {
  path: string;
  sha256: string;
}

/** Some files and how to read them. `rows` are the main ones, and a panel may have `events` and `future` too. */
export interface DataRecipe {
  kind: "dataset" | "panel";
  files: Record<string, NamedFile[]>;
  options: object;
}

function pathWithin(folder: string, path: string): string | undefined {
  const inner = relative(folder, resolve(folder, path));
  return isAbsolute(inner) || inner.split(sep)[0] === ".." ? undefined : inner.replaceAll(sep, "/");
}

/** The query sizes beside a file are read with it, so they count as part of it. */
async function digest(path: string): Promise<string> {
  const beside = readdirSync(dirname(path)).filter(
    (name) => /\.(query|group)$/.test(name) && basename(path).startsWith(name.slice(0, -6)),
  );
  const hash = createHash("sha256");
  for (const part of [path, ...beside.sort().map((name) => join(dirname(path), name))])
    for await (const chunk of createReadStream(part, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}

function nameFiles(input: Input): Promise<NamedFile[]> {
  return Array.fromAsync(listSources(input), async ({ name, file, origin }) => {
    if (!file || typeof origin !== "string")
      throw new BoostwoodError(
        `Workers read the data themselves, so it must be in files, and ${name} is not one.`,
      );
    return { path: pathWithin(process.cwd(), origin) ?? resolve(origin), sha256: await digest(origin) };
  });
}

/** The recipe of the caller's data. Files under its current folder are named from there. */
export async function describeData(
  kind: DataRecipe["kind"],
  rows: Input,
  given: object,
): Promise<DataRecipe> {
  const { events, future, ...options } = portable(given) as Record<string, Input>;
  checkSendable(options);
  const files: DataRecipe["files"] = {};
  for (const [role, input] of Object.entries({ rows, events, future }))
    if (input !== undefined) files[role] = await nameFiles(input);
  return { kind, files, options };
}

/** Reads a data set or a panel. */
export async function readData(kind: DataRecipe["kind"], rows: Input, options: object): Promise<object> {
  if (kind === "dataset") return Dataset.fromFile(rows, options);
  return (await import("@boostwood/timeseries")).Panel.fromFile(rows, options as never);
}

async function findCopy(folder: string, { path, sha256 }: NamedFile): Promise<string> {
  if (pathWithin(folder, path) === undefined)
    throw new BoostwoodError(
      `${path} is outside its folder, ${folder}. Start it with a --folder that holds the data.`,
    );
  const own = resolve(folder, path);
  if (!existsSync(own)) throw new BoostwoodError(`It has no ${path} in ${folder}. Copy the file there.`);
  if ((await digest(own)) !== sha256)
    throw new BoostwoodError(`Its copy of ${path} differs from the caller's. Copy the file again.`);
  return own;
}

/** Reads a worker's copy. Nothing is parsed unless it lies under `folder` and has the caller's checksum. */
export async function openCopy(
  { kind, files, options }: DataRecipe,
  folder: string,
  run: RunOptions,
): Promise<object> {
  const find = (named: NamedFile[]) => Array.fromAsync(named, (file) => findCopy(folder, file));
  const further = async (named?: NamedFile[]) => {
    const paths = named && (await find(named));
    return paths?.length === 1 ? paths[0] : paths;
  };
  const [events, future] = [await further(files.events), await further(files.future)];
  return readData(kind, await find(files.rows), { ...portable({ ...options, events, future }), ...run });
}
