import {
  CACHE_OPTIONS,
  CLUSTER_OPTIONS,
  COMPARE_OPTIONS,
  DATA_OPTIONS,
  EXPORT_OPTIONS,
  FILE_OPTIONS,
  FOLD_OPTIONS,
  INTERVAL_OPTIONS,
  LOAD_OPTIONS,
  PREDICT_OPTIONS,
  RUN_OPTIONS,
  TRAIN_OPTIONS,
} from "@boostwood/core";
import { BACKTEST_OPTIONS, FIT_OPTIONS, PANEL_OPTIONS } from "@boostwood/timeseries";
import { expect, test } from "vitest";
import { flagName } from "../src/flags.ts";
import { inRepository } from "./run.js";

test("docs/options.md is made from the option tables", async () => {
  const section = (title, table) => {
    const rows = Object.entries(table).map(([name, { flag, accepts, plain = "", help, elsewhere = [] }]) => [
      `\`${name}\``,
      flag ? `\`${flagName(name)}\`` : "",
      accepts,
      plain,
      help,
      elsewhere.join(", "),
    ]);
    const header = ["option", "flag", "takes", "plain preset", "meaning", "elsewhere"];
    return `## ${title}\n\n${[header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`;
  };
  const training = Object.fromEntries(
    Object.entries(TRAIN_OPTIONS).filter(([name]) => !(name in RUN_OPTIONS)),
  );
  const page = [
    "# Options\n\n<!-- Made from the option tables. To update it, run `npx vitest run -u` in packages/cli. -->\n",
    "[Presets](presets.md) gives the values that `auto` and `best` choose.\n",
    section("Data sets", { ...DATA_OPTIONS, ...FILE_OPTIONS, ...CACHE_OPTIONS, ...CLUSTER_OPTIONS }),
    section("Training", training),
    section("Cross-validation", FOLD_OPTIONS),
    section("Prediction", { ...PREDICT_OPTIONS, ...INTERVAL_OPTIONS }),
    section("Comparing two models", COMPARE_OPTIONS),
    section("Loading a model", LOAD_OPTIONS),
    section("Exporting a model", EXPORT_OPTIONS),
    section("Panels of series", PANEL_OPTIONS),
    section(
      "Forecasting",
      Object.fromEntries(Object.entries(FIT_OPTIONS).filter(([name]) => !(name in RUN_OPTIONS))),
    ),
    section("Backtests", BACKTEST_OPTIONS),
    section("Running", RUN_OPTIONS),
  ];
  await expect(page.join("\n")).toMatchFileSnapshot(inRepository("docs/options.md"));
});
