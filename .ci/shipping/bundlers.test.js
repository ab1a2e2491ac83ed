import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { mixedRecords, toCsv } from "../../packages/core/test/support/samples.js";
import { inRepository } from "../../tools/workspace.mjs";
import { install, requireChecker, run, scratch } from "./support.js";

const { build } = requireChecker("esbuild");

const FORMS = [
  ["esm", "mjs", {}],
  ["cjs", "cjs", {}],
  ["esm", "min.mjs", { minify: true, keepNames: true, conditions: ["production", "module"] }],
  ["cjs", "min.cjs", { minify: true, target: "es2020" }],
  // With conditions of its own, esbuild takes the CommonJS build.
  ["cjs", "conditions.cjs", { minify: true, conditions: ["production"] }],
];

// The two packages hold the same code, and differ in where their addons lie.
describe.each([
  ["boostwood", "boostwood/native/prebuilds/linux-x64", FORMS.slice(0, 1)],
  ["@boostwood/core", "@boostwood/native-linux-x64", FORMS],
])("a server with %s", (name, addons, forms) => {
  const [project, elsewhere] = [scratch(), scratch()];
  const start = (script) => JSON.parse(run(project, [process.execPath, script]));
  let unbundled;

  beforeAll(() => {
    install(project, name);
    const source = readFileSync(inRepository(".ci/shipping/server.mjs"), "utf8");
    writeFileSync(join(project, "server.mjs"), source.replace('"boostwood"', `"${name}"`));
    for (const part of [1, 2]) {
      const rows = toCsv(mixedRecords(6000, part), ["a", "b", "gappy", "colour", "value"]);
      writeFileSync(join(project, `part-${part}.csv.gz`), gzipSync(rows));
    }
    copyFileSync(
      inRepository("packages/core/test/data/sources/pandas.parquet"),
      join(project, "pandas.parquet"),
    );
    unbundled = start("server.mjs");
    expect(unbundled).toMatchObject({ backend: { name: "native" }, outOfCore: true });
    expect(unbundled.workers).toBeGreaterThan(0);
  });

  test.each(forms)("works when esbuild bundles it as %s (%s)", async (format, ending, options) => {
    const outfile = join(project, `out/server.${ending}`);
    const entryPoints = [join(project, "server.mjs")];
    const { warnings } = await build({
      entryPoints,
      outfile,
      format,
      bundle: true,
      platform: "node",
      ...options,
    });
    expect(warnings).toEqual([]);
    expect(start(outfile)).toEqual(unbundled);

    const alone = join(elsewhere, ending);
    mkdirSync(alone);
    copyFileSync(outfile, join(alone, `server.${ending}`));
    const reason = expect.stringMatching(
      /did not load \(none in .*prebuilds.linux-x64\); a bundled program needs/,
    );
    expect(start(join(alone, `server.${ending}`))).toEqual({
      ...unbundled,
      backend: { name: "typescript", reason },
    });

    cpSync(join(project, "node_modules", addons), join(alone, "prebuilds/linux-x64"), { recursive: true });
    expect(start(join(alone, `server.${ending}`))).toEqual(unbundled);
  });
});
