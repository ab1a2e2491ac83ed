import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import {
  BoostwoodError,
  CACHE_OPTIONS,
  CROSS_VALIDATION_OPTIONS,
  type CrossValidation,
  type CrossValidationOptions,
  crossValidate,
  DATA_OPTIONS,
  Dataset,
  FILE_OPTIONS,
  type FromFileOptions,
  LOAD_OPTIONS,
  RUN_OPTIONS,
  type Scores,
} from "@boostwood/core";
import type { Command } from "commander";
import { NO_CHECKPOINT, ownCheckpoint } from "./checkpoint.ts";
import { csvCell, valueColumns } from "./csv-output.ts";
import { describeAbsentClasses, describeLeftOut, describeTask, warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { formatScore, formatTable } from "./format.ts";
import { LIKE, openEarlier } from "./like.ts";
import { checkOutputs, emit } from "./output.ts";
import { withProgress } from "./progress.ts";
import { openQueue, QUEUE } from "./worker.ts";

interface Flags {
  out?: string;
  json?: boolean;
  predictions?: string;
  models?: string;
  like?: string;
  queue?: string;
  backend?: string;
  cache?: string;
  checkpoint?: string | false;
}

type Result = CrossValidation<Record<string, unknown>>;

const PIECE_CHARACTERS = 1 << 16;

/** One line for each row of the input, blank for those that no fold held out. */
async function* predictionText({ models: [model], blocks }: Result): AsyncGenerator<string> {
  const classes = model.task === "binary" ? [model.positive] : model.classes;
  const columns = classes?.map((label) => `p_${label}`) ?? valueColumns(model);
  let text = `${["fold", ...columns].map(csvCell).join(",")}\n`;
  for (const { predictions, folds } of blocks()) {
    for (const [row, fold] of folds.entries()) {
      const own = predictions.subarray(row * columns.length, (row + 1) * columns.length);
      text += fold < 0 ? `${",".repeat(columns.length)}\n` : `${fold},${own.join(",")}\n`;
      if (text.length < PIECE_CHARACTERS) continue;
      yield text;
      text = "";
    }
  }
  yield text;
}

function report({ split, scores, models, mean, deviation }: Result, json?: boolean): string {
  const rounds = models.map((model) => model.rounds);
  if (json) return `${JSON.stringify({ split, mean, deviation, scores, rounds })}\n`;
  const cells = (own: Scores) => Object.values(own).map((score) => formatScore(score as number));
  return formatTable([
    ["fold", ...Object.keys(mean), "rounds"],
    ...scores.map((own, fold) => [String(fold), ...cells(own), String(rounds[fold])]),
    ["mean", ...cells(mean), ""],
    ["deviation", ...cells(deviation), ""],
  ]);
}

async function run(files: string[], { like: likePath, ...flags }: Flags): Promise<void> {
  const { out, predictions, models } = flags;
  checkOutputs({ out, predictions, cache: flags.cache }, [...files, likePath ?? []].flat());
  const own = ownCheckpoint(flags.queue === undefined ? flags : { checkpoint: false });
  const options = pick<CrossValidationOptions>(
    { ...flags, checkpoint: flags.checkpoint || own.path },
    CROSS_VALIDATION_OPTIONS,
  );
  warnOfFallback(flags.backend);
  const reading = pick<FromFileOptions>(flags, DATA_OPTIONS, FILE_OPTIONS, CACHE_OPTIONS, RUN_OPTIONS);
  const like = await openEarlier(likePath, flags);
  await using queue = await openQueue(flags.queue);
  const data = await withProgress(({ onProgress }) =>
    (queue?.dataset ?? Dataset.fromFile)(files, { ...reading, like, onProgress }),
  );
  if (models !== undefined) {
    await mkdir(models, { recursive: true }).catch((cause) => {
      throw new BoostwoodError(`Cannot make the folder ${models} for --models.`, { cause });
    });
  }
  const result = await withProgress(({ onRound, onProgress }) =>
    crossValidate(data, { ...options, queue, onRound, onProgress }),
  );
  if (models !== undefined)
    for (const [fold, model] of result.models.entries()) await model.save(join(models, `fold-${fold}.json`));
  if (predictions !== undefined) await emit(predictions, predictionText(result));
  process.stderr.write(
    formatTable([
      ["task", describeTask(result.models[0])],
      ...describeLeftOut(data),
      ...describeAbsentClasses(data),
      ["folds", `${result.models.length}, ${result.split}`],
    ]),
  );
  await emit(out, [report(result, flags.json)]);
  own.remove(result.models.length);
  await queue?.forget();
}

/** `boostwood cv`. */
export function define(command: Command): Command {
  command
    .argument("<files...>", "files or globs with the same columns, or - for standard input")
    .option("--out <file>", "Where to write the scores. Unset: standard output.")
    .option("--json", "Write JSON.")
    .option("--predictions <file>", "Where to write each row's fold and out-of-fold prediction, as CSV.")
    .option("--models <folder>", "Where to save the folds' models, as fold-0.json and so on.")
    .option(...QUEUE)
    .option(...LIKE);
  return addFlags(command, {
    ...DATA_OPTIONS,
    ...CACHE_OPTIONS,
    ...CROSS_VALIDATION_OPTIONS,
    ...LOAD_OPTIONS,
  })
    .option(...NO_CHECKPOINT)
    .action(run);
}
