import { BoostwoodError, quote, quoteList } from "../error.ts";
import type { Steps } from "../kernels/engine.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import { findRow, type Values, valueAt } from "../storage/values.ts";
import { ColumnReader, readNumbers } from "./column-reader.ts";
import { describeWord } from "./column-type.ts";
import { LevelIndex } from "./level-index.ts";
import { cellOf, type LongColumn, type Piece, typeOf, wholeColumn } from "./long-column.ts";
import { countCells, type Label, type Schema } from "./schema.ts";
import { levelName, readWord } from "./words.ts";

/** The most classes of a classifier. Each round grows a tree for every one. */
const MAX_CLASSES = 1000;

const FEW_VALUES = 30;

/** Larger targets could overflow when squared and summed. */
const MAX_TARGET = 1e100;

/** Float32 values stay float32: a fit holds its targets throughout. */
function copyNumbers({ source, column }: Piece): FloatArray {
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

/** The classes of an earlier model. */
type Known = Pick<Schema, "classes" | "positive">;

/** Whether some classes are text, even if it spells numbers. */
export function hasTextClasses({ classes }: Known = {}): boolean {
  return classes?.some((label) => typeof label === "string") ?? false;
}

/** The column to predict, checked to have a value in every row. */
export class Target {
  readonly #long: LongColumn;
  readonly #categorical: boolean;
  readonly #known: Known;
  /** The values, unless they are text. */
  readonly #numbers?: Values<FloatArray>;
  #hasBooleans = false;
  /** The last answers of `classes` and `places`, which every fit asks for again. */
  #found?: Map<string, { label: Label; value: number; rows: number }>;
  #placed?: { classes: readonly Label[]; places: Values<FloatArray> };

  /** Checks a column. If it is `declared` categorical, its values are classes whatever they look like. */
  static *of(long: LongColumn, declared: boolean, known: Known = {}): Steps<Target> {
    const categorical = declared || hasTextClasses(known);
    const type = categorical ? "category" : (yield* typeOf(long)).type;
    if (type === "date")
      throw new BoostwoodError(
        `The target ${quote(long.name)} holds dates. Predict a number, such as days from a start.`,
      );
    return new Target(long, categorical, type === "number", known);
  }

  private constructor(long: LongColumn, categorical: boolean, numeric: boolean, known: Known) {
    this.#known = known;
    this.#long = long;
    this.#categorical = categorical;
    for (const piece of long.pieces()) this.#requireValues(piece, numeric);
    if (numeric) this.#numbers = long.gather(copyNumbers);
    // The values are kept once, in a copy that the caller cannot change.
    const [first] = long.pieces();
    if (first.column.borrowed) {
      const numbers = (this.#numbers ?? copyNumbers(first)) as FloatArray;
      this.#long = wholeColumn(first.source, { ...first.column, numbers, offset: 0, stride: 1 });
    }
  }

  /** Whether the values are classes when no objective says what they are. */
  get isClasses(): boolean {
    const numbers = this.#numbers;
    if (!numbers || this.#hasBooleans) return true;
    const first = valueAt(numbers, 0);
    const other = findRow(numbers, (value) => value !== first);
    const second = valueAt(numbers, Math.max(0, other));
    return other >= 0 && findRow(numbers, (value) => value !== first && value !== second) < 0;
  }

  /** Whether every value is 0 or 1, or true or false. Several such targets are labels. */
  get isFlags(): boolean {
    if (this.#numbers) return findRow(this.#numbers, (value) => value !== 0 && value !== 1) < 0;
    return this.#refuse(0, "Each of several targets must be numbers, or true and false.");
  }

  /** The number of distinct values, if they are a few whole numbers. */
  countWholeValues(): number | undefined {
    const seen = new Set<number>();
    const isOdd = (value: number) => !Number.isInteger(value) || seen.add(value).size > FEW_VALUES;
    return this.#numbers && findRow(this.#numbers, isOdd) < 0 ? seen.size : undefined;
  }

  /** The values, for regression. Each must lie in all of `domains`. */
  numbers(domains: Domain[]): Values<FloatArray> {
    const numbers = this.#numbers ?? this.#long.gather(copyNumbers);
    const huge = findRow(numbers, (target) => !(Math.abs(target) <= MAX_TARGET));
    if (huge >= 0) this.#refuse(huge, `Targets must be numbers within ±${MAX_TARGET}.`);
    for (const { owner, words, holds } of domains) {
      const row = findRow(numbers, (target) => !holds(target));
      if (row >= 0) this.#refuse(row, `${owner} needs targets ${words}.`);
    }
    return numbers;
  }

  /** The classes and, of two, the place of the positive one unless that is `chosen`. An earlier model's come first. */
  classes(chosen?: Label): { classes: Label[]; positive?: number } {
    const { classes: known, positive: knownPositive } = this.#known;
    if (known) this.places(known, ` To add a class, train without option "like".`);
    const found = known ? { classes: known.slice(), positive: knownPositive } : this.#findClasses();
    if (chosen === undefined) return found;
    const { classes } = found;
    const positive = LevelIndex.of(classes).find(chosen);
    if (classes.length > 2 || Number.isNaN(positive)) {
      throw new BoostwoodError(
        `Option "positive" must be one of exactly two classes. It is ${quote(chosen)}, and the target ${quote(this.#long.name)} has ${quoteList(classes)}.`,
      );
    }
    return { classes, positive };
  }

  /** The earlier model's classes that no row has. */
  absentClasses(): Label[] {
    const { classes } = this.#known;
    if (!classes) return [];
    this.#found ??= this.#countClasses();
    const index = LevelIndex.of(classes);
    const present = new Set(Array.from(this.#found.values(), ({ label }) => index.find(label)));
    return classes.filter((_, place) => !present.has(place));
  }

  /** The classes that occur, sorted. */
  #findClasses(): { classes: Label[]; positive?: number } {
    this.#found ??= this.#countClasses();
    const found = this.#found;
    const name = quote(this.#long.name);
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
    if (classes.length > 2) return { classes };
    return { classes, positive: Number(ordered || sorted[1].rows <= sorted[0].rows) };
  }

  /** Each row's place among `classes`. The result may be shared, and must not be changed. */
  places(classes: readonly Label[], advice = ""): Values<FloatArray> {
    const last = this.#placed;
    if (last?.classes.length === classes.length && classes.every((label, at) => label === last.classes[at]))
      return last.places;
    const isOther = (value: number) => classes[value | 0] !== value || value !== (value | 0);
    const places: Values<FloatArray> =
      this.#numbers && findRow(this.#numbers, isOther) < 0
        ? this.#numbers
        : this.#long.gather(
            ({ source, column }) =>
              new Float32Array(
                ColumnReader.ofLevels(source, column, classes).read(0, new Float64Array(source.rows)),
              ),
          );
    const row = places === this.#numbers ? -1 : findRow(places, Number.isNaN);
    if (row >= 0) this.#refuse(row, `The classes in training were ${quoteList(classes)}.${advice}`);
    this.#placed = { classes, places };
    return places;
  }

  #countClasses() {
    const found = new Map<string, { label: Label; value: number; rows: number }>();
    for (const { source, column } of this.#long.pieces()) {
      for (const [cell, count] of countCells(column, source.rows, MAX_CLASSES)) {
        const reading =
          typeof cell === "number" ? { kind: "number", value: cell + 0 } : readWord(cell, source.decimal);
        const value = "value" in reading ? reading.value : NaN;
        const key = this.#numbers ? String(value) : levelName(cell);
        const label = typeof cell === "string" ? cell.trim() : cell;
        found.set(key, {
          label: found.get(key)?.label ?? label,
          value,
          rows: (found.get(key)?.rows ?? 0) + count,
        });
      }
      if (found.size > MAX_CLASSES) break;
    }
    return found;
  }

  #requireValues({ source, column, firstRow }: Piece, numeric: boolean): void {
    column.words.forEach((word, index) => {
      const reading = readWord(word, source.decimal);
      this.#hasBooleans ||= reading.kind === "boolean";
      // "None" is an everyday name for a class.
      const isClass = !numeric && (this.#categorical || /^\s*none\s*$/i.test(String(word)));
      const absent = reading.kind === "blank" || (reading.kind === "missing" && !isClass);
      if (!absent && !(numeric && reading.kind === "number" && !Number.isFinite(reading.value))) return;
      const advice = numeric
        ? ""
        : ` If that is a class, list the target under "categorical" (--categorical).`;
      throw new BoostwoodError(
        `${describeWord(source, column, index)}, but the target needs a finite value in every row.${advice}`,
      );
    });
    const { numbers, offset, stride, ids } = column;
    for (let row = 0; row < source.rows; row++) {
      if (!Number.isFinite(numbers[offset + row * stride]) && !ids?.[row])
        this.#refuse(firstRow + row, "Every row needs a finite value: fill it in or remove the row.");
    }
  }

  #refuse(row: number, advice: string): never {
    const cell = cellOf(this.#long, row);
    const found = Number.isNaN(cell) ? "missing" : quote(cell);
    throw new BoostwoodError(
      `The target ${quote(this.#long.name)} is ${found} at ${this.#long.place(row)}. ${advice}`,
    );
  }
}
