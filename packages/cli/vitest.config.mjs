import { defineConfig } from "vitest/config";
import { inRepository } from "../../tools/workspace.mjs";

export default defineConfig({
  resolve: { alias: { "@boostwood/core": inRepository("packages/core/src/index.ts") } },
  test: { testTimeout: 120_000 },
});
