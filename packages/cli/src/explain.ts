import {
  EXPLAIN_OPTIONS,
  type ExplainedRows,
  FILE_OPTIONS,
  type FileOptions,
  KEEP_OPTIONS,
  LOAD_OPTIONS,
  type LoadOptions,
  Model,
  RUN_OPTIONS,
} from "@boostwood/core";
import type { Command } from "commander";
import { csvCell, numberRows, RUN_CELLS } from "./csv-output.ts";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { checkOutput, emit } from "./output.ts";
import { whileWriting } from "./progress.ts";

const OPTIONS = { ...KEEP_OPTIONS, ...EXPLAIN_OPTIONS, ...RUN_OPTIONS };

/** A line for each row or, with several outputs, for each of them in every row. */
async function* csvText(model: Model, blocks: AsyncIterable<ExplainedRows>): AsyncGenerator<string> {
  const outputs = model.task === "multiclass" ? model.classes : model.outputs;
  const labels = outputs?.map((label) => `${csvCell(String(label))},`) ?? [""];
  const columns = [...model.features.map(({ name }) => name), "bias"];
  const step = Math.ceil(RUN_CELLS / columns.length);
  let started = false;
  for await (const { values, kept } of blocks) {
    const header = [
      ...kept.map(({ name }) => name),
      ...(outputs ? [model.classes ? "class" : "output"] : []),
      ...columns,
    ];
    if (!started) yield `${header.map(csvCell).join(",")}\n`;
    started = true;
    const lines = values.length / columns.length;
    for (let begin = 0; begin < lines; begin += step) {
      const lead = (line: number) =>
        kept.map(({ cells }) => `${csvCell(cells[Math.floor(line / labels.length)])},`).join("") +
        labels[line % labels.length];
      yield numberRows(values, columns.length, begin, Math.min(lines, begin + step))
        .map((numbers, at) => `${lead(begin + at)}${numbers}\n`)
        .join("");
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
  const options = pick<FileOptions>(flags, OPTIONS, FILE_OPTIONS);
  const text = whileWriting(({ onProgress }) =>
    csvText(model, model.explainFile(files, { ...options, onProgress })),
  );
  await emit(flags.out, text, options.spill);
}

/** `boostwood explain`. */
export function define(command: Command): Command {
  command
    .argument("<model>", "a model of Boostwood, XGBoost or LightGBM")
    .argument("<files...>", "data files or globs, or - for standard input")
    .option("--out <file>", "Where to write them. Unset: standard output.");
  return addFlags(command, { ...OPTIONS, ...LOAD_OPTIONS })
    .option("--no-offset", "Leave the offset that the model was trained with out of the bias.")
    .action(run);
}
