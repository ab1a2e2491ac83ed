import { readdirSync, readFileSync } from "node:fs";
import { manifestOf } from "./workspace.mjs";

/** Ships the licence of every package whose code is copied into the bundle. */
export const licences = (fileName) => ({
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
    this.emitFile({ type: "asset", fileName, source: source.join("\n\n") });
  },
});

/** Keeps `import.meta.url` usable after another bundler has turned the module into CommonJS. */
export const portableLocation = {
  name: "portable-location",
  renderChunk: (code) => code.replaceAll("import.meta.url", "(import.meta.url ?? __filename)"),
};
