import { defineConfig } from "vitest/config";
import { testing } from "../../tools/testing.mjs";

// A sanitizer's runtime is loaded into the processes that run the tests, and not into the test runner.
const env = process.env.TEST_PRELOAD ? { LD_PRELOAD: process.env.TEST_PRELOAD } : {};

// Likewise an emulated Node runs only the tests: the runner starts them with the program that this names.
if (process.env.TEST_NODE) process.execPath = process.env.TEST_NODE;

export default defineConfig({
  test: {
    ...testing,
    // That Node may be built without support for TypeScript.
    ...(process.env.TEST_NODE && { testTimeout: 1_800_000, experimental: {} }),
    setupFiles: ["test/support/setup.js"],
    env: { ...testing.env, ...env },
  },
});
