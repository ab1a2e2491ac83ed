import {
  FILE_OPTIONS,
  type FileOptions,
  KEEP_OPTIONS,
  type Label,
  Model,
  type PredictedRows,
  RUN_OPTIONS,
} from "@boostwood/core";
import { Command } from "commander";
import Papa from "papaparse";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { checkOutput, emit } from "./output.ts";

/** Text that a spreadsheet would run. A number with a sign is not, and nor is a lone sign. */
const FORMULA = /^(?![+-](\d*\.?\d+(e[+-]?\d+)?)?$)[=+\-@\t\r]/i;

function csvCell(text: string): string {
  return /^[\w.]*$/.test(text) ? text : Papa.unparse([[text]], { escapeFormulae: FORMULA });
}

async function* csvText(model: Model, blocks: AsyncIterable<PredictedRows>): AsyncGenerator<string> {
  const classes = model.classes ?? [];
  const labels = new Map<Label, string>(classes.map((label) => [label, csvCell(String(label))]));
  let started = false;
  for await (const { predictions, probabilities = [], kept } of blocks) {
    const header = [...kept.map(({ name }) => name), "prediction", ...classes.map((label) => `p_${label}`)];
    let text = started ? "" : `${header.map(csvCell).join(",")}\n`;
    started = true;
    for (let row = 0; row < predictions.length; row++) {
      for (const { cells } of kept) text += `${csvCell(cells[row])},`;
      text += classes.length > 0 ? labels.get(predictions[row]) : predictions[row];
      for (let at = 0; at < classes.length; at++) text += `,${probabilities[row * classes.length + at]}`;
      text += "\n";
    }
    yield text;
  }
}

async function run(
  modelPath: string,
  file: string,
  flags: { out?: string; backend?: string },
): Promise<void> {
  checkOutput(flags.out, [modelPath, file]);
  warnOfFallback(flags.backend);
  const model = await Model.load(modelPath);
  await emit(
    flags.out,
    csvText(
      model,
      model.predictFile(file, pick<FileOptions>(flags, KEEP_OPTIONS, FILE_OPTIONS, RUN_OPTIONS)),
    ),
  );
}

/** `boostwood predict`. */
export function predictCommand(): Command {
  const command = new Command("predict")
    .description("Write a model's predictions for a CSV file, as CSV.")
    .argument("<model>", "a saved model")
    .argument("<file>", "a CSV file, plain or .gz")
    .option("--out <file>", "Where to write the predictions. Unset: standard output.");
  return addFlags(command, { ...KEEP_OPTIONS, ...RUN_OPTIONS }).action(run);
}
