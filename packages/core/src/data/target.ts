import { BoostwoodError, quote, quoteList } from "../error.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import { ColumnReader, readNumbers } from "./column-reader.ts";
import { describeWord, inferType } from "./column-type.ts";
import { LevelIndex } from "./level-index.ts";
import { cellAt, type RawColumn, type RowSource } from "./raw-table.ts";
import { countCells, type Label } from "./schema.ts";
import { levelName, readWord } from "./words.ts";

/** The most classes of a classifier. Each round grows a tree for every one. */
const MAX_CLASSES = 1000;

const FEW_VALUES = 30;

/** Larger targets could overflow when squared and summed. */
const MAX_TARGET = 1e100;

/** Float32 values stay float32: a fit holds its targets throughout. */
function copyNumbers(source: RowSource, column: RawColumn): FloatArray {
  const { numbers, offset, stride, borrowed } = column;
  return borrowed && stride === 1 ? numbers.slice(offset, offset + source.rows) : readNumbers(source, column);
}

function findCaseVariant(names: string[]): string | undefined {
  const lowered = names.map((name) => name.toLowerCase());
  return names.find((_, at) => lowered.indexOf(lowered[at]) < at);
}

/** The targets that an objective or a metric can take. */
export interface Domain {
  /** Who asks, such as `Objective "gamma"`. */
  owner: string;
  words: string;
  holds(target: number): boolean;
}

/** The column to predict, checked to have a value in every row. */
export class Target {
  readonly #source: RowSource;
  readonly #column: RawColumn;
  readonly #categorical: boolean;
  /** The values, unless they are text. */
  readonly #numbers?: FloatArray;

  constructor(source: RowSource, column: RawColumn, categorical: boolean) {
    this.#source = source;
    this.#categorical = categorical;
    this.#column = column;
    const type = categorical ? "category" : inferType(source, column).type;
    if (type === "date")
      throw new BoostwoodError(
        `The target ${quote(column.name)} holds dates. Predict a number, such as days from a start.`,
      );
    this.#requireValues(type === "number");
    if (type === "number") this.#numbers = copyNumbers(source, column);
    // The values are kept once, in a copy that the caller cannot change.
    if (column.borrowed)
      this.#column = {
        ...column,
        numbers: this.#numbers ?? copyNumbers(source, column),
        offset: 0,
        stride: 1,
      };
  }

  /** Whether the values are classes when no objective says what they are. */
  get isClasses(): boolean {
    if (
      !this.#numbers ||
      this.#column.words.some((word) => readWord(word, this.#source.decimal).kind === "boolean")
    )
      return true;
    const [first] = this.#numbers;
    const second = this.#numbers.find((value) => value !== first);
    return second !== undefined && this.#numbers.every((value) => value === first || value === second);
  }

  /** Whether every value is 0 or 1, or true or false. Several such targets are labels. */
  get isFlags(): boolean {
    if (this.#numbers) return this.#numbers.every((value) => value === 0 || value === 1);
    return this.#refuse(0, "Each of several targets must be numbers, or true and false.");
  }

  /** The number of distinct values, if they are a few whole numbers. */
  countWholeValues(): number | undefined {
    const seen = new Set<number>();
    const few = this.#numbers?.every(
      (value) => Number.isInteger(value) && seen.add(value).size <= FEW_VALUES,
    );
    return few ? seen.size : undefined;
  }

  /** The values, for regression. Each must lie in all of `domains`. */
  numbers(domains: Domain[]): FloatArray {
    const numbers = this.#numbers ?? readNumbers(this.#source, this.#column);
    for (let row = 0; row < numbers.length; row++) {
      if (!(Math.abs(numbers[row]) <= MAX_TARGET))
        this.#refuse(row, `Targets must be numbers within ±${MAX_TARGET}.`);
    }
    for (const { owner, words, holds } of domains) {
      const row = numbers.findIndex((target) => !holds(target));
      if (row >= 0) this.#refuse(row, `${owner} needs targets ${words}.`);
    }
    return numbers;
  }

  /** The classes, sorted, and with two of them the place of the one that is positive unless `chosen` is. */
  classes(chosen?: Label): { classes: Label[]; positive?: number } {
    const { decimal, rows } = this.#source;
    const found = new Map<string, { label: Label; value: number; rows: number }>();
    for (const [cell, count] of countCells(this.#column, rows, MAX_CLASSES)) {
      const reading =
        typeof cell === "number" ? { kind: "number", value: cell + 0 } : readWord(cell, decimal);
      const value = "value" in reading ? reading.value : NaN;
      const key = this.#numbers ? String(value) : levelName(cell);
      const label = typeof cell === "string" ? cell.trim() : cell;
      found.set(key, {
        label: found.get(key)?.label ?? label,
        value,
        rows: (found.get(key)?.rows ?? 0) + count,
      });
    }
    const name = quote(this.#column.name);
    if (found.size > MAX_CLASSES)
      throw new BoostwoodError(
        `The target ${name} has more than ${MAX_CLASSES} classes. Is it the right column?`,
      );
    const variant = this.#categorical ? undefined : findCaseVariant([...found.keys()]);
    if (variant !== undefined) {
      throw new BoostwoodError(
        `The target ${name} holds ${quote(variant)} in more than one letter case. Use one or, if they are different classes, list the target under "categorical" (--categorical).`,
      );
    }
    const ordered = [...found.values()].every(({ value }) => !Number.isNaN(value));
    const sorted = [...found]
      .sort(([a, first], [b, second]) => (ordered && first.value - second.value) || (a < b ? -1 : 1))
      .map(([, entry]) => entry);
    const classes = sorted.map(({ label }) => label);
    if (classes.length < 2)
      throw new BoostwoodError(
        `The target ${name} has only the class ${quote(classes[0])}. Classification needs two.`,
      );
    if (classes.length > 2 && chosen === undefined) return { classes };
    const positive =
      chosen === undefined
        ? Number(ordered || sorted[1].rows <= sorted[0].rows)
        : LevelIndex.of(classes).find(chosen);
    if (classes.length > 2 || Number.isNaN(positive)) {
      throw new BoostwoodError(
        `Option "positive" must be one of exactly two classes. It is ${quote(chosen)}, and the target ${name} has ${quoteList(classes)}.`,
      );
    }
    return { classes, positive };
  }

  /** Each row's place among `classes`. The result may be shared, and must not be changed. */
  places(classes: readonly Label[]): FloatArray {
    const isPlace = (value: number) => classes[value | 0] === value && value === (value | 0);
    if (this.#numbers?.every(isPlace)) return this.#numbers;
    const places = ColumnReader.ofLevels(this.#source, this.#column, classes).read(
      0,
      new Float64Array(this.#source.rows),
    );
    for (let row = 0; row < places.length; row++) {
      if (Number.isNaN(places[row])) this.#refuse(row, `The classes in training were ${quoteList(classes)}.`);
    }
    return places;
  }

  #requireValues(numeric: boolean): void {
    const column = this.#column;
    column.words.forEach((word, index) => {
      const reading = readWord(word, this.#source.decimal);
      // "None" is an everyday name for a class.
      const isClass = !numeric && (this.#categorical || /^\s*none\s*$/i.test(String(word)));
      const absent = reading.kind === "blank" || (reading.kind === "missing" && !isClass);
      if (!absent && !(numeric && reading.kind === "number" && !Number.isFinite(reading.value))) return;
      const advice = numeric
        ? ""
        : ` If that is a class, list the target under "categorical" (--categorical).`;
      throw new BoostwoodError(
        `${describeWord(this.#source, column, index)}, but the target needs a finite value in every row.${advice}`,
      );
    });
    const { numbers, offset, stride, ids } = column;
    for (let row = 0; row < this.#source.rows; row++) {
      if (!Number.isFinite(numbers[offset + row * stride]) && !ids?.[row])
        this.#refuse(row, "Every row needs a finite value: fill it in or remove the row.");
    }
  }

  #refuse(row: number, advice: string): never {
    const cell = cellAt(this.#column, row);
    const found = Number.isNaN(cell) ? "missing" : quote(cell);
    throw new BoostwoodError(
      `The target ${quote(this.#column.name)} is ${found} at ${this.#source.place(row)}. ${advice}`,
    );
  }
}
