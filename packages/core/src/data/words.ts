import { type DateReading, readDate } from "./dates.ts";
import type { Word } from "./raw-table.ts";

/** How the numbers of a table are spelled. */
export type Decimal = "." | ",";

/** What a word could mean. Its column decides what it does mean. */
export type Reading =
  | { kind: "blank" | "missing" | "text" }
  /** A `code` has a leading zero, or more digits than a double holds. */
  | { kind: "number" | "boolean" | "code"; value: number }
  | ({ kind: "date" } & DateReading)
  /** A number with something added, which has no one safe reading. */
  | { kind: "decorated"; cause: string };

const MISSING =
  /^(n\/?a|n\.a\.|-?nan|nat|null|nil|none|<na>|\\n|\?|-+|\.|#(n\/a|div\/0!|value!|num!|ref!|name\?|null!))$/;
const NUMBER = { ".": /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/, ",": /^[+-]?(\d+(,\d*)?|,\d+)(e[+-]?\d+)?$/ };
/** Digits in groups of three. One comma or point alone could be a decimal mark, so it needs a second sign. */
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}((['’\s]\d{3})+(\.\d+)?|(,\d{3})+(,\d{3}|\.\d+))$/,
  ",": /^[+-]?[1-9]\d{0,2}((['’\s]\d{3})+(,\d+)?|(\.\d{3})+(\.\d{3}|,\d+))$/,
};
const DECORATIONS: [RegExp, string][] = [
  [/^[+-]?\d[\d.,]*\s?%$/, "a percent sign"],
  [/^[+-]?(\p{Sc}\s?-?\d[\d.,'\s]*|\d[\d.,'\s]*\p{Sc})$/u, "a currency sign"],
  [/^[+-]?(\d*[.,]\d+|\d{1,3}([.,'\s]\d{3})+([.,]\d+)?)$/, "a thousands separator or another decimal mark"],
];

/** The name of the category that a cell stands for. */
export function levelName(cell: Word | number): string {
  return String(cell).trim().normalize("NFC");
}

/** Reads a word by the same rules whether it came from a file or from JavaScript. */
export function readWord(word: Word, decimal: "." | ","): Reading {
  const text = String(word)
    .trim()
    .toLowerCase()
    .replace(/^\u2212/, "-");
  if (text === "") return { kind: "blank" };
  if (NUMBER[decimal].test(text)) {
    const value = Number(text.replace(",", "."));
    const isCode = /^[+-]?\d+$/.test(text) && (/^0\d/.test(text) || !Number.isSafeInteger(value));
    return { kind: isCode ? "code" : "number", value };
  }
  if (text === "true" || text === "false") return { kind: "boolean", value: Number(text === "true") };
  if (/^[+-]?inf(inity)?$/.test(text))
    return { kind: "number", value: text[0] === "-" ? -Infinity : Infinity };
  if (MISSING.test(text)) return { kind: "missing" };
  if (text.length > 64 || !/\d/.test(text)) return { kind: "text" };
  if (GROUPED[decimal].test(text))
    return readWord(text.replace(new RegExp(`[^-\\d${decimal}]`, "g"), ""), decimal);
  const date = readDate(text);
  if (date) return { kind: "date", ...date };
  const cause = DECORATIONS.find(([pattern]) => pattern.test(text))?.[1];
  return cause ? { kind: "decorated", cause } : { kind: "text" };
}

/** Respells a number for a table whose numbers are spelled in another way. */
export function respell(word: Word, from: Decimal, to: Decimal): Word {
  if (from === to || typeof word !== "string" || !/^[+-]?\d*[.,]\d*(e[+-]?\d+)?$/i.test(word)) return word;
  return word.replace(/[.,]/, (mark) => (mark === "." ? "," : "."));
}
