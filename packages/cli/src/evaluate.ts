import {
  DATA_OPTIONS,
  Dataset,
  type DatasetOptions,
  EVALUATE_OPTIONS,
  type EvaluateOptions,
  FILE_OPTIONS,
  type FileOptions,
  Model,
  RUN_OPTIONS,
} from "@boostwood/core";
import { Command } from "commander";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { formatScore, formatTable } from "./format.ts";
import { checkOutput, emit } from "./output.ts";

interface Flags {
  out?: string;
  json?: boolean;
  backend?: string;
}

const { target, weight, group, offset } = DATA_OPTIONS;
const ROLES = { target, weight, group, offset };

async function run(modelPath: string, file: string, flags: Flags): Promise<void> {
  checkOutput(flags.out, [modelPath, file]);
  warnOfFallback(flags.backend);
  const model = await Model.load(modelPath);
  const reading = pick<DatasetOptions & FileOptions>(flags, ROLES, FILE_OPTIONS, RUN_OPTIONS);
  const data = await Dataset.fromFile(file, {
    target: model.targets ?? model.target,
    ...reading,
    like: model,
  });
  const scores = model.evaluate(data, pick<EvaluateOptions>(flags, EVALUATE_OPTIONS, RUN_OPTIONS));
  const lines = [
    ["rows", String(data.rows)],
    ...Object.entries(scores).map(([name, value]) => [name, formatScore(value as number)]),
  ];
  if (model.positive !== undefined) lines.push(["positive", String(model.positive)]);
  await emit(flags.out, [
    flags.json ? `${JSON.stringify({ rows: data.rows, ...scores })}\n` : formatTable(lines),
  ]);
}

/** `boostwood evaluate`. */
export function evaluateCommand(): Command {
  const command = new Command("evaluate")
    .description("Measure a model on a file that holds the true values.")
    .argument("<model>", "a saved model")
    .argument("<file>", "a CSV or LibSVM file, plain or .gz")
    .option("--out <file>", "Where to write the scores. Unset: standard output.")
    .option("--json", "Write JSON.");
  return addFlags(command, { ...ROLES, ...EVALUATE_OPTIONS, ...RUN_OPTIONS }).action(run);
}
