import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "tsdown";

const index = "packages/core/src/index.ts";
// Before Node 20.19, `require` cannot load these.
const moduleOnly = /^(tinyqueue|pbf|hyparquet|@uwdata\/)/;
const shared = {
  platform: "node",
  target: "node20",
  deps: { alwaysBundle: [/^@boostwood\//] },
};

/** Ships the licence of every package whose code is copied into the bundle. */
const licences = {
  name: "licences",
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds);
    const folders = new Set(
      modules.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []),
    );
    const source = [...folders].map((folder) => {
      const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
      const file = readdirSync(folder).find((own) => /^licen[cs]e/i.test(own));
      return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : license}`;
    });
    if (source.length > 0)
      this.emitFile({ type: "asset", fileName: "THIRD-PARTY-LICENSES.txt", source: source.join("\n\n") });
  },
};

export default defineConfig([
  { ...shared, format: "esm", entry: { index, cli: "packages/cli/src/main.ts" }, dts: true },
  {
    ...shared,
    format: "cjs",
    entry: { index },
    plugins: [licences],
    dts: true,
    deps: { alwaysBundle: [/^@boostwood\//, moduleOnly], onlyBundle: false },
  },
]);
