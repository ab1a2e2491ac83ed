import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { testTimeout: 120_000, isolate: false, setupFiles: ["test/support/setup.js"] },
});
