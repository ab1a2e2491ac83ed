import { defineConfig } from "vitest/config";

// A sanitizer's runtime is loaded into the processes that run the tests, and not into the test runner.
const env = process.env.TEST_PRELOAD ? { LD_PRELOAD: process.env.TEST_PRELOAD } : {};

// Likewise an emulated Node runs only the tests: the runner starts them with the program that this names.
if (process.env.TEST_NODE) process.execPath = process.env.TEST_NODE;

export default defineConfig({
  test: {
    testTimeout: process.env.TEST_NODE ? 1_800_000 : 240_000,
    isolate: false,
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: "100%",
    setupFiles: ["test/support/setup.js"],
    env,
  },
});
