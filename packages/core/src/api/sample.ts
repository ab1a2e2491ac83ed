// Some rows as a model sees them, for charts.

import { ColumnReader, readNumbers } from "../data/column-reader.ts";
import type { Roles } from "../data/examples.ts";
import { selectTableRows } from "../data/kept-rows.ts";
import { matchSchema } from "../data/match-schema.ts";
import { ColumnNames, type ColumnReference } from "../data/names.ts";
import type { RawTable } from "../data/raw-table.ts";
import { openTable, type Table } from "../data/tables.ts";
import { readRun } from "../explain/explainer.ts";
import type { Engine } from "../kernels/engine.ts";
import { hash } from "../numeric/random.ts";
import { checkOptions } from "../options/check.ts";
import {
  EVALUATING_FILE,
  type EvaluateFileOptions,
  type Evaluation,
  panelOf,
  scoreInput,
} from "./evaluate.ts";
import { dataOf, type Model } from "./model.ts";
import { Predictor } from "./predictor.ts";
import { createEngine } from "./runtime.ts";
import type { Input } from "./sources.ts";

/** One row. */
export interface SampledRow {
  /** Each feature's number, milliseconds or place among its categories. */
  values: Float64Array;
  /** What `explain` gives for it. */
  shap: Float64Array;
}

/** One row's outcome: what `predict` gives, the target or its place among the classes, and the weight. */
export interface Outcome {
  predictions: Float64Array;
  target: number;
  weight: number;
}

/** A file's scores, with even samples of its rows. */
export interface ModelSample extends Evaluation {
  outcomes: Outcome[];
  explained: SampledRow[];
}

/** A sample's rows hold about so many numbers at most. */
const MOST_SAMPLED_VALUES = 2 ** 22;

/** Keeps the rows with the least hashes of their numbers, so that the sample does not depend on where blocks end. */
class Reservoir<Item> {
  readonly #size: number;
  #kept: { key: number; row: number; item: Item }[] = [];
  #bar = Infinity;
  #seen = 0;

  constructor(size: number) {
    this.#size = size;
  }

  get items(): Item[] {
    return this.#kept.toSorted((a, b) => a.row - b.row).map(({ item }) => item);
  }

  /** Offers so many more rows. `make` is asked only for those that are kept. */
  offer(rows: number, make: (chosen: number[]) => Item[]): void {
    const first = this.#seen;
    const keyOf = (row: number) => hash(0, first + row);
    let chosen = Array.from({ length: rows }, (_, row) => row).filter((row) => keyOf(row) <= this.#bar);
    this.#bar =
      Float64Array.from([...this.#kept.map(({ key }) => key), ...chosen.map(keyOf)]).sort()[this.#size - 1] ??
      Infinity;
    chosen = chosen.filter((row) => keyOf(row) <= this.#bar);
    const added =
      chosen.length > 0
        ? make(chosen).map((item, at) => ({ key: keyOf(chosen[at]), row: first + chosen[at], item }))
        : [];
    this.#kept = [...this.#kept.filter(({ key }) => key <= this.#bar), ...added];
    this.#seen += rows;
  }
}

function explainer(model: Model<object>, engine: Engine, most: number) {
  const data = dataOf(model, "The model");
  const [predictor, all] = [new Predictor(data), [...data.schema.features.keys()]];
  const size = (all.length + 1) * data.baseScores.length;
  const reservoir = new Reservoir<SampledRow>(Math.min(most, Math.ceil(MOST_SAMPLED_VALUES / size)));
  const add = (table: RawTable) =>
    reservoir.offer(table.rows, (chosen) => {
      const own = { ...table, ...selectTableRows(table, Uint32Array.from(chosen)) };
      const values = engine.finishSync(readRun(engine, matchSchema(data.schema, own), all, [0, own.rows]));
      const shap = engine.finishSync(predictor.explain(engine, own, { offset: false }, "values"));
      return chosen.map((_, row) => ({
        values: Float64Array.from(all, (feature) => values[feature * own.rows + row]),
        shap: shap.slice(row * size, (row + 1) * size),
      }));
    });
  return { data, predictor, reservoir, add };
}

/** At most so many of a table's rows, explained without any offset. */
export function sampleTable(model: Model<object>, table: Table, most: number): SampledRow[] {
  const { reservoir, add } = explainer(model, createEngine({}), most);
  add(openTable(table));
  return reservoir.items;
}

/** Measures a model on files, and in the same pass samples so many outcomes and explained rows. */
export async function sampleFile(
  model: Model<object>,
  input: Input,
  given: EvaluateFileOptions,
  most: Record<"outcomes" | "explained", number>,
): Promise<ModelSample> {
  const options = checkOptions(given, EVALUATING_FILE);
  const { data, predictor, reservoir, add } = explainer(model, createEngine(options), most.explained);
  const [outcomes, { classes }] = [new Reservoir<Outcome>(most.outcomes), data.schema];
  const onRows = (table: RawTable, all: Float64Array, { target, weight }: Roles) => {
    add(table);
    outcomes.offer(table.rows, (chosen) => {
      const columnOf = (role: unknown) =>
        table.read([new ColumnNames(table.names).find([role].flat()[0] as ColumnReference)])[0];
      const [column, size] = [columnOf(target), all.length / table.rows];
      const targets = classes
        ? ColumnReader.ofLevels(table, column, classes).read(0, new Float64Array(table.rows))
        : readNumbers(table, column);
      const weights = weight === undefined ? undefined : readNumbers(table, columnOf(weight));
      return chosen.map((row) => ({
        predictions: all.slice(row * size, (row + 1) * size),
        target: targets[row],
        weight: weights?.[row] ?? 1,
      }));
    });
  };
  const entrants = [{ model: data, predictor, onRows }];
  const [evaluation] = await scoreInput(entrants, panelOf(entrants, options), input, options);
  return { ...evaluation, outcomes: outcomes.items, explained: reservoir.items };
}
