import { checkOptions, FILE_OPTIONS, type OptionSpec, suggestOption } from "@boostwood/core";
import { type Command, Option } from "commander";

type OptionTable = Record<string, OptionSpec>;

/** The flag that stands for an option. */
export function flagName(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Rewrites a library message so that it names flags instead of options. */
export function withFlagNames(message: string): string {
  return message
    .replace(/\b[Oo]ption "(\w+)"/g, (_, name) => flagName(name))
    .replace(/"\w+"(?: to false)? \((--[\w-]+)\)/g, "$1")
    .replace(/^Give either --target, the column to predict, .*/, "Name the column to predict with --target.");
}

// What is not a number stays text, for the option's own check to refuse by name.
const number = (text: string) => (text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text));
const words = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text.split(",").map((word) => word.trim()),
];

const PARSERS = {
  number,
  numbers: (text: string) => (text.includes(",") ? words(text).map(number) : number(text)),
  word: (text: string) => text,
  words,
  pairs(text: string, earlier?: object) {
    if (!text.includes("="))
      return words(text).every((word) => number(word) !== word) ? words(text).map(number) : text;
    const pairs = words(text).map((pair) => [
      pair.slice(0, pair.lastIndexOf("=")).trim(),
      number(pair.slice(pair.lastIndexOf("=") + 1)),
    ]);
    return { ...earlier, ...Object.fromEntries(pairs) };
  },
  groups: (text: string, earlier: string[][] = []) => [
    ...earlier,
    ...text.split(";").map((group) => words(group)),
  ],
};
const PLACEHOLDERS = {
  number: "<n>",
  numbers: "<n,n>",
  word: "<name>",
  words: "<a,b>",
  pairs: "<a=n,b=n>",
  groups: "<a,b;c,d>",
  switch: "",
};

/** Gives a command a flag for each option that has one, and unless it reads no data, those for reading files. */
export function addFlags(command: Command, table: OptionTable, { readsData = true } = {}): Command {
  for (const [name, { flag, help, accepts, plain }] of Object.entries<OptionSpec>({
    ...table,
    ...(readsData && FILE_OPTIONS),
  })) {
    if (!flag) continue;
    const notes = [accepts.startsWith("one of") && accepts, plain !== undefined && `plain: ${plain}`].filter(
      Boolean,
    );
    const option = new Option(
      `${flagName(name)} ${PLACEHOLDERS[flag]}`.trim(),
      notes.length > 0 ? `${help} (${notes.join("; ")})` : help,
    );
    command.addOption(
      flag === "switch" ? option : option.argParser<unknown>(PARSERS[flag] as (text: string) => unknown),
    );
  }
  if (readsData) command.option("--no-header", FILE_OPTIONS.header.help.replace("false if the", "The"));
  // Commander suggests near spellings; this also knows other libraries' names.
  return command.configureOutput({
    outputError(message, write) {
      const unknown = /unknown option '--([^'=]+)/.exec(message)?.[1];
      const meant = unknown && suggestOption(unknown, table);
      write(
        meant && table[meant].flag
          ? `error: unknown option '--${unknown}'. Did you mean ${flagName(meant)}?\n`
          : message,
      );
    },
  });
}

/** The parsed flags that belong to these tables, checked. */
export function pick<Options extends object>(flags: object, ...tables: OptionTable[]): Options {
  const table: OptionTable = Object.assign({}, ...tables);
  return checkOptions(
    Object.fromEntries(Object.entries(flags).filter(([name]) => name in table)),
    table,
  ) as Options;
}
