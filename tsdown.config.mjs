import { defineConfig } from "tsdown";

const index = "packages/core/src/index.ts";
// Before Node 20.19, `require` cannot load these.
const moduleOnly = /^(tinyqueue|hyparquet|@uwdata\/)/;
const shared = {
  platform: "node",
  target: "node20",
  deps: { alwaysBundle: [/^@boostwood\//] },
};

export default defineConfig([
  { ...shared, format: "esm", entry: { index, cli: "packages/cli/src/main.ts" }, dts: true },
  {
    ...shared,
    format: "cjs",
    entry: { index },
    dts: true,
    deps: { alwaysBundle: [/^@boostwood\//, moduleOnly], onlyBundle: false },
  },
]);
