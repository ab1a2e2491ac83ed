import { fromArrow, isArrowTable } from "../data/arrow-table.ts";
import type { ColumnReference } from "../data/names.ts";
import { type RawColumn, type RawTable, selectRows } from "../data/raw-table.ts";
import { selectSparseRows } from "../data/sparse-table.ts";
import { isList, openTable } from "../data/tables.ts";
import { BoostwoodError, quote } from "../error.ts";
import { blockRows, cutRows, placeAfter } from "./blocks.ts";

/** A single row: a record with some value that is not a column, or a list of cells. */
function isRow(item: object): boolean {
  if (isList(item)) return item.length > 0 && !(Array.isArray(item) && isRecordOrList(item[0]));
  if (isArrowTable(item) || ("data" in item && isList(item.data) && "columns" in item)) return false;
  for (const key in item) if (!isList(item[key as keyof object])) return true;
  return Object.keys(item).length === 0;
}

function isRecordOrList(value: unknown): boolean {
  return typeof value === "object" && value !== null && !(value instanceof Date);
}

/** Cuts a batch into blocks, and copies them: its owner may fill it again. `first` rows came before it. */
function* cutBatch(
  batch: object,
  first: number,
  source: string,
  verbatim: readonly ColumnReference[],
): Generator<RawTable> {
  if (isArrowTable(batch)) {
    for (const range of cutRows(batch.numRows, batch.schema.fields.length))
      yield fromArrow(batch, placeAfter(first + range.begin, source), { ...range, verbatim, source });
    return;
  }
  const table = openTable(batch, placeAfter(first, source));
  const { sparse } = table;
  const whole: RawColumn[] = [];
  const width = sparse ? sparse.values.length / table.rows || 1 : table.names.length;
  for (const { begin, end } of cutRows(table.rows, width)) {
    const rows = new Uint32Array(end - begin).map((_, row) => begin + row);
    const read = (positions: number[]) => {
      const unread = positions.filter((position) => !whole[position]);
      for (const [at, column] of table.read(unread).entries()) whole[unread[at]] = column;
      return positions.map((position) => {
        const { firstAbsent = -1, borrowed } = whole[position];
        const absent = firstAbsent >= begin && firstAbsent < end ? { firstAbsent: firstAbsent - begin } : {};
        return { ...selectRows(whole[position], rows), ...absent, borrowed };
      });
    };
    const place = placeAfter(first + begin, source);
    yield { ...table, rows: rows.length, place, read, sparse: sparse && selectSparseRows(sparse, rows) };
  }
}

/** The batches of a stream, with single rows gathered into batches too. */
async function* gather(items: AsyncIterable<unknown>, source: string): AsyncGenerator<object> {
  let rows: object[] = [];
  let size = 0;
  for await (const item of items) {
    if (typeof item !== "object" || item === null)
      throw new BoostwoodError(
        `There is ${quote(item)} among the rows of ${source}, where a record or a table belongs.`,
      );
    const single = isRow(item);
    if (single && rows.push(Array.isArray(item) || isList(item) ? Array.from(item) : { ...item }) === 1)
      size = blockRows(Object.keys(item).length);
    if (rows.length > 0 && (!single || rows.length >= size)) {
      yield rows;
      rows = [];
    }
    if (!single) yield item;
  }
  if (rows.length > 0) yield rows;
}

/** Reads a stream of tables, or of single rows, as a series of blocks. */
export async function* readBatches(
  items: AsyncIterable<unknown>,
  source: string,
  verbatim: readonly ColumnReference[],
): AsyncGenerator<RawTable> {
  let rows = 0;
  let empty = openTable([]);
  for await (const batch of gather(items, source)) {
    for (const table of cutBatch(batch, rows, source, verbatim)) {
      rows += table.rows;
      if (table.rows > 0) yield table;
      else empty = table;
    }
  }
  if (rows === 0) yield empty;
}
