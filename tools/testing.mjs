/** What the packages' test runs share. */
export const testing = {
  testTimeout: 240_000,
  isolate: false,
  // The default leaves one core idle, which on two cores is half of them.
  maxWorkers: "100%",
  // Node loads the TypeScript itself. Vite's runner would turn each use of an import into a lookup.
  experimental: { viteModuleRunner: false, nodeLoader: false },
};
