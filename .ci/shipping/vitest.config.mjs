// These tests have no package of their own, so they take the runner's functions as globals.
export default {
  cacheDir: "../../node_modules/.vite",
  test: { globals: true, isolate: false, testTimeout: 900_000, hookTimeout: 300_000 },
};
