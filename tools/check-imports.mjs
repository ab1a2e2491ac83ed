// Checks every import in the packages and the addon against the diagram in docs/architecture.md.

import { globSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { posix } from "node:path";
import { parseSync, Visitor } from "oxc-parser";
import { inRepository } from "./workspace.mjs";

/** Where Node's own modules may be used. The rest also runs in a browser. */
const NODE_ONLY = /^packages\/(core\/src\/host\/node|estimators\/src\/(host\/|worker\.ts)|distributed|cli)/;

/** For each folder in the diagram, the place of each of its parts. Parts joined by `+` have one place. */
export function readDiagram(page) {
  const [, diagram] = page.match(/```text\n(.*?)```/s);
  const entries = diagram.trim().split(/\n(?=\S)/);
  return new Map(
    entries.map((entry) => {
      const [, folder, chain] = entry.match(/^(\S+)\s+(.*)$/s);
      const places = chain.split("->").flatMap((layer, depth) =>
        layer.split(",").flatMap((group) => {
          const place = { depth };
          return group.split("+").map((part) => [part.trim(), place]);
        }),
      );
      return [folder, new Map(places)];
    }),
  );
}

function importsOf(file, text) {
  if (!file.endsWith(".ts")) return [...text.matchAll(/^#include "(.+)"/gm)].map(([, path]) => path);
  const found = [];
  const note = ({ source }) => source?.value && found.push(source.value);
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
  }).visit(parseSync(file, text).program);
  return found;
}

/** The path that an import names, or nothing for an outside library. */
function targetOf(file, name) {
  if (name.startsWith("@boostwood/")) return name.replace("@boostwood", "packages");
  if (name.startsWith(".")) return posix.join(posix.dirname(file), name);
  if (file.startsWith("native/") && name.includes("/")) return `native/src/${name}`;
}

function faultOf(diagram, file, name) {
  if (name.startsWith("node:") || builtinModules.includes(name))
    return NODE_ONLY.test(file) ? undefined : "this file must also run in a browser";
  const target = targetOf(file, name);
  if (!target || target.endsWith("/package.json")) return;
  for (const [folder, places] of diagram) {
    if (![file, target].every((path) => path.startsWith(`${folder}/`))) continue;
    const [from, to] = [file, target].map((path) => path.slice(folder.length + 1).split(/[/.]/)[0]);
    if (from === to) continue;
    if (folder === "packages" && name !== `@boostwood/${to}`) return `use the entry @boostwood/${to}`;
    const absent = [from, to].find((part) => !places.has(part));
    if (absent) return `the diagram lacks ${folder}/${absent}`;
    if (places.get(from) !== places.get(to) && places.get(from).depth >= places.get(to).depth)
      return `${from} is not to the left of ${to}`;
  }
}

/** A message for each import in a file that the diagram forbids. */
export const faultsIn = (diagram, file, text) =>
  importsOf(file, text).flatMap((name) => {
    const fault = faultOf(diagram, file, name);
    return fault ? [`${file} imports ${name}: ${fault}`] : [];
  });

if (import.meta.main) {
  const read = (file) => readFileSync(inRepository(file), "utf8");
  const diagram = readDiagram(read("docs/architecture.md"));
  const faults = globSync(["packages/*/src/**/*.ts", "native/src/**/*.{h,cpp}"], { cwd: inRepository() })
    .map((file) => file.replaceAll("\\", "/"))
    .flatMap((file) => faultsIn(diagram, file, read(file)));
  for (const fault of faults) console.error(fault);
  if (faults.length) process.exitCode = 1;
}
