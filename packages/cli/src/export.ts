import { EXPORT_OPTIONS, type ExportOptions, LOAD_OPTIONS, type LoadOptions, Model } from "@boostwood/core";
import { Command } from "commander";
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
export function exportCommand(): Command {
  const { format, ...table } = { ...EXPORT_OPTIONS, ...LOAD_OPTIONS };
  const command = new Command("export")
    .description("Write a model for XGBoost, LightGBM or ONNX, or as a standalone JavaScript module.")
    .argument("<model>", "a saved model")
    .requiredOption("--out <file>", "Where to write it.")
    .option("--format <name>", `${format.help} (${format.accepts})`);
  // It reads no data file, so it leaves out the flags for those, which have a format of their own.
  for (const option of addFlags(new Command(), table).options)
    if (option.attributeName() in table) command.addOption(option);
  return command.action(run);
}
