import { inRepository } from "./workspace.mjs";

/** What the packages' test runs share. */
export const testing = {
  testTimeout: 240_000,
  // `.ci/run` runs the slow ones after the rest, which must take under five minutes with the build.
  ...(process.env.SLOW_TESTS
    ? { include: ["test/slow/*.test.js"], passWithNoTests: true }
    : { exclude: ["test/slow", "node_modules"] }),
  // Each test process and each command that it starts would otherwise compile the same source again.
  env: { NODE_COMPILE_CACHE: inRepository("node_modules/.cache/compiled") },
  isolate: false,
  // The default leaves one core idle, which on two cores is half of them.
  maxWorkers: "100%",
  // Node loads the TypeScript itself. Vite's runner would turn each use of an import into a lookup.
  experimental: { viteModuleRunner: false, nodeLoader: false },
};
