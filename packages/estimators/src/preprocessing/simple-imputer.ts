import { either, type Given, label, optional, type ParamsOf, param } from "../contract/params.ts";
import { Transformer } from "../contract/transformer.ts";
import { cellAt, choice, columnOf, type Label, type RawColumn, satisfying, toggle } from "../core.ts";
import {
  type Content,
  fromColumns,
  holdsCategories,
  isMixed,
  isSparse,
  joinColumns,
  type Numbers,
  pickColumns,
  toColumns,
} from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { compareLabels } from "../data/labels.ts";
import { tabulate, take, times, where } from "../data/lists.ts";
import { columnMoments } from "../data/moments.ts";
import { quantileOf } from "../data/quantiles.ts";

const PARAMS = {
  missingValues: param(
    either(
      label,
      satisfying<null>((value) => value === null, "null"),
    ),
    NaN,
  ),
  strategy: param(choice("mean", "median", "most_frequent", "constant"), "mean"),
  fillValue: optional(label),
  addIndicator: param(toggle, false),
  keepEmptyFeatures: param(toggle, false),
};

type Params = ParamsOf<typeof PARAMS>;

interface Fills {
  /** NaN for a column that is dropped. */
  values: Label[];
  /** What counts as missing, beside an empty cell. */
  marker: Label | null;
  /** Whether all the cells are read as numbers. */
  isNumeric: boolean;
  kept: number[];
  flagged: number[];
}

/** The same cells, with `change` of each that it gives a value for. */
function replaceCells(content: Content, change: (cell: Label, column: number) => Label | undefined): Content {
  const { rows } = content;
  if (isMixed(content)) {
    const redo = (column: RawColumn, at: number) => {
      const cells = times(rows, (row) => change(cellAt(column, row), at) ?? cellAt(column, row));
      return { ...columnOf(column.name, cells), dates: column.dates };
    };
    return fromColumns(content.cells.map(redo), rows);
  }
  const data = new Float64Array(content.data);
  for (let at = 0; at < data.length; at++) {
    const cell = change(data[at], isSparse(content) ? content.indices[at] : at % content.columns) ?? data[at];
    if (typeof cell !== "number")
      return replaceCells({ cells: toColumns(content), rows, columns: content.columns }, change);
    data[at] = cell;
  }
  return { ...content, data };
}

/** A frame in which every missing cell is empty. */
function withGaps(frame: Frame, { marker, isNumeric }: Pick<Fills, "marker" | "isNumeric">): Frame {
  const { content, names } = frame.parts;
  const cells = marker === 0 && isSparse(content) ? frame.dense() : content;
  const isMarked = marker !== null && !Number.isNaN(marker);
  const emptied = isMarked
    ? frame.derive(
        replaceCells(cells, (cell) => (cell === marker ? NaN : undefined)),
        names,
      )
    : frame;
  return isNumeric && isMixed(emptied.parts.content) ? frame.derive(emptied.numbers(), names) : emptied;
}

/** Calls `visit` with the column of each missing cell, and its place among those stored. */
function eachGap(numbers: Numbers, visit: (column: number, at: number) => void): void {
  const { data, columns } = numbers;
  for (let at = 0; at < data.length; at++)
    if (Number.isNaN(data[at])) visit(isSparse(numbers) ? numbers.indices[at] : at % columns, at);
}

/** How many cells of each column are missing. */
function countGaps(content: Content): number[] {
  const { rows, columns } = content;
  if (isMixed(content))
    return content.cells.map((column) => where(rows, (row) => Number.isNaN(cellAt(column, row))).length);
  const gaps = times(columns, () => 0);
  eachGap(content, (column) => gaps[column]++);
  return gaps;
}

function fillGaps(content: Content, values: Label[]): Content {
  if (isMixed(content) || values.some((value) => typeof value !== "number"))
    return replaceCells(content, (cell, column) => (Number.isNaN(cell) ? values[column] : undefined));
  const data = new Float64Array(content.data);
  eachGap(content, (column, at) => {
    data[at] = values[column] as number;
  });
  return { ...content, data };
}

/** The least of the commonest values, or NaN if there is none. */
function commonest(column: RawColumn, rows: number): Label {
  const counts = new Map<Label, number>();
  let [best, most]: [Label, number] = [NaN, 0];
  for (let row = 0; row < rows; row++) {
    const cell = cellAt(column, row);
    if (Number.isNaN(cell)) continue;
    const count = (counts.get(cell) ?? 0) + 1;
    counts.set(cell, count);
    if (count > most || (count === most && compareLabels(cell, best) < 0)) [best, most] = [cell, count];
  }
  return best;
}

function medianOf({ numbers, offset, stride }: RawColumn, rows: number): number {
  return quantileOf(
    tabulate(rows, (row) => numbers[offset + row * stride]).filter((value) => !Number.isNaN(value)),
    0.5,
  );
}

function statisticsOf(frame: Frame, { strategy, fillValue }: Params): Label[] {
  const { rows, width, parts } = frame;
  const { content } = parts;
  if (strategy === "mean") return Array.from(columnMoments(frame.numbers()).means);
  if (strategy === "median") return toColumns(frame.numbers()).map((column) => medianOf(column, rows));
  if (strategy === "most_frequent") return toColumns(content).map((column) => commonest(column, rows));
  return times(
    width,
    (at) => fillValue ?? (isMixed(content) && holdsCategories(content.cells[at], rows) ? "missing_value" : 0),
  );
}

/** Fills each column's missing cells with one value. A column that has no value in the fit is dropped, unless `keepEmptyFeatures` is set. */
export class SimpleImputer extends Transformer<Params, Fills> {
  declare readonly name: "SimpleImputer";

  constructor(params?: Given<Params>) {
    super(params, PARAMS);
  }

  /** The value for each column. */
  get statistics(): Label[] {
    return this.state.values.slice();
  }

  protected learn(examples: Examples): Fills {
    const { missingValues: marker, strategy, keepEmptyFeatures, addIndicator } = this.params;
    const reading = { marker, isNumeric: strategy === "mean" || strategy === "median" };
    const frame = withGaps(examples.frame, reading);
    const gaps = countGaps(frame.parts.content);
    const isKept = (at: number) => keepEmptyFeatures || gaps[at] < frame.rows;
    const values = statisticsOf(frame, this.params).map((value, at) =>
      isKept(at) ? (Number.isNaN(value) ? 0 : value) : NaN,
    );
    return {
      ...reading,
      values,
      kept: where(frame.width, isKept),
      flagged: where(frame.width, (at) => addIndicator && gaps[at] > 0),
    };
  }

  protected change(frame: Frame): Content {
    const { values, kept, flagged } = this.state;
    const { content } = withGaps(frame, this.state).parts;
    const filled = fillGaps(content, values);
    const own = kept.length < values.length ? pickColumns(filled, kept) : filled;
    if (flagged.length === 0) return own;
    const flags = replaceCells(pickColumns(content, flagged), (cell) =>
      Number(Number.isNaN(cell)),
    ) as Numbers;
    return joinColumns([own, flags], frame.rows, isSparse(content));
  }

  protected rename({ kept, flagged }: Fills, names: string[]): string[] {
    return [...take(names, kept), ...take(names, flagged).map((name) => `missingindicator_${name}`)];
  }
}
