const BITS = 13;
/** Counting stops here, which is past any count that a column's type depends on. */
const MOST = 1024;

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** Counts distinct values closely, up to a limit, in one kilobyte. Their order makes no difference. */
export class DistinctCount {
  #seen?: Int32Array;
  count = 0;

  /** Whether further values change nothing. */
  get full(): boolean {
    return this.count === MOST;
  }

  addNumber(value: number): void {
    double[0] = value + 0;
    this.#add(Math.imul(halves[0], 0x85ebca6b) ^ halves[1] ^ (halves[1] >>> 15));
  }

  addText(text: string): void {
    if (this.full) return;
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    this.#add(hash);
  }

  #add(hash: number): void {
    this.#seen ??= new Int32Array(1 << (BITS - 5));
    const bit = Math.imul(hash, 0x9e3779b1) >>> (32 - BITS);
    if ((this.#seen[bit >>> 5] & (1 << bit)) !== 0 || this.full) return;
    this.#seen[bit >>> 5] |= 1 << bit;
    this.count++;
  }
}
