import { readdirSync, readFileSync } from "node:fs";
import { manifestOf } from "./workspace.mjs";

/** Ships the licence of every package whose code is copied into the bundle. */
export const licences = {
  name: "licences",
  generateBundle(_, bundle) {
    const folders = new Set(
      Object.values(bundle)
        .flatMap(({ moduleIds = [] }) => moduleIds)
        .flatMap((id) => /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []),
    );
    const source = [...folders].sort().map((folder) => {
      const { name, version, license } = manifestOf(folder);
      const file = readdirSync(folder).find((own) => /^licen[cs]e/i.test(own));
      return `${name} ${version}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : license}`;
    });
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-LICENSES.txt", source: source.join("\n\n") });
  },
};

/** Loads the glob library on first use. Its one call is synchronous, so `import()` cannot do that. */
export const lazyGlobs = {
  name: "lazy-globs",
  resolveId: (id, importer) => (id === "tinyglobby" && importer?.endsWith(".ts") ? "\0globs" : null),
  load: (id) =>
    id === "\0globs"
      ? 'export const globSync = (...args) => require("./globs.cjs").globSync(...args);'
      : null,
};

/** Keeps `import.meta.url` usable after another bundler has turned the module into CommonJS. */
export const portableLocation = {
  name: "portable-location",
  renderChunk: (code) => code.replaceAll("import.meta.url", "(import.meta.url ?? __filename)"),
};
