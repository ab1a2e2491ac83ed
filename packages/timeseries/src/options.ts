// The options that the command line shares.

import { DATA_OPTIONS, type OptionSpec, RUN_OPTIONS, TRAIN_OPTIONS, type toolkit } from "@boostwood/core";
import { between, choice, fits, type Kind, oneOrMore, satisfying, whole } from "./core.ts";
import { parseFrequency } from "./time/frequency.ts";
import { isZone } from "./time/zones.ts";

function word(test: (text: string) => unknown, accepts: string): Kind<string> {
  return {
    ...satisfying<string>((value) => typeof value === "string" && Boolean(test(value)), accepts),
    flag: "word",
  };
}

/** Gives a table's options types that need no other library. */
function table<Specs extends Record<string, OptionSpec>>(specs: Specs) {
  return specs as { [Name in keyof Specs]: OptionSpec<NonNullable<toolkit.OptionsOf<Specs>[Name]>> };
}

const column = word(() => true, "a column's name");
const isNames = (value: unknown) => Array.isArray(value) && value.every((name) => fits(column, name));
const steps = whole(1, 100_000);

/** Any further table. */
export const ROWS: Kind<unknown> = { ...satisfying(Boolean, "a table, or the path of a file"), flag: "word" };

/** A list of columns' names. */
const NAMES: Kind<string[]> = {
  ...satisfying<string[]>(isNames, "a list of columns' names"),
  flag: "words",
};

/** Several such lists. */
export const GROUPINGS: Kind<string[][]> = {
  ...satisfying<string[][]>(
    (value) => Array.isArray(value) && value.every(isNames),
    "a list of lists of columns' names",
  ),
  flag: "groups",
};

/** The options of a panel. */
export const PANEL_OPTIONS = table({
  id: { ...oneOrMore(column), help: "The columns that tell the series apart. Unset: there is one series." },
  time: {
    ...satisfying<string | string[]>(
      (value) => isNames([value].flat()) && [1, 2].includes([value].flat().length),
      "a column's name, or those of a date and a slot",
    ),
    flag: "words",
    help: "The column of dates or whole numbers; or that and the column of each row's slot in the day.",
  },
  target: { ...column, help: "The column to forecast." },
  known: {
    ...NAMES,
    help: "Covariates whose future values will be given. Of the others, those that are constant in each series are static, and the rest are past-only.",
  },
  future: { ...ROWS, help: "The steps to come. Its columns are known ahead too." },
  frequency: {
    ...word(parseFrequency, `one such as day, "business day", "15 minutes", quarter or "5 steps"`),
    help: "How far apart the times are. A row may then lie anywhere in its period. Unset: as the times show.",
  },
  season: {
    ...oneOrMore(steps),
    help: "The steps in a season, or in each of two. 1 is none. Unset: by the calendar, or for plain numbers as the values show.",
  },
  timeZone: {
    ...word(isZone, "a time zone such as Europe/Berlin"),
    help: "The zone of the local clock. Unset: the times' own offsets, or UTC.",
  },
  absent: {
    ...choice("missing", "zero"),
    help: "What a time with no row means. With zero, every series runs to the last time of any. Unset: missing.",
  },
  holidays: {
    ...word(
      (text) => /^[a-z]{2}(-\w+){0,2}$/i.test(text),
      "a country's code, such as CN, or one with a region, such as US-CA",
    ),
    help: "Whose public holidays to use.",
  },
  events: {
    ...ROWS,
    help: "Your own events: a column of dates, and one of names. The names holiday and workday add to the holidays and the moved working days.",
  },
  categorical: { ...NAMES, help: DATA_OPTIONS.categorical.help },
  ignore: { ...NAMES, help: "Columns that are no covariates." },
  dateOrder: DATA_OPTIONS.dateOrder,
});

/** Those, as they are given. */
export type PanelOptions = Omit<toolkit.OptionsOf<typeof PANEL_OPTIONS>, "events" | "future"> & {
  time: string | string[];
  target: string;
};

/** The options that ask for more than a point. */
export const SPREAD_OPTIONS = table({
  level: {
    ...oneOrMore(between(1, 99.9)),
    help: "Also give the bounds that hold this percentage of the values, such as 80,95.",
  },
  quantiles: { ...oneOrMore(between(0.001, 0.999)), help: "Also give these quantiles." },
});

/** The options of `fit`. */
export const FIT_OPTIONS = table({
  horizon: { ...steps, help: "How many steps to forecast." },
  metric: {
    ...choice("mase", "mae", "smape", "owa", "mape", "rmse", "rmsse", "wrmsse"),
    help: "What the forecast should be good at. It decides the loss and the blend. Unset: mase.",
  },
  ...SPREAD_OPTIONS,
  hierarchy: {
    ...GROUPINGS,
    help: "Also forecast the total, and the sums by each of these lists of id or static columns, so that all add up.",
  },
  reconcile: { ...choice("mint", "bottomUp"), help: "How a hierarchy is made to add up. Unset: mint." },
  negative: {
    ...choice("auto", "allow"),
    help: "With allow, a series that has never been negative may be forecast to be. Unset: auto.",
  },
  seed: TRAIN_OPTIONS.seed,
  threads: RUN_OPTIONS.threads,
  backend: RUN_OPTIONS.backend,
  signal: RUN_OPTIONS.signal,
});

/** Those, as they are given. */
export type FitOptions = toolkit.OptionsOf<typeof FIT_OPTIONS> & { horizon: number };

/** What a backtest adds to those. */
export const BACKTEST_OPTIONS = table({
  windows: { ...whole(1, 10_000), help: "How many origins to forecast from. Unset: 3." },
  step: { ...steps, help: "Steps from one origin to the next. Unset: the horizon." },
  gap: { ...whole(0, 100_000), help: "Steps after each origin that are neither seen nor scored. Unset: 0." },
  history: {
    ...whole(1, 2 ** 31 - 1),
    help: "A sliding window: the most steps before an origin that are seen. Unset: all.",
  },
  refit: {
    ...whole(0, 10_000),
    help: "Fit again at every so many origins. With 0, the first fit is only given the later values. Unset: 1.",
  },
  align: {
    ...choice("series", "time"),
    help: "Whether origins are counted back from each series' own end, or from the last time of any. Unset: series.",
  },
  price: { ...column, help: "A covariate by which the target is multiplied for the weights of wrmsse." },
});

/** All of a backtest's options, as they are given. */
export type BacktestOptions = FitOptions & toolkit.OptionsOf<typeof BACKTEST_OPTIONS>;
