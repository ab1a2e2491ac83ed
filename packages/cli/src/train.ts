import {
  DATA_OPTIONS,
  Dataset,
  type DatasetOptions,
  FILE_OPTIONS,
  type FileOptions,
  Model,
  RUN_OPTIONS,
  TRAIN_OPTIONS,
  type TrainingReport,
  type TrainOptions,
  train,
} from "@boostwood/core";
import { Command } from "commander";
import { describeFeatures, describeTask } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { formatBackend, formatScores, formatTable } from "./format.ts";
import { checkOutput, emit } from "./output.ts";
import { createProgress } from "./progress.ts";

interface Flags {
  out?: string;
  validation?: string[];
  initialModel?: string;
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
    [
      "rounds",
      `${model.rounds}${report.timedOut ? ", cut short by the time limit" : model.bestRound ? ", chosen by early stopping" : ""}`,
    ],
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
  const inputs = [...files, ...(flags.validation ?? [])];
  checkOutput(flags.out, inputs);
  const reading = pick<DatasetOptions & FileOptions>(flags, DATA_OPTIONS, FILE_OPTIONS, RUN_OPTIONS);
  const { initialModel: modelPath, validation: validationPaths = [], ...rest } = flags;
  const training = pick<TrainOptions>(rest, TRAIN_OPTIONS);
  const initialModel = modelPath === undefined ? undefined : await Model.load(modelPath);
  const target = reading.target ?? initialModel?.targets ?? initialModel?.target;
  const data = await Dataset.fromFile(files, { ...reading, target, like: initialModel });
  const { weight, group, offset } = DATA_OPTIONS;
  const shared = pick<DatasetOptions & FileOptions>(flags, { weight, offset }, FILE_OPTIONS, RUN_OPTIONS);
  const byQuery = /lambdarank|ndcg|\bmap\b/.test(
    `${training.objective ?? initialModel?.objective} ${training.metric}`,
  );
  const queries = byQuery ? pick<DatasetOptions>(flags, { group }) : {};
  const validation: Dataset[] = [];
  for (const file of validationPaths)
    validation.push(await Dataset.fromFile(file, { ...shared, ...queries, target, like: data }));

  const progress = createProgress();
  const options = { ...training, validation, initialModel, onRound: progress.update };
  const model = await train(data, options).finally(progress.stop);
  await (flags.out === undefined ? emit(undefined, [JSON.stringify(model), "\n"]) : model.save(flags.out));
  process.stderr.write(summarize(model, data, flags, (performance.now() - started) / 1000));
}

/** `boostwood train`. */
export function trainCommand(): Command {
  const command = new Command("train")
    .description("Train a model on CSV or LibSVM files.")
    .argument("<files...>", "files with the same columns, plain or .gz")
    .option("--out <file>", "Where to save the model. Unset: standard output.")
    .option("--validation <files...>", "Files to score after each round; the first decides early stopping.")
    .option("--initial-model <file>", TRAIN_OPTIONS.initialModel.help);
  return addFlags(command, { ...DATA_OPTIONS, ...TRAIN_OPTIONS }).action(run);
}
