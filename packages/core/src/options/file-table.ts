import { CSV_OPTIONS } from "./csv-table.ts";
import { choice, type OptionSpec } from "./spec.ts";

/** The options for reading a file. */
export const FILE_OPTIONS = {
  format: {
    ...choice("csv", "tsv", "libsvm", "jsonl", "parquet", "arrow"),
    help: "The kind of file. Unset: what its first bytes or its name show.",
  },
  ...CSV_OPTIONS,
} satisfies Record<string, OptionSpec>;
