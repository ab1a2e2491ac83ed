import { EXPORT_OPTIONS, type ExportOptions, LOAD_OPTIONS, type LoadOptions, Model } from "@boostwood/core";
import type { Command } from "commander";
import { addFlags, pick } from "./flags.ts";
import { checkOutput } from "./output.ts";

async function run(modelPath: string, flags: { out: string }): Promise<void> {
  checkOutput(flags.out, [modelPath]);
  const options = pick<ExportOptions>(flags, EXPORT_OPTIONS);
  const model = await Model.load(modelPath, pick<LoadOptions>(flags, LOAD_OPTIONS));
  const { paths, notes } = await model.export(options, flags.out);
  console.error([`Wrote ${paths.join(" and ")}.`, ...notes].join("\n"));
}

/** `boostwood export`. */
export function define(command: Command): Command {
  command.argument("<model>", "a saved model").requiredOption("--out <file>", "Where to write it.");
  return addFlags(command, { ...EXPORT_OPTIONS, ...LOAD_OPTIONS }, { readsData: false }).action(run);
}
