import { levelRule, numberRule } from "./cell-rules.ts";
import { countWords } from "./column-type.ts";
import type { Piece } from "./long-column.ts";
import { findFeatures, sparseFeaturesOf } from "./match-schema.ts";
import { numberRows } from "./raw-table.ts";
import type { Feature, Label, Schema } from "./schema.ts";
import type { SparseCells } from "./sparse-table.ts";
import { columnsOf, type LongTable, StoredTable } from "./stored-table.ts";
import { levelName, ownText, readWord } from "./words.ts";

/** How often a model met cells of one feature that it could not use. The rates are shares of the rows. */
export interface ColumnRates {
  name: string;
  missing: number;
  missingRate: number;
  /** Whether values are missing here, though none were in training. An imported model does not say. */
  newlyMissing: boolean;
  /** The rows whose category the model does not have. */
  unseen: number;
  unseenRate: number;
  /** The first few of those categories, as they sort. */
  unseenExamples: string[];
}

const EXAMPLES = 5;

/** No spelling of a missing value starts so, and most dates do, which spares reading them again. */
const DATE_START = /^\d\d/;

/** The counts of one feature. */
class FeatureTally {
  missing = 0;
  unseen = 0;
  readonly examples: string[] = [];
  readonly #feature: Feature;
  readonly #ofNumber: ReturnType<typeof numberRule>;
  readonly #ofWord?: ReturnType<typeof levelRule>;

  constructor(feature: Feature) {
    this.#feature = feature;
    this.#ofNumber = numberRule(feature);
    this.#ofWord = feature.categories && levelRule(feature);
  }

  add({ source: { rows, decimal }, column }: Piece): void {
    const { numbers, offset, stride, words } = column;
    let filled = 0;
    for (let row = 0, end = numberRows(column, rows); row < end; row++) {
      const value = numbers[offset + row * stride];
      if (Number.isNaN(value)) continue;
      filled++;
      if (this.#ofNumber) this.addNumber(value, 1);
    }
    countWords(column).forEach((count, index) => {
      const word = words[index];
      filled += count;
      const place = this.#ofWord?.(word, decimal) ?? NaN;
      if (this.#isLevel(place) || (this.#feature.type === "date" && DATE_START.test(String(word)))) return;
      const reading = readWord(word, decimal);
      const isEmpty = reading.kind === "blank" || reading.kind === "missing";
      if (!this.#ofWord) {
        if (isEmpty) this.missing += count;
        else if ("value" in reading) this.addNumber(reading.value, count);
      }
      // Among categories `NA` is a level like any other, unless the model's own library takes it for no value.
      else if (reading.kind === "blank" || (isEmpty && this.#feature.other !== undefined))
        this.missing += count;
      else this.#addUnseen(word, count);
    });
    this.missing += rows - filled;
  }

  addNumber(value: number, count: number): void {
    const [low, high] = this.#feature.missingRange ?? [NaN, NaN];
    if (Number.isNaN(value) || (value >= low && value <= high)) this.missing += count;
    else if (this.#ofWord && count > 0 && !this.#isLevel(this.#ofNumber?.(value) ?? NaN))
      this.#addUnseen(value, count);
  }

  #isLevel(place: number): boolean {
    return place >= 0 && place !== this.#feature.other;
  }

  #addUnseen(cell: Label, count: number): void {
    const { examples } = this;
    const name = levelName(cell);
    this.unseen += count;
    if (name > examples[EXAMPLES - 1] || examples.includes(name)) return;
    examples.push(ownText(name));
    examples.sort().splice(EXAMPLES);
  }
}

/** Counts the missing values and unseen categories of a model's features, over any number of tables. */
export class ColumnTally {
  readonly #schema: Schema;
  readonly #tallies: FeatureTally[];
  #rows = 0;

  constructor(schema: Schema) {
    this.#schema = schema;
    this.#tallies = schema.features.map((feature) => new FeatureTally(feature));
  }

  /** The result for each feature. */
  get rates(): ColumnRates[] {
    return this.#tallies.map(({ missing, unseen, examples }, at) => ({
      name: this.#schema.features[at].name,
      missing,
      missingRate: missing / this.#rows,
      newlyMissing: missing > 0 && !this.#schema.features[at].missing && !this.#schema.imported,
      unseen,
      unseenRate: unseen / this.#rows,
      unseenExamples: examples.slice(),
    }));
  }

  /** Takes in a table that the model can score. */
  add(table: LongTable): void {
    this.#rows += table.rows;
    if (table.sparse) {
      for (const part of table instanceof StoredTable ? table.sparseParts() : [table.sparse as SparseCells])
        this.#addSparse(part);
      return;
    }
    const positions = findFeatures(this.#schema, table);
    const columns = columnsOf(
      table,
      positions.filter((position) => position >= 0),
    );
    let next = 0;
    for (const [at, tally] of this.#tallies.entries()) {
      if (positions[at] < 0) tally.missing += table.rows;
      else for (const piece of columns[next++].pieces()) tally.add(piece);
    }
  }

  #addSparse(cells: SparseCells): void {
    const { table, rows, count } = sparseFeaturesOf(this.#schema, cells);
    const absent = new Float64Array(count).fill(rows);
    table.columns.forEach((feature, at) => {
      absent[feature]--;
      this.#tallies[feature].addNumber(table.values[at], 1);
    });
    for (const [at, tally] of this.#tallies.entries()) tally.addNumber(table.absent, absent[at]);
  }
}
