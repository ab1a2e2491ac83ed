import { isSmallCode, type Label, SMALL_CODES } from "./schema.ts";
import { type Decimal, levelName, readWord } from "./words.ts";

/** Finds a cell among levels: by its text, or else by its value (1, "1.0") or in another letter case. */
export class LevelIndex {
  static readonly #cache = new WeakMap<readonly Label[], LevelIndex>();
  readonly #byName = new Map<string, number>();
  /** NaN where several levels differ only in case. */
  readonly #byLowerCase = new Map<string, number>();
  readonly #byValue = new Map<number, number>();
  #byCode?: Float64Array;

  /** The index of a list that will not change. */
  static of(levels: readonly Label[]): LevelIndex {
    const index = LevelIndex.#cache.get(levels) ?? new LevelIndex(levels);
    LevelIndex.#cache.set(levels, index);
    return index;
  }

  private constructor(levels: readonly Label[]) {
    levels.forEach((level, position) => {
      const name = levelName(level);
      // Imported levels may differ only in their spacing, so each is also found as it is spelled.
      if (!this.#byName.has(name)) this.#byName.set(name, position);
      this.#byName.set(String(level), position);
      this.#byLowerCase.set(name.toLowerCase(), this.#byLowerCase.has(name.toLowerCase()) ? NaN : position);
      const value = LevelIndex.#valueOf(level, ".");
      // The plain spelling of a number wins over any other.
      if (value !== undefined && (!this.#byValue.has(value) || String(value) === level))
        this.#byValue.set(value, position);
    });
  }

  /** The cell's place among the levels, or NaN. */
  find(cell: Label, decimal: Decimal = "."): number {
    if (typeof cell === "number")
      return this.#byValue.get(cell) ?? (Number.isNaN(cell) ? NaN : (this.#byName.get(String(cell)) ?? NaN));
    const exact = this.#byName.get(String(cell));
    if (exact !== undefined) return exact;
    const name = levelName(cell);
    return (
      this.#byName.get(name) ??
      this.#byValue.get(LevelIndex.#valueOf(cell, decimal) ?? NaN) ??
      this.#byLowerCase.get(name.toLowerCase()) ??
      NaN
    );
  }

  /** Replaces each number by its place among the levels, or NaN. */
  findNumbers(values: Float64Array): void {
    this.#byCode ??= new Float64Array(SMALL_CODES).map((_, code) => this.find(code));
    const byCode = this.#byCode;
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (isSmallCode(value)) values[at] = byCode[value | 0];
      else if (!Number.isNaN(value)) values[at] = this.find(value);
    }
  }

  static #valueOf(cell: Label, decimal: Decimal): number | undefined {
    if (typeof cell === "number") return cell;
    const reading = readWord(cell, decimal);
    // As levels, $5 and €5 are not the same.
    const isPlain = reading.kind === "number" && (reading.unit ?? "%") === "%";
    return isPlain || reading.kind === "boolean" ? reading.value : undefined;
  }
}
