#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { COMMANDS } from "./commands.ts";

// Leaving through `exit` lets a half-written output file be removed.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`error: Cannot write the output: ${error.message}.`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

const program = new Command("boostwood")
  .description("Gradient-boosted trees, from CSV files to predictions.")
  .version(manifest.version);
const named = process.argv.slice(2).find((word) => Object.hasOwn(COMMANDS, word));
for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
  const command = new Command(name).description(summary);
  program.addCommand(name === named ? (await load()).define(command) : command);
}

try {
  await program.parseAsync();
} catch (error) {
  const [{ BoostwoodError }, { withFlagNames }] = [
    await import("@boostwood/core"),
    await import("./flags.ts"),
  ];
  if (!(error instanceof BoostwoodError)) throw error;
  console.error(`error: ${withFlagNames(error.message)}`);
  process.exitCode = 1;
}
