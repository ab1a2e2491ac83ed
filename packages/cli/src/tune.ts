import {
  BoostwoodError,
  CACHE_OPTIONS,
  CROSS_VALIDATION_OPTIONS,
  DATA_OPTIONS,
  Dataset,
  FILE_OPTIONS,
  type FromFileOptions,
  RUN_OPTIONS,
  TRAIN_OPTIONS,
  toolkit,
} from "@boostwood/core";
import type { Study, TrialRecord, TuneBoosterOptions } from "@boostwood/estimators";
import type { Command } from "commander";
import { ownCheckpoint } from "./checkpoint.ts";
import { csvCell } from "./csv-output.ts";
import { describeLeftOut, describeTask, describeThreshold, warnOfFallback } from "./describe.ts";
import { addFlags, flagName, pick } from "./flags.ts";
import { formatScore, formatTable } from "./format.ts";
import { checkOutputs, emit } from "./output.ts";
import { withProgress } from "./progress.ts";
import { openQueue, QUEUE } from "./worker.ts";

interface Flags {
  out: string;
  table?: string;
  storage?: string;
  range?: string[];
  pruning: boolean;
  cache?: string;
  queue?: string;
  parallel?: number;
  backend?: string;
}

const { choice, whole } = toolkit;
const {
  preset: _preset,
  checkpoint: _checkpoint,
  checkpointEvery: _every,
  ...FIXED
} = CROSS_VALIDATION_OPTIONS;

const OPTIONS = {
  trials: { ...whole(1, 1_000_000), help: "How many to run. Unset: 50, or as many as fit in --time-limit." },
  recipe: { ...choice("bayesian", "staged"), help: "What to search, and how. Unset: bayesian." },
  scoreOn: {
    ...choice("one", "all"),
    help: "The folds that score a trial. Unset: all, or one above 50,000 rows.",
  },
  repeats: {
    ...whole(1, 1000),
    help: "How many times the rows are dealt into folds for each trial. Unset: 1.",
  },
  parallel: { ...whole(1, 256), help: "Trials that run at once, and share the threads. Unset: 1." },
  ...FIXED,
  threshold: TRAIN_OPTIONS.threshold,
  timeLimit: { ...FIXED.timeLimit, help: "Seconds for the trials. The final model takes its own time." },
};

function choiceOf(word: string): unknown {
  if (word === "true" || word === "false") return word === "true";
  return Number.isNaN(Number(word)) ? word : Number(word);
}

/** The space that some `--range` flags give. */
function spaceOf(
  ranges: string[],
  { between, integers }: typeof import("@boostwood/estimators"),
): TuneBoosterOptions["space"] {
  const entries = ranges.map((text) => {
    const [, flag, offer = ""] = /^([\w-]+)=(.+)$/.exec(text) ?? [];
    const name = flag?.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
    const [low, high, shape] = offer.split(":");
    if (!name)
      throw new BoostwoodError(
        `--range must be such as max-depth=3:9, lambda=0.1:10:log or booster=tree,dart, not ${text}.`,
      );
    if (high === undefined) return [name, offer.split(",").map(choiceOf)];
    const make = Reflect.get(FIXED, name)?.accepts.startsWith("a whole number") ? integers : between;
    return [
      name,
      make(
        Number(low),
        Number(high),
        shape === "log" ? { log: true } : { step: shape === undefined ? undefined : Number(shape) },
      ),
    ];
  });
  return Object.fromEntries(entries);
}

function tableText({ trials }: Study<object>, metric: string): string {
  const names = [...new Set(trials.flatMap(({ params }) => Object.keys(params)))];
  const lines = trials.map(({ number, state, value, notes, seconds, params, error }) => [
    ...[number, state, value, notes.rounds, seconds.toFixed(3)],
    ...names.map((name) => Reflect.get(params, name)),
    error,
  ]);
  const header = ["trial", "state", metric, "best_round", "seconds", ...names, "error"];
  return [header, ...lines]
    .map((cells) => `${cells.map((cell) => csvCell(String(cell ?? ""))).join(",")}\n`)
    .join("");
}

function printTrial({ number, state, value, error }: TrialRecord): void {
  process.stderr.write(
    formatTable([
      [
        `trial ${number}`,
        state.padEnd(8),
        error ??
          `${formatScore(value as number)}${state === "pruned" ? " on the part that it had done" : ""}`,
      ],
    ]),
  );
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { out, table, storage, cache, range } = flags;
  checkOutputs({ out, table, storage, cache }, files);
  warnOfFallback(flags.backend);
  const estimators = await import("@boostwood/estimators");
  const own = ownCheckpoint({ out, checkpoint: storage }, "study");
  const options = {
    ...pick<TuneBoosterOptions>(flags, OPTIONS),
    space: range && spaceOf(range, estimators),
    pruning: flags.pruning && undefined,
  };
  const reading = pick<FromFileOptions>(flags, DATA_OPTIONS, FILE_OPTIONS, CACHE_OPTIONS, RUN_OPTIONS);
  await using queue = await openQueue(flags.queue);
  if (queue && flags.parallel === undefined)
    console.error("Trials run one at a time. Give --parallel to keep several workers busy.");
  const data = await withProgress(({ onProgress }) =>
    (queue?.dataset ?? Dataset.fromFile)(files, { ...reading, onProgress }),
  );
  const { model, study, metric, scoredFolds } = await withProgress(({ onRound }) =>
    estimators.tuneBooster(data, {
      ...options,
      queue,
      storage: storage ?? own.path,
      onTrial: printTrial,
      onRound,
    }),
  );
  await model.save(out);
  await emit(table, [tableText(study, metric)]);
  own.remove();
  await queue?.forget();
  const { best, trials } = study;
  const states = [...Map.groupBy(trials, ({ state }) => state)].map(
    ([state, { length }]) => `${length} ${state}`,
  );
  const chosen = Object.entries(best.params).map(
    ([name, value]) => `${flagName(name)} ${typeof value === "number" ? formatScore(value) : value}`,
  );
  const summary = [
    ["task", describeTask(model)],
    ...describeLeftOut(data),
    ["trials", states.join(", ")],
    ["best", `trial ${best.number}: ${chosen.join(" ")}`],
    [
      "score",
      `${metric} ${formatScore(best.value)} (on the ${scoredFolds > 1 ? `${scoredFolds} folds` : "fold"} that chose it, so a little too good)`,
    ],
    ["rounds", String(model.rounds)],
    ...describeThreshold(model),
  ];
  process.stderr.write(formatTable(summary));
}

/** `boostwood tune`. */
export function define(command: Command): Command {
  command
    .argument("<files...>", "files or globs with the same columns, or - for standard input")
    .requiredOption("--out <file>", "Where to save the model.")
    .option("--table <file>", "Where to write the trials. Unset: standard output.")
    .option(
      "--storage <file>",
      "A file that keeps the study, to resume or extend it. Unset: one beside the model until it is done.",
    )
    .option(
      "--range <name=values...>",
      "Search these in place of a recipe: max-depth=3:9, lambda=0.1:10:log, subsample=0.5:1:0.1 or booster=tree,dart.",
    )
    .option(...QUEUE)
    .option("--no-pruning", "Let every trial finish.");
  return addFlags(command, { ...OPTIONS, ...DATA_OPTIONS, ...CACHE_OPTIONS }).action(run);
}
