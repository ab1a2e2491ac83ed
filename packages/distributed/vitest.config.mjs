import { defineConfig } from "vitest/config";
import { testing } from "../../tools/testing.mjs";

export default defineConfig({ test: testing });
