import {
  DATA_OPTIONS,
  Dataset,
  type DatasetOptions,
  FILE_OPTIONS,
  type FileOptions,
  Model,
  RUN_OPTIONS,
  type RunOptions,
  TRAIN_OPTIONS,
} from "@boostwood/core";
import { Command } from "commander";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick, required } from "./flags.ts";
import { formatScore, formatTable } from "./format.ts";
import { checkOutput, emit } from "./output.ts";

interface Flags {
  out?: string;
  json?: boolean;
  target?: string;
  backend?: string;
}

const { metric } = TRAIN_OPTIONS;
const { target, weight } = DATA_OPTIONS;

async function run(modelPath: string, file: string, flags: Flags): Promise<void> {
  checkOutput(flags.out, [modelPath, file]);
  warnOfFallback(flags.backend);
  const model = await Model.load(modelPath);
  const column = required(flags.target ?? model.target, "The model does not name its target. Give --target.");
  const reading = pick<DatasetOptions & FileOptions>(flags, { weight }, FILE_OPTIONS, RUN_OPTIONS);
  const data = await Dataset.fromFile(file, { ...reading, target: column, like: model });
  const scores = model.evaluate(data, pick<RunOptions>(flags, { metric }, RUN_OPTIONS));
  const lines = [
    ["rows", String(data.rows)],
    ...Object.entries(scores).map(([name, value]) => [name, formatScore(value)]),
  ];
  if (model.positive !== undefined) lines.push(["positive", String(model.positive)]);
  await emit(flags.out, [
    flags.json ? `${JSON.stringify({ rows: data.rows, ...scores })}\n` : formatTable(lines),
  ]);
}

/** `boostwood evaluate`. */
export function evaluateCommand(): Command {
  const command = new Command("evaluate")
    .description("Measure a model on a CSV file that holds the true values.")
    .argument("<model>", "a saved model")
    .argument("<file>", "a CSV file, plain or .gz")
    .option("--out <file>", "Where to write the scores. Unset: standard output.")
    .option("--json", "Write JSON.");
  const metrics = { ...metric, help: "What to measure. Unset: the usual metrics of the task." };
  return addFlags(command, { target, weight, metric: metrics, ...RUN_OPTIONS }).action(run);
}
