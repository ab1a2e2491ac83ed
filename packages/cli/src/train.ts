import {
  BoostwoodError,
  CACHE_OPTIONS,
  DATA_OPTIONS,
  Dataset,
  FILE_OPTIONS,
  type FromFileOptions,
  LOAD_OPTIONS,
  type Model,
  RUN_OPTIONS,
  TRAIN_OPTIONS,
  type TrainingReport,
  type TrainOptions,
  train,
} from "@boostwood/core";
import { Command } from "commander";
import { NO_CHECKPOINT, ownCheckpoint } from "./checkpoint.ts";
import {
  describeAbsentClasses,
  describeFeatures,
  describeLeftOut,
  describeRecipe,
  describeTask,
  describeThreshold,
} from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { formatBackend, formatScores, formatTable } from "./format.ts";
import { LIKE, openEarlier } from "./like.ts";
import { checkOutputs, emit } from "./output.ts";
import { type ProgressBar, withProgress } from "./progress.ts";

interface Flags {
  out?: string;
  validation?: string[];
  initialModel?: string;
  like?: string;
  objective?: string;
  cache?: string;
  checkpoint?: string | false;
}

function describeScore(model: Model, data: Dataset, { validation, heldOut, fitted }: TrainingReport): string {
  if (validation.length > 0) return `${validation.map(formatScores).join("; ")} (validation)`;
  if (heldOut) return `${formatScores(heldOut)} (held-out rows)`;
  return `${formatScores(fitted ?? model.evaluate(data))} (training rows)`;
}

function summarize(model: Model, data: Dataset, isInferred: boolean, seconds: number): string {
  const report = model.training as TrainingReport;
  const lines = [
    ["task", describeTask(model)],
    ["rows", String(data.rows)],
    ["columns", describeFeatures(model.features)],
    ...describeLeftOut(data),
    ...describeAbsentClasses(data),
    ...describeRecipe(model),
    ...describeThreshold(model),
    [
      "rounds",
      `${model.rounds}${report.timedOut ? ", cut short by the time limit" : model.bestRound ? ", chosen by early stopping" : ""}`,
    ],
    [
      "backend",
      `${formatBackend(report.backend)}, ${report.threads} thread${report.threads > 1 ? "s" : ""}${report.outOfCore ? ", out of core" : ""}`,
    ],
    ["time", `${seconds.toFixed(2)} s`],
    ["score", describeScore(model, data, report)],
  ];
  if (report.latest)
    lines.push([
      "latest",
      `${formatScores(report.latest.scores)} (the last rows by ${report.latest.column}, after training on the earlier ones)`,
    ]);
  const values = model.task === "regression" && isInferred ? (data.wholeTargets ?? 0) : 0;
  if (values > 2)
    lines.push([
      "note",
      `The target is ${values} whole numbers. If they are classes, add --objective multiclass.`,
    ]);
  return formatTable(lines);
}

async function readData(
  files: string[],
  flags: Flags,
  training: TrainOptions,
  like: Model | undefined,
  { onProgress }: ProgressBar,
) {
  const reading = pick<FromFileOptions>(flags, DATA_OPTIONS, FILE_OPTIONS, CACHE_OPTIONS, RUN_OPTIONS);
  const { target } = reading;
  const data = await Dataset.fromFile(files, { ...reading, like, onProgress });
  const { weight, group, offset } = DATA_OPTIONS;
  const shared = pick<FromFileOptions>(flags, { weight, offset }, FILE_OPTIONS, RUN_OPTIONS);
  const byQuery = /lambdarank|ndcg|\bmap\b/.test(
    `${training.objective ?? like?.objective} ${training.metric}`,
  );
  const queries = byQuery ? pick<FromFileOptions>(flags, { group }) : {};
  const validation: Dataset[] = [];
  for (const file of flags.validation ?? [])
    validation.push(await Dataset.fromFile(file, { ...shared, ...queries, target, like: data, onProgress }));
  return { data, validation };
}

async function run(files: string[], { like: likePath, ...flags }: Flags): Promise<void> {
  const started = performance.now();
  const inputs = [...files, ...(flags.validation ?? [])];
  checkOutputs({ out: flags.out, cache: flags.cache, checkpoint: flags.checkpoint || undefined }, inputs);
  const { initialModel: modelPath, validation: _, checkpoint, ...rest } = flags;
  const own = ownCheckpoint(flags);
  const chosen = own.path
    ? { checkpoint: own.path, checkpointMode: "lazy" }
    : { checkpoint: checkpoint || undefined };
  const training = pick<TrainOptions>({ ...chosen, ...rest }, TRAIN_OPTIONS);
  if (modelPath !== undefined && likePath !== undefined)
    throw new BoostwoodError("--like does not work with --initial-model, which brings its own columns.");
  const like = await openEarlier(modelPath ?? likePath, flags);
  const initialModel = modelPath === undefined ? undefined : like;
  const [model, data] = await withProgress(async (bar) => {
    const { data, validation } = await readData(files, flags, training, like, bar);
    const { onRound, onProgress } = bar;
    return [await train(data, { ...training, validation, initialModel, onRound, onProgress }), data] as const;
  });
  await (flags.out === undefined ? emit(undefined, [JSON.stringify(model), "\n"]) : model.save(flags.out));
  own.remove();
  process.stderr.write(
    summarize(model, data, !flags.objective && !like, (performance.now() - started) / 1000),
  );
}

/** `boostwood train`. */
export function trainCommand(): Command {
  const command = new Command("train")
    .description("Train a model on files.")
    .argument("<files...>", "files or globs with the same columns, or - for standard input")
    .option(
      "--out <file>",
      "Where to save the model, in binary if the name ends in .bin. Unset: standard output.",
    )
    .option(
      "--validation <files...>",
      "Files or globs to score after each round; the first decides early stopping.",
    )
    .option("--initial-model <file>", TRAIN_OPTIONS.initialModel.help)
    .option(...LIKE);
  return addFlags(command, { ...DATA_OPTIONS, ...CACHE_OPTIONS, ...TRAIN_OPTIONS, ...LOAD_OPTIONS })
    .option(...NO_CHECKPOINT)
    .action(run);
}
