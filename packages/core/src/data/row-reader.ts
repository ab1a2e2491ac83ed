import { looseName } from "../options/check.ts";
import { levelRule, type NumberRule, numberRule } from "./cell-rules.ts";
import { compileRecordReader, type ReadRecord } from "./record-code.ts";
import type { Feature, Schema } from "./schema.ts";
import { isList, isMatrix, type Matrix } from "./tables.ts";
import { withoutPlaceholder } from "./unnamed-columns.ts";
import { readWord } from "./words.ts";

/** Gives a cell's value, or nothing if that depends on the rest of its column or is an error. */
type CellRule = (cell: unknown) => number | undefined;

/** What a key stands for, if not for one feature. */
const IGNORED = -1;
const UNCLEAR = -2;

/** Keys come from outside, so only so many more than the features are remembered. */
const SPARE_KEYS = 4096;

/** After so many records, more are likely, and making code for them pays. */
const RECORDS_BEFORE_CODE = 100;

function cellRule(feature: Feature): CellRule {
  const ofNumber = numberRule(feature) ?? ((value: number) => value);
  const ofLevel = feature.categories && levelRule(feature);
  const isDate = feature.type === "date";
  return (cell) => {
    if (cell === null || cell === undefined || cell === "" || Number.isNaN(cell)) return NaN;
    if (typeof cell === "number") return isDate ? undefined : ofNumber(cell);
    if (typeof cell !== "string" && typeof cell !== "boolean" && typeof cell !== "bigint")
      return isDate && cell instanceof Date && !Number.isNaN(cell.getTime()) ? cell.getTime() : undefined;
    if (ofLevel) return ofLevel(cell, ".");
    const reading = readWord(cell, ".");
    if (reading.kind === "blank" || reading.kind === "missing") return NaN;
    if (isDate)
      return reading.kind === "date" && reading.dayFirst === reading.monthFirst
        ? reading.dayFirst
        : undefined;
    return "value" in reading && reading.unit === undefined ? ofNumber(reading.value) : undefined;
  };
}

/**
 * Reads ordinary rows straight into a value for each feature. It declines anything else, and all that is wrong,
 * which `matchSchema` then settles by columns.
 */
export class RowReader {
  readonly #schema: Schema;
  /** By feature, 1 if a number is its value. */
  readonly #plain: Uint8Array;
  /** By feature, 1 if a record must have it. */
  readonly #needed: Uint8Array;
  readonly #neededCount: number;
  readonly #rules: CellRule[] = [];
  readonly #numberRules: [feature: number, rule: NumberRule][] = [];
  readonly #exact: Map<string, number>;
  #loose?: Map<string, number>;
  /** What each key has stood for, and the one spelling of each feature among those. */
  #places = new Map<string, number>();
  #spellings: string[] = [];
  /** The same by position in the last record, since the next most likely has the same keys. */
  #lastKeys: string[] = [];
  #lastPlaces: number[] = [];
  /** How many records had every feature, and the code that was made for them. */
  #wholeRecords = 0;
  #compiled?: ReadRecord;

  constructor(schema: Schema) {
    const { features } = schema;
    this.#schema = schema;
    this.#exact = new Map(features.map(({ name }, place) => [name, place]));
    this.#needed = Uint8Array.from(features, ({ missing }) => Number(!missing));
    this.#neededCount = features.filter(({ missing }) => !missing).length;
    this.#plain = Uint8Array.from(features, (feature, place) => {
      const rule = numberRule(feature);
      if (rule) this.#numberRules.push([place, rule]);
      return Number(!rule && feature.type === "number");
    });
  }

  /** Writes a record's or an array's values from `out[first]` on, and says whether it could. */
  read(row: unknown, out: Float64Array, first: number): boolean {
    if (typeof row !== "object" || row === null) return false;
    if (!isList(row))
      return (
        this.#compiled?.(row, out, first) || this.#readRecord(row as Record<string, unknown>, out, first)
      );
    if (!this.#fits(row.length)) return false;
    for (let place = 0; place < row.length; place++)
      if (!this.#put(row[place], place, out, first)) return false;
    return true;
  }

  /** A matrix of the features' values, if the table is one with a column for each. It is a copy if `own`. */
  readMatrix(table: unknown, own: boolean): Matrix | undefined {
    if (!isMatrix(table) || !this.#fits(table.columns)) return undefined;
    const { data, rows, columns } = table;
    if (this.#numberRules.length === 0) return { data: own ? data.slice() : data, rows, columns };
    const values = new Float64Array(data);
    for (const [place, rule] of this.#numberRules) {
      for (let at = place; at < values.length; at += columns) values[at] = rule(values[at]);
    }
    return { data: values, rows, columns };
  }

  #fits(width: number): boolean {
    return width === this.#plain.length && !this.#schema.sparse;
  }

  #put(cell: unknown, place: number, out: Float64Array, first: number): boolean {
    if (typeof cell === "number" && this.#plain[place] === 1) {
      out[first + place] = cell;
      return true;
    }
    this.#rules[place] ??= cellRule(this.#schema.features[place]);
    const value = this.#rules[place](cell);
    if (value === undefined) return false;
    out[first + place] = value;
    return true;
  }

  #readRecord(record: Record<string, unknown>, out: Float64Array, first: number): boolean {
    const keys = this.#lastKeys;
    const places = this.#lastPlaces;
    const plain = this.#plain;
    const needed = this.#needed;
    if (this.#neededCount < needed.length)
      for (let place = 0; place < needed.length; place++) out[first + place] = NaN;
    let at = 0;
    let found = 0;
    let lacking = this.#neededCount;
    for (const key in record) {
      // biome-ignore lint/suspicious/noPrototypeBuiltins: in this form and place, the engine knows the answer without looking
      if (!Object.prototype.hasOwnProperty.call(record, key)) return false;
      const cell = record[key];
      if (key !== keys[at]) {
        const place = this.#placeOf(key);
        if (place === UNCLEAR) return false;
        keys[at] = key;
        places[at] = place;
      }
      const place = places[at++];
      if (place === IGNORED) continue;
      if (typeof cell === "number" && plain[place] === 1) out[first + place] = cell;
      else if (!this.#put(cell, place, out, first)) return false;
      found++;
      lacking -= needed[place];
    }
    if (found === needed.length && ++this.#wholeRecords === RECORDS_BEFORE_CODE) this.#compile();
    return found > 0 && lacking === 0;
  }

  #compile(): void {
    // A key in another spelling must give way to the exact one, and the code would not look for that.
    if (this.#spellings.every((key, place) => this.#exact.get(key) === place))
      this.#compiled = compileRecordReader(this.#spellings, this.#plain, this.#put.bind(this));
  }

  #placeOf(key: string): number {
    const known = this.#places.get(key);
    if (known !== undefined) return known;
    const name = this.#schema.imported?.named === false ? withoutPlaceholder(key) : key;
    const place = this.#exact.get(name) ?? this.#loosePlace(name);
    const clashes = place >= 0 && this.#spellings[place] !== undefined;
    if (clashes || this.#places.size > this.#plain.length + SPARE_KEYS) {
      this.#places = new Map();
      [this.#spellings, this.#lastKeys, this.#lastPlaces] = [[], [], []];
      [this.#wholeRecords, this.#compiled] = [0, undefined];
      return UNCLEAR;
    }
    if (place >= 0) this.#spellings[place] = key;
    this.#places.set(key, place);
    return place;
  }

  #loosePlace(key: string): number {
    const { features, columns } = this.#schema;
    if (!this.#loose) {
      this.#loose = new Map();
      const others = columns.filter((name) => !this.#exact.has(name));
      for (const [place, name] of [...features.map(({ name }) => name), ...others].entries()) {
        const loose = looseName(name);
        const before = this.#loose.get(loose) ?? IGNORED;
        this.#loose.set(loose, before !== IGNORED ? UNCLEAR : place < features.length ? place : IGNORED);
      }
    }
    return this.#loose.get(looseName(key)) ?? IGNORED;
  }
}
