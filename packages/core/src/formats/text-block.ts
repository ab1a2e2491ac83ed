const [MINUS, POINT, ZERO] = [..."-.0"].map((mark) => mark.charCodeAt(0));
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Whole lines of text, which are scanned as bytes. */
export class TextBlock {
  readonly bytes: Uint8Array;
  #characters?: string;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Some bytes as text. */
  text(begin: number, end: number): string {
    return utf8.decode(this.bytes.subarray(begin, end));
  }

  /** Some bytes, each as one character. This is quick, and right for ASCII, but the result holds on to the block. */
  characters(begin: number, end: number): string {
    if (this.#characters === undefined) {
      const text = utf8.decode(this.bytes);
      const isAscii = text.length === this.bytes.length && !text.includes("\ufffd");
      this.#characters = isAscii ? text : new TextDecoder("utf-16le").decode(new Uint16Array(this.bytes));
    }
    return this.#characters.slice(begin, end);
  }

  /** A decimal whose digits make an exact double, so that one division rounds it correctly. NaN for anything else. */
  plainNumber(begin: number, end: number): number {
    const { bytes } = this;
    const negative = bytes[begin] === MINUS;
    const first = negative ? begin + 1 : begin;
    let whole = 0;
    let point = -1;
    for (let at = first; at < end; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >= 0 && digit <= 9) whole = 10 * whole + digit;
      else if (bytes[at] === POINT && point < 0) point = at;
      else return NaN;
    }
    const places = point < 0 ? 0 : end - point - 1;
    if (end - first <= (point < 0 ? 0 : 1) || whole > Number.MAX_SAFE_INTEGER || places > 22) return NaN;
    return (negative ? -whole : whole) / POWERS_OF_TEN[places];
  }
}
