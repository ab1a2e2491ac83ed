import {
  EVALUATE_OPTIONS,
  EVALUATE_ROLES,
  type EvaluateFileOptions,
  FILE_OPTIONS,
  Model,
  RUN_OPTIONS,
} from "@boostwood/core";
import { Command } from "commander";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { formatScore, formatTable } from "./format.ts";
import { checkOutput, emit } from "./output.ts";
import { withProgress } from "./progress.ts";

interface Flags {
  out?: string;
  json?: boolean;
  backend?: string;
}

async function run(modelPath: string, files: string[], flags: Flags): Promise<void> {
  checkOutput(flags.out, [modelPath, ...files]);
  warnOfFallback(flags.backend);
  const model = await Model.load(modelPath);
  const options = pick<EvaluateFileOptions>(
    flags,
    EVALUATE_ROLES,
    EVALUATE_OPTIONS,
    FILE_OPTIONS,
    RUN_OPTIONS,
  );
  const { rows, scores } = await withProgress(({ onProgress }) =>
    model.evaluateFile(files, { ...options, onProgress }),
  );
  const lines = [
    ["rows", String(rows)],
    ...Object.entries(scores).map(([name, value]) => [name, formatScore(value as number)]),
  ];
  if (model.positive !== undefined) lines.push(["positive", String(model.positive)]);
  await emit(flags.out, [flags.json ? `${JSON.stringify({ rows, ...scores })}\n` : formatTable(lines)]);
}

/** `boostwood evaluate`. */
export function evaluateCommand(): Command {
  const command = new Command("evaluate")
    .description("Measure a model on files that hold the true values.")
    .argument("<model>", "a saved model")
    .argument("<files...>", "files or globs, or - for standard input")
    .option("--out <file>", "Where to write the scores. Unset: standard output.")
    .option("--json", "Write JSON.");
  return addFlags(command, { ...EVALUATE_ROLES, ...EVALUATE_OPTIONS, ...RUN_OPTIONS }).action(run);
}
