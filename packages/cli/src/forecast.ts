import { BoostwoodError, FILE_OPTIONS, RUN_OPTIONS, toolkit } from "@boostwood/core";
import type { FitOptions, Forecaster } from "@boostwood/timeseries";
import { FIT_OPTIONS, loadForecaster, PANEL_OPTIONS } from "@boostwood/timeseries";
import type { Command } from "commander";
import { warnOfFallback } from "./describe.ts";
import { addFlags, flagName, pick } from "./flags.ts";
import { formatRate, formatTable } from "./format.ts";
import { checkOutputs, emit } from "./output.ts";
import { describePanel, forecasterOf, METHOD, type MethodName, readPanel, sharedReading } from "./panel.ts";

interface Flags
  extends Partial<
    Record<"out" | "future" | "template" | "chart" | "save" | "load" | "events" | "backend", string>
  > {
  layout?: "long" | "wide";
  method?: MethodName;
}

const OPTIONS = {
  method: { ...METHOD, help: "How to forecast. Unset: auto." },
  layout: {
    ...toolkit.choice("long", "wide"),
    help: "A line for each series and step, or for each series. Unset: long.",
  },
};

/** So many models are named. */
const MOST_NAMED = 8;

function describeModels({ models }: Forecaster): string[][] {
  const shown = models.filter(({ model }, at) => at < MOST_NAMED || model.startsWith("naive"));
  const lines = shown.map(({ model, weight, series }) =>
    weight ? `${formatRate(weight)} ${model}` : series ? `${model} for ${series} series` : model,
  );
  return [
    ...lines,
    ...(shown.length < models.length ? [`and ${models.length - shown.length} more`] : []),
  ].map((line, at) => [at === 0 ? "models" : "", line]);
}

/** A saved forecaster takes in the files' rows, and keeps all that it was fitted with. */
async function resume(files: string[], flags: Flags & { load: string }): Promise<Forecaster> {
  const isFree = (name: string) =>
    name in RUN_OPTIONS || ["horizon", "level", "quantiles", "dateOrder", "future"].includes(name);
  const settled = Object.keys({ ...PANEL_OPTIONS, ...FIT_OPTIONS, method: 0 }).find(
    (name) => name in flags && !isFree(name),
  );
  if (settled)
    throw new BoostwoodError(
      `${flagName(settled)} does not go with --load: the saved forecaster has its own.`,
    );
  const forecaster = await loadForecaster(flags.load);
  return files.length > 0
    ? forecaster.update(files, { ...pick(flags, FILE_OPTIONS), ...sharedReading(flags) })
    : forecaster;
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { out, future, template, chart, save, load, events } = flags;
  const { layout, method } = pick<Flags>(flags, OPTIONS);
  const inputs = [...files, ...[future, template, events].filter((path) => path !== undefined)];
  checkOutputs({ out, chart, save }, inputs);
  checkOutputs({ out, chart }, load ? [load] : []);
  if (files.length === 0 && !load)
    throw new BoostwoodError("Name a file of series, or a saved forecaster with --load.");
  const plot = chart === undefined ? undefined : await import("@boostwood/plot");
  plot?.checkChartPath(chart as string);
  warnOfFallback(flags.backend);
  const options = pick<FitOptions>(flags, FIT_OPTIONS);
  const forecaster = load ? await resume(files, { ...flags, load }) : forecasterOf(method);
  const panel = load ? forecaster.panel : await readPanel(files, flags);
  process.stderr.write(formatTable(describePanel(panel)));
  if (!load) await forecaster.fit(panel, options);
  const { horizon, level, quantiles } = options;
  const forecast = await forecaster.predict({ ...sharedReading(flags), future, horizon, level, quantiles });
  const text = await forecast.toCsv({ ...sharedReading(flags), layout, template, future });
  if (save) await forecaster.save(save);
  await plot?.plotForecast(forecast).save(chart as string);
  await emit(out, text);
  process.stderr.write(formatTable(describeModels(forecaster)));
}

/** `boostwood forecast`. */
export function define(command: Command): Command {
  command
    .argument("[files...]", "files or globs with a row for each series and time, or - for standard input")
    .option("--out <file>", "Where to write the forecast. Unset: standard output.")
    .option("--template <file>", "A submission file to fill in.")
    .option("--chart <file>", "Where to draw the forecast, as .png or .svg.")
    .option("--save <file>", "Where to save the forecaster, with its series.")
    .option(
      "--load <file>",
      "A saved forecaster. It takes in the rows of any files, and is not fitted again.",
    );
  return addFlags(command, { ...PANEL_OPTIONS, ...FIT_OPTIONS, ...OPTIONS }).action(run);
}
