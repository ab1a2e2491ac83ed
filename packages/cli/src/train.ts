import type { toolkit } from "@boostwood/core";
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
import { type Command, Option } from "commander";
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
  distributed?: "mpi";
}

function describeScore(model: Model, data: Dataset, { validation, heldOut, fitted }: TrainingReport): string {
  if (validation.length > 0) return `${validation.map(formatScores).join("; ")} (validation)`;
  if (heldOut) return `${formatScores(heldOut)} (held-out rows)`;
  return `${formatScores(fitted ?? model.evaluate(data))} (training rows)`;
}

function summarize(model: Model, data: Dataset, isInferred: boolean, seconds: number, ranks = 1): string {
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
      `${formatBackend(report.backend)}, ${report.threads} thread${report.threads > 1 ? "s" : ""}${ranks > 1 ? ` on each of ${ranks} ranks` : ""}${report.outOfCore ? ", out of core" : ""}`,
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
  { onProgress }: Partial<ProgressBar>,
  cluster?: toolkit.Cluster,
) {
  const reading = pick<FromFileOptions>(flags, DATA_OPTIONS, FILE_OPTIONS, CACHE_OPTIONS, RUN_OPTIONS);
  const { target } = reading;
  const data = await Dataset.fromFile(files, { ...reading, like, onProgress, cluster });
  const { weight, group, offset } = DATA_OPTIONS;
  const shared = pick<FromFileOptions>(flags, { weight, offset }, FILE_OPTIONS, RUN_OPTIONS);
  const byQuery = /lambdarank|ndcg|\bmap\b/.test(
    `${training.objective ?? like?.objective} ${training.metric}`,
  );
  const queries = byQuery ? pick<FromFileOptions>(flags, { group }) : {};
  const validation: Dataset[] = [];
  for (const file of flags.validation ?? [])
    validation.push(
      await Dataset.fromFile(file, { ...shared, ...queries, target, like: data, onProgress, cluster }),
    );
  return { data, validation };
}

async function run(
  files: string[],
  { like: likePath, ...flags }: Flags,
  cluster?: toolkit.Cluster,
): Promise<void> {
  const started = performance.now();
  const isFirst = !cluster?.rank;
  const inputs = [...files, ...(flags.validation ?? [])];
  if (isFirst)
    checkOutputs({ out: flags.out, cache: flags.cache, checkpoint: flags.checkpoint || undefined }, inputs);
  const { initialModel: modelPath, validation: _, checkpoint, ...rest } = flags;
  const own = ownCheckpoint(flags);
  const path = cluster ? cluster.valueFrom(0, () => own.path) : own.path;
  const chosen = path
    ? { checkpoint: path, checkpointMode: "lazy" }
    : { checkpoint: checkpoint || undefined };
  const training = pick<TrainOptions>({ ...chosen, ...rest }, TRAIN_OPTIONS);
  if (modelPath !== undefined && likePath !== undefined)
    throw new BoostwoodError("--like does not work with --initial-model, which brings its own columns.");
  const like = await openEarlier(modelPath ?? likePath, flags);
  const initialModel = modelPath === undefined ? undefined : like;
  const [model, data] = await withProgress(async (bar) => {
    const { onRound, onProgress }: Partial<ProgressBar> = isFirst ? bar : {};
    const { data, validation } = await readData(files, flags, training, like, { onProgress }, cluster);
    return [await train(data, { ...training, validation, initialModel, onRound, onProgress }), data] as const;
  });
  if (!isFirst) return;
  await (flags.out === undefined ? emit(undefined, [JSON.stringify(model), "\n"]) : model.save(flags.out));
  own.remove();
  process.stderr.write(
    summarize(model, data, !flags.objective && !like, (performance.now() - started) / 1000, cluster?.size),
  );
}

/** Every rank fails with the same message, and the first prints it. */
async function runOnRanks(files: string[], flags: Flags): Promise<void> {
  const { mpi } = await import("@boostwood/distributed");
  let rank = 0;
  try {
    await mpi((cluster) => {
      ({ rank } = cluster);
      return run(files, flags, cluster);
    });
  } catch (error) {
    if (rank === 0 || !(error instanceof BoostwoodError)) throw error;
    process.exitCode = 1;
  }
}

/** `boostwood train`. */
export function define(command: Command): Command {
  command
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
    .addOption(
      new Option(
        "--distributed <name>",
        "Share the rows among the ranks that mpirun or srun has started.",
      ).choices(["mpi"]),
    )
    .option(...LIKE);
  return addFlags(command, { ...DATA_OPTIONS, ...CACHE_OPTIONS, ...TRAIN_OPTIONS, ...LOAD_OPTIONS })
    .option(...NO_CHECKPOINT)
    .action((files, flags) => (flags.distributed ? runOnRanks : run)(files, flags));
}
