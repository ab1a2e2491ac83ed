import * as v from "valibot";
import { choice, type OptionSpec, whole } from "./spec.ts";

/** The separators that have names, in the order in which they are preferred. */
export const SEPARATORS = { tab: "\t", semicolon: ";", bar: "|", comma: ",", aligned: "  ", spaces: " " };

/** The most columns in a file. */
export const MAX_COLUMNS = 100_000;

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

/** The options that settle how a text file is read. */
export const CSV_OPTIONS = {
  header: {
    schema: v.boolean(),
    accepts: "true or false",
    help: "false if the file has no row of names. Its columns are then called 0, 1, 2 and so on.",
  },
  separator: {
    schema: v.pipe(
      v.string(),
      v.check((text) => Object.hasOwn(SEPARATORS, text) || /^(?![\da-z."+\-\n\r\0])\p{ASCII}$/iu.test(text)),
    ),
    accepts: `a punctuation mark, or one of ${Object.keys(SEPARATORS).join(", ")}`,
    flag: "word",
    help: "What stands between values: a mark, tab, spaces, or aligned for two spaces or more. Unset: found from the first rows.",
    elsewhere: ["sep", "delimiter"],
  },
  decimal: {
    schema: v.picklist([".", ",", "point", "comma"]),
    accepts: `one of point, comma, "." or ","`,
    flag: "word",
    help: "The decimal mark. The other one then separates thousands. Unset: found from the first rows.",
  },
  dateOrder: {
    ...choice("day-first", "month-first"),
    help: "How to read a date such as 3/4/2024. Unset: as the column's other dates show.",
    elsewhere: ["dayfirst"],
  },
  encoding: {
    schema: v.pipe(v.string(), v.check(isEncoding)),
    accepts: "the name of an encoding, such as windows-1252, utf-16le or shift_jis",
    flag: "word",
    help: "The file's encoding, such as windows-1252 or utf-16le. Unset: UTF-8.",
  },
  missing: {
    schema: v.array(v.union([v.string(), v.number()])),
    accepts: "a list of words or numbers",
    flag: "words",
    help: "Further words or numbers that stand for no value, in every column of a file.",
    elsewhere: ["na_values"],
  },
  skipRows: {
    ...whole(0, 1e9),
    help: "How many lines stand above the table. Unset: titles are found from the first rows.",
  },
  headerRows: {
    ...whole(1, 100),
    help: "How many rows the header takes: the names, then others such as units, which are left out.",
  },
  skipFooter: {
    ...whole(0, 1000),
    help: "How many lines at the end, such as totals and notes, are not data. Empty ones do not count.",
  },
  fields: {
    ...whole(1, MAX_COLUMNS),
    help: "How many columns a file with no header has. Unset: up to the last that its first rows fill.",
  },
} satisfies Record<string, OptionSpec>;
