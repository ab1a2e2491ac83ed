import { type DateReading, readDate, readIsoDate } from "./dates.ts";
import type { Word } from "./raw-table.ts";

/**
 * How the numbers of a table are spelled: the decimal mark and, if that is certain, the other mark, which then
 * separates thousands even in a lone `1,234`.
 */
export type Decimal = "." | "," | ".," | ",.";

/** What a word could mean. Its column decides what it does mean. */
export type Reading =
  | { kind: "blank" | "missing" }
  /** A `measure` is a number with a unit or a mark, such as `12 kg` or `~12`. */
  | { kind: "text"; measure?: boolean }
  /** A `code` has a leading zero, or more digits than a double holds. A `unit` is `%` or a currency. */
  | { kind: "number" | "boolean" | "code"; value: number; unit?: string }
  | DateReading
  /** A number whose marks have no one safe reading. */
  | { kind: "unclear" };

const TEXT: Reading = { kind: "text" };
const MISSING_WORDS =
  "na n/a n.a. n.a n/d nan -nan nat null nil none <na> (null) undefined \\n ? . - -- --- – — − 1.#qnan -1.#ind #na";
const SPREADSHEET_ERRORS =
  "#n/a #div/0! #value! #num! #ref! #name? #null! #spill! #calc! #error! #nv #wert! #zahl! #bezug! #valeur! #n/d";
const KNOWN = new Map<string, Reading>([
  ["", { kind: "blank" }],
  ["true", { kind: "boolean", value: 1 }],
  ["false", { kind: "boolean", value: 0 }],
  ...["inf", "infinity", "∞"].flatMap((word) =>
    ["", "+", "-"].map((sign): [string, Reading] => [
      sign + word,
      { kind: "number", value: sign === "-" ? -Infinity : Infinity },
    ]),
  ),
  ...`${MISSING_WORDS} ${SPREADSHEET_ERRORS}`
    .split(" ")
    .map((word): [string, Reading] => [word, { kind: "missing" }]),
]);
const LONGEST_KNOWN = 9;
/** Longer text is a plain number or nothing. */
const LONGEST_SPELLING = 80;

const POINT_NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/;
const COMMA_NUMBER = /^[+-]?(?:\d+(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/;
/** Digits in groups of three, or of two in the Indian way. */
const POINT_GROUPS = /^[1-9]\d{0,2}(?:(?:['’\s]\d{3})+|(?:,\d{3})+|(?:,\d\d)+,\d{3})(?:\.\d+)?$/;
const COMMA_GROUPS = /^[1-9]\d{0,2}(?:(?:['’\s]\d{3})+|(?:\.\d{3})+)(?:,\d+)?$/;
/** One comma or point alone could be a decimal mark. */
const LONE_MARK = /^\d+[.,]\d{3}$/;

const CURRENCY = String.raw`(?:us|[acr]|nz|hk)?\p{Sc}`;
const CURRENCY_NAME = String.raw`usd|eur|gbp|chf|jpy|cny|inr|cad|aud|kr\.?|zł|kč`;
const DIGITS = String.raw`[.,]?\d(?:[\d.,'’\s]*\d)?(?:e[+-]?\d+)?`;
const AMOUNT = new RegExp(
  String.raw`^([-+(]?)(${CURRENCY}\s*|(?:${CURRENCY_NAME})\s+)?([-+(]?)(${DIGITS})([-)]?)(\s*(?:%|${CURRENCY})|\s(?:${CURRENCY_NAME}))?(\)?)$`,
  "u",
);
/** The usual starts of identifiers, which nothing else has. It spares a column of them every other test. */
const IDENTIFIER = /^(?:[a-z]+[-_]?\d\w{4}|[a-z]+_|[\da-f]{8}-[\da-f]{4}-)/i;
/** One letter straight after a whole number makes a seat or a grade, and a word before one makes a name. */
const MEASURE =
  /^(?:[-+]?\d+(?:(?:[.,]\d+)+\s?|\s|(?=[a-z°µ]{2}))[a-z°µ][a-z/²³]{0,7}|(?:['<>~≈]\s?|[a-z]{1,2}\.?\s(?=\d+[.,]))-?\d[\d.,]*)$/;

/** The name of the category that a cell stands for. A no-break space is a space. */
export function levelName(cell: Word | number): string {
  const name = String(cell).trim();
  return /[^ -~]/.test(name) ? name.normalize("NFC").replace(/[\u00a0\u202f]/g, " ") : name;
}

/** A copy of some text to keep. A piece that was cut from a block's text would hold on to all of that. */
export function ownText(text: string): string {
  return text.length < 13 ? text : JSON.parse(JSON.stringify(text));
}

function readPlain(text: string): Reading {
  const value = Number(text);
  const isCode = (/^0\d/.test(text) || !Number.isSafeInteger(value)) && /^[+-]?\d+$/.test(text);
  return { kind: isCode ? "code" : "number", value };
}

/** Unsigned digits as JavaScript spells them, if they are a number under this mark. */
function plainDigits(digits: string, decimal: Decimal): string | undefined {
  const point = decimal[0] === ".";
  if ((point ? POINT_NUMBER : COMMA_NUMBER).test(digits)) return digits.replace(",", ".");
  if (!(point ? POINT_GROUPS : COMMA_GROUPS).test(digits)) return undefined;
  if (decimal.length === 1 && LONE_MARK.test(digits)) return undefined;
  return digits.replace(point ? /[^\d.]/g : /[^\d,]/g, "").replace(",", ".");
}

/** Reads a number with digits in groups, a percent or currency sign, or the minus of an account. */
function readAmount(text: string, decimal: Decimal): Reading | undefined {
  const match = AMOUNT.exec(text);
  if (!match) return undefined;
  const [, outer, before, inner, digits, closing, after, last] = match;
  const signs = `${outer}${inner}0${closing}${last}`;
  if ((before && after) || !["0", "+0", "-0", "0-", "(0)"].includes(signs)) return undefined;
  const plain = plainDigits(digits, decimal);
  if (plain === undefined)
    return plainDigits(digits, ".,") || plainDigits(digits, ",.") ? { kind: "unclear" } : undefined;
  const sign = signs === "0" || signs === "+0" ? "" : "-";
  const unit = (before ?? after)?.trim();
  if (!unit) return readPlain(sign + plain);
  // Moving the exponent rounds once, so 12.3% is the very double that 0.123 is.
  const [mantissa, exponent = 0] = plain.split("e");
  const value = Number(unit === "%" ? `${sign}${mantissa}e${Number(exponent) - 2}` : sign + plain);
  return { kind: "number", value, unit };
}

/** Reads a word by the same rules whether it came from a file or from JavaScript. */
export function readWord(word: Word, decimal: Decimal): Reading {
  const given = typeof word === "string" ? word : String(word);
  const timestamp = readIsoDate(given);
  if (timestamp) return timestamp;
  if (IDENTIFIER.test(given)) return TEXT;
  let text = given.trim().toLowerCase();
  if (text.length > 1 && (text[0] === "−" || text[0] === "–")) text = `-${text.slice(1)}`;
  if ((decimal[0] === "." ? POINT_NUMBER : COMMA_NUMBER).test(text)) return readPlain(text.replace(",", "."));
  const known = text.length <= LONGEST_KNOWN && KNOWN.get(text);
  if (known) return known;
  if (text.length > LONGEST_SPELLING) return TEXT;
  if (/[０-９]/.test(text)) return readWord(text.normalize("NFKC"), decimal);
  // A spreadsheet fills a cell that is too narrow with hashes.
  if (!/\d/.test(text)) return /^(?:-+|#{3,})$/.test(text) ? { kind: "missing" } : TEXT;
  return (
    readAmount(text, decimal) ??
    readDate(text) ??
    (MEASURE.test(text) ? { kind: "text", measure: true } : TEXT)
  );
}

/** Respells a number for a table whose numbers are spelled in another way. */
export function respell(word: Word, from: Decimal, to: Decimal): Word {
  if (from === to || typeof word !== "string" || !/[.,]/.test(word)) return word;
  const reading = readWord(word, from);
  if (reading.kind !== "unclear" && !("value" in reading)) return word;
  const swap = (mark: string) => (mark === "." ? "," : ".");
  const swapped = from[0] === to[0] ? word : word.replace(/[.,](?=\p{Nd})|(?<=\p{Nd})[.,]/gu, swap);
  const isLost = reading.kind !== "unclear" && !("value" in readWord(swapped, to));
  return isLost ? swapped.replaceAll(swap(to[0]), "") : swapped;
}
