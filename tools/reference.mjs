// Writes the API reference from the doc comments in the bundled declarations.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseSync } from "oxc-parser";
import { inRepository } from "./workspace.mjs";

const ENTRIES = ["core", "estimators", "timeseries", "plot", "distributed"];
const specifierOf = (entry) => (entry === "core" ? "boostwood" : `boostwood/${entry}`);

/** Exports that serve Boostwood's own packages. */
const INTERNAL = /^(toolkit|\w+_OPTIONS)$/;

/** A declaration file's declarations by local name, and by exported name. Overloads share a name. */
function readDeclarations(file) {
  const text = readFileSync(inRepository("dist", file), "utf8");
  const { program, comments } = parseSync(file, text);
  const [locals, exports] = [new Map(), new Map()];
  for (const statement of program.body) {
    const node = statement.declaration ?? statement;
    const name = (node.declarations?.[0] ?? node).id?.name;
    if (!name) continue;
    const comment = comments.findLast(({ end }) => end <= statement.start);
    const adjacent = comment?.type === "Block" && !text.slice(comment.end, statement.start).trim();
    const own = { doc: adjacent ? comment.value : "", code: text.slice(node.start, node.end) };
    locals.set(name, [...(locals.get(name) ?? []), own]);
    if (statement.declaration) exports.set(name, locals.get(name));
  }
  for (const { type, source, specifiers = [] } of program.body) {
    const from = source?.value.startsWith("./") && readDeclarations(source.value.replace(/mjs$/, "d.mts"));
    for (const { imported, local, exported } of specifiers) {
      if (type !== "ImportDeclaration") exports.set(exported.name, (from || locals).get(local.name));
      else if (from) locals.set(local.name, from.get(imported?.name));
    }
  }
  return exports;
}

function describe({ doc, code }) {
  const [prose, example] = doc.replace(/^ ?\* ?/gm, "").split("@example");
  const shown = code
    .replace(/^declare /, "")
    .replace(/^ *(\/\*\*((?!\*\/).)*\*\/\s*)?(#private|private |protected |static #)[^;]*;\n/gms, "");
  return [
    prose.trim(),
    `\`\`\`ts\n${shown}\n\`\`\``,
    example && `Example:\n\n\`\`\`ts\n${example.trim()}\n\`\`\``,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The text of each page, by its path in the repository. */
export function referencePages() {
  const pages = ENTRIES.map((entry) => {
    const sections = [...readDeclarations(entry === "core" ? "core.d.cts" : `${entry}.d.mts`)]
      .filter(([name, found]) => found && !INTERNAL.test(name))
      .sort(([a], [b]) => a.localeCompare(b, "en"))
      .map(([name, found]) => `## ${name}\n\n${found.map(describe).join("\n\n")}\n`);
    return [`docs/api/${entry}.md`, [`# \`${specifierOf(entry)}\`\n`, ...sections].join("\n")];
  });
  const index = [
    "# API reference\n",
    "`npm run reference` writes these pages from the doc comments. [Options](options.md) gives each option's meaning and default.\n",
    ...ENTRIES.map((entry) => `- [\`${specifierOf(entry)}\`](api/${entry}.md)`),
  ];
  return [...pages, ["docs/api.md", `${index.join("\n")}\n`]];
}

if (import.meta.main) {
  mkdirSync(inRepository("docs/api"), { recursive: true });
  for (const [path, text] of referencePages()) writeFileSync(inRepository(path), text);
}
