import {
  DATA_OPTIONS,
  Dataset,
  type DatasetOptions,
  FILE_OPTIONS,
  type FileOptions,
  type Model,
  RUN_OPTIONS,
  TRAIN_OPTIONS,
  type TrainingReport,
  type TrainOptions,
  train,
} from "@boostwood/core";
import { Command } from "commander";
import { describeFeatures, describeTask } from "./describe.ts";
import { addFlags, pick, required } from "./flags.ts";
import { formatBackend, formatScores, formatTable } from "./format.ts";
import { checkOutput, emit } from "./output.ts";
import { createProgress } from "./progress.ts";

interface Flags {
  out?: string;
  validation?: string[];
  target?: string;
  objective?: string;
}

function describeScore(model: Model, data: Dataset, { validation, heldOut }: TrainingReport): string {
  if (validation.length > 0) return `${validation.map(formatScores).join("; ")} (validation)`;
  return heldOut
    ? `${formatScores(heldOut)} (held-out rows)`
    : `${formatScores(model.evaluate(data))} (training rows)`;
}

function summarize(model: Model, data: Dataset, flags: Flags, seconds: number): string {
  const report = model.training as TrainingReport;
  const lines = [
    ["task", describeTask(model)],
    ["rows", String(data.rows)],
    ["columns", describeFeatures(model.features)],
    ["rounds", `${model.rounds}${model.bestRound ? ", chosen by early stopping" : ""}`],
    ["backend", `${formatBackend(report.backend)}, ${report.threads} thread${report.threads > 1 ? "s" : ""}`],
    ["time", `${seconds.toFixed(2)} s`],
    ["score", describeScore(model, data, report)],
  ];
  const values = model.task === "regression" && !flags.objective ? (data.wholeTargets ?? 0) : 0;
  if (values > 2)
    lines.push([
      "note",
      `The target is ${values} whole numbers. If they are classes, add --objective multiclass.`,
    ]);
  return formatTable(lines);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const started = performance.now();
  required(flags.target, "Name the column to predict with --target.");
  checkOutput(flags.out, [...files, ...(flags.validation ?? [])]);
  const reading = pick<DatasetOptions & FileOptions>(flags, DATA_OPTIONS, FILE_OPTIONS, RUN_OPTIONS);
  const training = pick<TrainOptions>(flags, TRAIN_OPTIONS);
  const data = await Dataset.fromFile(files, reading);
  const { target, weight } = DATA_OPTIONS;
  const shared = pick<DatasetOptions & FileOptions>(flags, { target, weight }, FILE_OPTIONS, RUN_OPTIONS);
  const validation: Dataset[] = [];
  for (const file of flags.validation ?? [])
    validation.push(await Dataset.fromFile(file, { ...shared, like: data }));

  const progress = createProgress();
  const options = { ...training, validation, onRound: progress.update };
  const model = await train(data, options).finally(progress.stop);
  await (flags.out === undefined ? emit(undefined, [JSON.stringify(model), "\n"]) : model.save(flags.out));
  process.stderr.write(summarize(model, data, flags, (performance.now() - started) / 1000));
}

/** `boostwood train`. */
export function trainCommand(): Command {
  const command = new Command("train")
    .description("Train a model on CSV files.")
    .argument("<files...>", "CSV files with the same columns, plain or .gz")
    .option("--out <file>", "Where to save the model. Unset: standard output.")
    .option(
      "--validation <files...>",
      "CSV files to score after each round; the first decides early stopping.",
    );
  return addFlags(command, { ...DATA_OPTIONS, ...TRAIN_OPTIONS }).action(run);
}
