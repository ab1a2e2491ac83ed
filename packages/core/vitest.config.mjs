import { defineConfig } from "vitest/config";

// A sanitizer's runtime is loaded into the processes that run the tests, and not into the test runner.
const env = process.env.TEST_PRELOAD ? { LD_PRELOAD: process.env.TEST_PRELOAD } : {};

export default defineConfig({
  test: { testTimeout: 240_000, isolate: false, setupFiles: ["test/support/setup.js"], env },
});
