import { LOAD_OPTIONS, type LoadOptions, Model } from "@boostwood/core";
import type { Command } from "commander";
import { addFlags, pick } from "./flags.ts";
import { checkOutput } from "./output.ts";

async function run(modelPath: string, flags: { out: string }): Promise<void> {
  checkOutput(flags.out, [modelPath]);
  const model = await Model.load(modelPath, pick<LoadOptions>(flags, LOAD_OPTIONS));
  await model.save(flags.out);
}

/** `boostwood convert`. */
export function define(command: Command): Command {
  command
    .argument("<model>", "a saved model")
    .requiredOption(
      "--out <file>",
      "Where to write it: in binary if the name ends in .bin, and otherwise as JSON.",
    );
  return addFlags(command, LOAD_OPTIONS, { readsData: false }).action(run);
}
