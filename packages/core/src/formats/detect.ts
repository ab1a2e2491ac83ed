import { BoostwoodError } from "../error.ts";
import { isLibsvm } from "./libsvm-reader.ts";

/** A kind of file that can be read. */
export type Format = "csv" | "tsv" | "libsvm" | "jsonl" | "parquet" | "arrow";

const UNPACK = "Unpack it first, or pipe it to standard input (-). Only gzip is read as it is.";

/** How other kinds of file begin, and what to do with them. */
const OTHERS: [string, string][] = [
  ["PK\x03\x04", "is a zip archive or a spreadsheet such as .xlsx. Unpack it, or save the sheet as CSV."],
  ["\xd0\xcf\x11\xe0", "is an Excel workbook or another Office file. Save the sheet as CSV."],
  ["\x28\xb5\x2f\xfd", `is compressed with zstd. ${UNPACK}`],
  ["\xfd7zXZ", `is compressed with xz. ${UNPACK}`],
  ["BZh91AY&SY", `is compressed with bzip2. ${UNPACK}`],
  ["FEA1\0", "is Feather of version 1. Save it again with a current library, as version 2."],
  [
    "\0boostwood rows\n",
    "is a prepared data set. Give it by itself to train, cv, inspect or Dataset.fromFile.",
  ],
  ["SQLite format 3\0", "is an SQLite database. Export the table as CSV, or pass its rows as a stream."],
];

const ENDINGS: [RegExp, Format][] = [
  [/\.(jsonl|ndjson)(\.gz)?$/i, "jsonl"],
  [/\.(parquet|pq)(\.gz)?$/i, "parquet"],
  [/\.(arrows?|feather|ipc)(\.gz)?$/i, "arrow"],
];

function magicOf(start: Uint8Array): string {
  return String.fromCharCode(...start.subarray(0, 16));
}

/** Whether Arrow data is in the file format, which has a footer, and not a stream. */
export function isArrowFile(start: Uint8Array): boolean {
  return magicOf(start).startsWith("ARROW1\0");
}

function guessFormat(file: string, start: Uint8Array, text: string): Format {
  const magic = magicOf(start);
  // A CSV file may well have a column named PAR1, but no control character after it.
  if (magic.startsWith("PAR1") && start[4] < 0x20 && !/\s/.test(magic[4])) return "parquet";
  if (isArrowFile(start) || magic.startsWith("\xff\xff\xff\xff")) return "arrow";
  const other = OTHERS.find(([begin]) => magic.startsWith(begin));
  if (other) throw new BoostwoodError(`${file} ${other[1]}`);
  if (/^\s*(\{\s*(\}|"[^\n]*"\s*:)|\[\s*(\{|\[|\]\s*$))/.test(text)) return "jsonl";
  return ENDINGS.find(([ending]) => ending.test(file))?.[1] ?? (isLibsvm(file, start) ? "libsvm" : "csv");
}

/** A file's format: the one that was `given`, or else what its first bytes or its name show. */
export function detectFormat(file: string, start: Uint8Array, given?: Format): Format {
  const text = new TextDecoder().decode(start.subarray(0, 1 << 12));
  const format = given ?? guessFormat(file, start, text);
  if (format === "jsonl" && /^\s*\[/.test(text)) {
    throw new BoostwoodError(
      `${file} holds a JSON array, not one record on each line. Convert it, as with jq -c '.[]', or parse it and pass the array to Dataset.from.`,
    );
  }
  if ((format === "jsonl" || format === "libsvm") && text.includes("\0"))
    throw new BoostwoodError(`${file} is not UTF-8 text. Convert it with a tool such as iconv.`);
  return format;
}
