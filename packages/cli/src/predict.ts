import {
  FILE_OPTIONS,
  type FileOptions,
  KEEP_OPTIONS,
  type Label,
  Model,
  PREDICT_OPTIONS,
  type PredictedRows,
  RUN_OPTIONS,
} from "@boostwood/core";
import { Command } from "commander";
import { csvCell, valueColumns } from "./csv-output.ts";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { checkOutput, emit } from "./output.ts";

async function* csvText(model: Model, blocks: AsyncIterable<PredictedRows>): AsyncGenerator<string> {
  const classes = model.classes ?? [];
  const labels = new Map<Label, string>(classes.map((label) => [label, csvCell(String(label))]));
  const values = valueColumns(model);
  let started = false;
  for await (const { predictions, probabilities = [], kept } of blocks) {
    const header = [...kept.map(({ name }) => name), ...values, ...classes.map((label) => `p_${label}`)];
    let text = started ? "" : `${header.map(csvCell).join(",")}\n`;
    started = true;
    for (let row = 0; row < predictions.length / values.length; row++) {
      for (const { cells } of kept) text += `${csvCell(cells[row])},`;
      text += classes.length > 0 ? labels.get(predictions[row]) : predictions[row * values.length];
      for (let at = 1; at < values.length; at++) text += `,${predictions[row * values.length + at]}`;
      for (let at = 0; at < classes.length; at++) text += `,${probabilities[row * classes.length + at]}`;
      text += "\n";
    }
    yield text;
  }
}

async function run(
  modelPath: string,
  files: string[],
  flags: { out?: string; backend?: string },
): Promise<void> {
  checkOutput(flags.out, [modelPath, ...files]);
  warnOfFallback(flags.backend);
  const model = await Model.load(modelPath);
  await emit(
    flags.out,
    csvText(
      model,
      model.predictFile(
        files,
        pick<FileOptions>(flags, KEEP_OPTIONS, PREDICT_OPTIONS, FILE_OPTIONS, RUN_OPTIONS),
      ),
    ),
  );
}

/** `boostwood predict`. */
export function predictCommand(): Command {
  const command = new Command("predict")
    .description("Write a model's predictions for some files, as CSV.")
    .argument("<model>", "a saved model")
    .argument("<files...>", "data files or globs, or - for standard input")
    .option("--out <file>", "Where to write the predictions. Unset: standard output.");
  return addFlags(command, { ...KEEP_OPTIONS, ...PREDICT_OPTIONS, ...RUN_OPTIONS })
    .option("--no-offset", "Predict without the offset that the model was trained with.")
    .action(run);
}
