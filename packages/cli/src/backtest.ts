import { FILE_OPTIONS, RUN_OPTIONS, toolkit } from "@boostwood/core";
import type { Backtest, BacktestOptions, PanelOptions } from "@boostwood/timeseries";
import { BACKTEST_OPTIONS, backtest, FIT_OPTIONS, PANEL_OPTIONS } from "@boostwood/timeseries";
import type { Command } from "commander";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { formatScore, formatTable } from "./format.ts";
import { checkOutputs, emit } from "./output.ts";
import { describePanel, forecasterOf, METHOD, type MethodName, readPanel } from "./panel.ts";
import { openQueue, QUEUE } from "./worker.ts";

interface Flags
  extends Partial<
    Record<"out" | "predictions" | "chart" | "future" | "events" | "backend" | "queue", string>
  > {
  method?: MethodName | MethodName[];
  by?: "series" | "step";
  json?: boolean;
}

const OPTIONS = {
  method: {
    ...toolkit.oneOrMore(METHOD),
    help: "The forecasters to compare. --predictions and --chart are of the first. Unset: auto,seasonal-naive.",
  },
  by: {
    ...toolkit.choice("series", "step"),
    help: "Give the scores of each of these. Unset: those of all together.",
  },
};

function scoresText(results: [string, Backtest][], { by, json }: Flags): string {
  const lines = results.flatMap(([method, own]) =>
    (by === "series" ? own.bySeries() : by ? own.byStep() : [own.scores]).map((scores) => ({
      method,
      ...scores,
    })),
  );
  if (json) return `${JSON.stringify(lines)}\n`;
  const spell = (cell: unknown) => (typeof cell === "number" ? formatScore(cell) : String(cell));
  return formatTable([Object.keys(lines[0]), ...lines.map((line) => Object.values(line).map(spell))]);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { out, predictions, chart, future, events } = flags;
  const { method = ["auto", "seasonal-naive"] } = pick<Flags>(flags, OPTIONS);
  checkOutputs({ out, predictions, chart }, [
    ...files,
    ...[future, events].filter((path) => path !== undefined),
  ]);
  const plot = chart === undefined ? undefined : await import("@boostwood/plot");
  plot?.checkChartPath(chart as string);
  warnOfFallback(flags.backend);
  const options = pick<BacktestOptions>(flags, FIT_OPTIONS, BACKTEST_OPTIONS);
  await using queue = await openQueue(flags.queue);
  const panel = await (queue
    ? queue.panel(files, pick<PanelOptions>(flags, PANEL_OPTIONS, FILE_OPTIONS, RUN_OPTIONS))
    : readPanel(files, flags));
  process.stderr.write(formatTable(describePanel(panel)));
  const results: [string, Backtest][] = [];
  for (const name of [method].flat())
    results.push([name, await backtest(forecasterOf(name), panel, { ...options, queue })]);
  if (predictions) await emit(predictions, results[0][1].toCsv());
  await plot?.plotBacktest(results[0][1]).save(chart as string);
  await emit(out, [scoresText(results, flags)]);
  await queue?.forget();
}

/** `boostwood backtest`. */
export function define(command: Command): Command {
  command
    .argument("<files...>", "files or globs with a row for each series and time, or - for standard input")
    .option("--out <file>", "Where to write the scores. Unset: standard output.")
    .option("--json", "Write them as JSON.")
    .option("--predictions <file>", "Where to write each forecast beside its true value, as CSV.")
    .option(...QUEUE)
    .option("--chart <file>", "Where to draw those, as .png or .svg.");
  return addFlags(command, { ...PANEL_OPTIONS, ...FIT_OPTIONS, ...BACKTEST_OPTIONS, ...OPTIONS }).action(run);
}
