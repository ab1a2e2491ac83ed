/** A file's punctuation, as byte values. Lines end with LF, CRLF or CR, in any mixture. */
export interface CsvDialect {
  /** A space stands for a tab or any run of at least `gap` spaces. */
  separator: number;
  /** 1, or 2 where cells may hold single spaces. */
  gap: number;
  decimal: number;
}

/** How parsing ended. */
export const CSV_STATUS = { done: 0, openQuote: 1, strayQuote: 2, wrongWidth: 3, full: 4 } as const;

const [TAB, LINE_FEED, RETURN, SPACE, QUOTE] = [...'\t\n\r "'].map((mark) => mark.charCodeAt(0));

const endsLine = (code: number) => code === LINE_FEED || code === RETURN;
const isSpace = (code: number) => code === SPACE || code === TAB || endsLine(code);

function trimmed(text: string, from: number, to: number): string {
  let begin = from;
  let end = to;
  while (begin < end && isSpace(text.charCodeAt(begin))) begin++;
  while (begin < end && isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(begin, end);
}

/** Splits text that ends with a newline into records of trimmed cells. */
export class RecordReader {
  readonly #text: string;
  readonly #separator: number;
  readonly #gap: number;
  #at = 0;
  /** The lines read so far. */
  lines = 0;
  /** The first fault in the latest record. */
  status: number = CSV_STATUS.done;

  constructor(text: string, { separator, gap }: Omit<CsvDialect, "decimal">) {
    this.#text = text;
    this.#separator = separator;
    this.#gap = gap;
  }

  /** Whether every record has been read. */
  get done(): boolean {
    return this.#at >= this.#text.length;
  }

  /** The next record. One of more than `most` cells is left unfinished. */
  next(most = Infinity): string[] {
    const text = this.#text;
    const cells: string[] = [];
    this.status = CSV_STATUS.done;
    while (cells.length <= most) {
      this.#skipBlanks();
      cells.push(text.charCodeAt(this.#at) === QUOTE ? this.#quoted() : this.#bare());
      if (this.#separator === SPACE) this.#skipBlanks();
      if (endsLine(text.charCodeAt(this.#at))) break;
      if (this.#separator !== SPACE) this.#at++;
    }
    this.#at += text.startsWith("\r\n", this.#at) ? 2 : 1;
    this.lines++;
    return cells;
  }

  #skipBlanks(): void {
    for (; ; this.#at++) {
      const code = this.#text.charCodeAt(this.#at);
      if (code !== SPACE && (code !== TAB || this.#separator === TAB)) return;
    }
  }

  #endsCell(at: number): boolean {
    const code = this.#text.charCodeAt(at);
    if (this.#separator !== SPACE) return code === this.#separator || endsLine(code);
    return isSpace(code) && (code !== SPACE || this.#gap === 1 || isSpace(this.#text.charCodeAt(at + 1)));
  }

  #bare(): string {
    const begin = this.#at;
    let end = begin;
    while (!this.#endsCell(end)) end++;
    this.#at = end;
    return trimmed(this.#text, begin, end);
  }

  #quoted(): string {
    const text = this.#text;
    let end = text.indexOf('"', this.#at + 1);
    while (end >= 0 && text.charCodeAt(end + 1) === QUOTE) end = text.indexOf('"', end + 2);
    if (end < 0) {
      this.status ||= CSV_STATUS.openQuote;
      this.#at = text.length - 1;
      return "";
    }
    const cell = text.slice(this.#at + 1, end).replaceAll('""', '"');
    this.lines += cell.match(/\r\n?|\n/g)?.length ?? 0;
    this.#at = end + 1;
    if (this.#separator !== SPACE) this.#skipBlanks();
    if (!this.#endsCell(this.#at) && !isSpace(text.charCodeAt(this.#at))) {
      this.status ||= CSV_STATUS.strayQuote;
      this.#bare();
    }
    return trimmed(cell, 0, cell.length);
  }
}
