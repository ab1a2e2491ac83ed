import * as v from "valibot";
import type { OptionSpec } from "./spec.ts";

/** The options that settle how a text file is read. */
export const CSV_OPTIONS = {
  header: {
    schema: v.boolean(),
    accepts: "true or false",
    help: "false if the file has no row of names. Its columns are then called 0, 1, 2 and so on.",
  },
} satisfies Record<string, OptionSpec>;
