import {
  EVALUATE_OPTIONS,
  EVALUATE_ROLES,
  type EvaluateFileOptions,
  FILE_OPTIONS,
  LOAD_OPTIONS,
  type LoadOptions,
  Model,
  RUN_OPTIONS,
} from "@boostwood/core";
import type { Command } from "commander";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { checkOutput, emit } from "./output.ts";
import { withProgress } from "./progress.ts";

const OPTIONS = { ...EVALUATE_ROLES, metric: EVALUATE_OPTIONS.metric, ...RUN_OPTIONS };

async function run(
  modelPath: string,
  files: string[],
  flags: { out?: string; title?: string; backend?: string },
): Promise<void> {
  checkOutput(flags.out, [modelPath, ...files]);
  warnOfFallback(flags.backend);
  const { report } = await import("@boostwood/plot");
  const model = await Model.load(modelPath, pick<LoadOptions>(flags, LOAD_OPTIONS));
  const options = { ...pick<EvaluateFileOptions>(flags, OPTIONS, FILE_OPTIONS), title: flags.title };
  await emit(flags.out, [
    await withProgress(({ onProgress }) => report(model, files, { ...options, onProgress })),
  ]);
}

/** `boostwood report`. */
export function define(command: Command): Command {
  command
    .argument("<model>", "a model of Boostwood, XGBoost or LightGBM")
    .argument("<files...>", "files or globs that hold the true values, or - for standard input")
    .option("--out <file>", "Where to write the page. Unset: standard output.")
    .option("--title <text>", "Its heading.");
  return addFlags(command, { ...LOAD_OPTIONS, ...OPTIONS }).action(run);
}
