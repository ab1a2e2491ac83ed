import { defineConfig } from "vitest/config";
import { testing } from "../../tools/testing.mjs";

// The tests in test/services need programs that the README's test command does not: Redis and MPI.
const chosen = process.env.SERVICE_TESTS
  ? { include: ["test/services/*.test.js"], exclude: ["node_modules"] }
  : { exclude: [...(testing.exclude ?? ["node_modules"]), "test/services"] };

export default defineConfig({ test: { ...testing, ...chosen } });
