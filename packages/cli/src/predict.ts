import {
  FILE_OPTIONS,
  type FileOptions,
  INTERVAL_OPTIONS,
  KEEP_OPTIONS,
  type Label,
  LOAD_OPTIONS,
  type LoadOptions,
  Model,
  PREDICT_OPTIONS,
  type PredictedRows,
  RUN_OPTIONS,
} from "@boostwood/core";
import type { Command } from "commander";
import { boundColumns, csvCell, numberRows, RUN_CELLS, valueColumns } from "./csv-output.ts";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { checkOutput, emit } from "./output.ts";
import { whileWriting } from "./progress.ts";

async function* csvText(model: Model, blocks: AsyncIterable<PredictedRows>): AsyncGenerator<string> {
  const classes = model.classes ?? [];
  const labels = new Map<Label, string>(classes.map((label) => [label, `${csvCell(String(label))},`]));
  const values = valueColumns(model);
  const width = classes.length || values.length;
  const runRows = Math.ceil(RUN_CELLS / width);
  let started = false;
  for await (const { predictions, probabilities, intervals = [], kept } of blocks) {
    const bounds = intervals.flatMap(({ lower, upper }) => [lower, upper]);
    if (!started) {
      const header = [
        ...kept.map(({ name }) => name),
        ...values,
        ...classes.map((label) => `p_${label}`),
        ...intervals.flatMap(({ level }) => boundColumns(model, level)),
      ];
      yield `${header.map(csvCell).join(",")}\n`;
    }
    started = true;
    const rows = predictions.length / values.length;
    for (let begin = 0; begin < rows; begin += runRows) {
      const [numbers, ...more] = [probabilities ?? predictions, ...bounds].map((own) =>
        numberRows(own, width, begin, Math.min(rows, begin + runRows)),
      );
      let text = "";
      for (let at = 0; at < numbers.length; at++) {
        for (const { cells } of kept) text += `${csvCell(cells[begin + at])},`;
        if (probabilities) text += labels.get(predictions[begin + at]);
        text += numbers[at];
        for (const own of more) text += `,${own[at]}`;
        text += "\n";
      }
      yield text;
    }
  }
}

async function run(
  modelPath: string,
  files: string[],
  flags: { out?: string; backend?: string },
): Promise<void> {
  checkOutput(flags.out, [modelPath, ...files]);
  warnOfFallback(flags.backend);
  const model = await Model.load(modelPath, pick<LoadOptions>(flags, LOAD_OPTIONS));
  const options = pick<FileOptions>(
    flags,
    KEEP_OPTIONS,
    INTERVAL_OPTIONS,
    PREDICT_OPTIONS,
    FILE_OPTIONS,
    RUN_OPTIONS,
  );
  const text = whileWriting(({ onProgress }) =>
    csvText(model, model.predictFile(files, { ...options, onProgress })),
  );
  await emit(flags.out, text, options.spill);
}

/** `boostwood predict`. */
export function define(command: Command): Command {
  command
    .argument("<model>", "a model of Boostwood, XGBoost or LightGBM")
    .argument("<files...>", "data files or globs, or - for standard input")
    .option("--out <file>", "Where to write the predictions. Unset: standard output.");
  return addFlags(command, {
    ...KEEP_OPTIONS,
    ...INTERVAL_OPTIONS,
    ...PREDICT_OPTIONS,
    ...LOAD_OPTIONS,
    ...RUN_OPTIONS,
  })
    .option("--no-offset", "Predict without the offset that the model was trained with.")
    .action(run);
}
