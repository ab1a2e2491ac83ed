import { CSV_OPTIONS } from "./csv-table.ts";
import { choice, type OptionSpec } from "./spec.ts";

/** The options for reading a file. */
export const FILE_OPTIONS = {
  format: {
    ...choice("csv", "libsvm"),
    help: "The kind of file. Unset: LibSVM if its lines look like that, else CSV.",
  },
  ...CSV_OPTIONS,
} satisfies Record<string, OptionSpec>;
