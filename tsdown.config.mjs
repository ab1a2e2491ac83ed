import { defineConfig } from "tsdown";

const index = "packages/core/src/index.ts";
const shared = {
  platform: "node",
  target: "node20",
  deps: { alwaysBundle: [/^@boostwood\//] },
};

export default defineConfig([
  { ...shared, format: "esm", entry: { index, cli: "packages/cli/src/main.ts" }, dts: true },
  { ...shared, format: "cjs", entry: { index }, dts: true },
]);
