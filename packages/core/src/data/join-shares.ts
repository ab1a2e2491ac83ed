// Turns the rows that each rank has read into one table. A block that two ranks have rows of goes to the earlier.

import type { Steps } from "../kernels/engine.ts";
import { type Cluster, unsharedError } from "../storage/cluster.ts";
import { cutRows, type Range } from "../storage/ranges.ts";
import { SHARE_ROWS, Share } from "../storage/share.ts";
import type { Shelf } from "../storage/shelf.ts";
import { ColumnNames } from "./names.ts";
import { sliceRows } from "./raw-table.ts";
import { type Catalog, type ColumnEntry, ELSEWHERE, StoredTable } from "./stored-table.ts";
import { requireRowCount, TableWriter, type Wanted } from "./table-writer.ts";

/** Copies a ticket's bytes from one rank to the shelves of those that want them, and gives the ticket that they have here. */
function send(cluster: Cluster, shelf: Shelf, root: number, ticket = -1, isWanted = true): number {
  const bytes = cluster.arrayFrom<Uint8Array>(root, Uint8Array, () =>
    ticket < 0 ? new Uint8Array(0) : shelf.get(ticket, true),
  );
  if (root === cluster.rank) return ticket;
  return isWanted && bytes.length > 0 ? shelf.put(bytes) : -1;
}

/** Adds a range of a table's rows to a writer, and frees the table's blocks up to its end. */
function* move(table: StoredTable, [begin, end]: Range, writer: TableWriter): Steps<void> {
  const { columns, blockRows } = table.catalog;
  let number = 0;
  for (const block of table.blocks()) {
    const [from, to] = [
      Math.max(0, begin - number * blockRows),
      Math.min(block.rows, end - number * blockRows),
    ];
    if (to <= 0) return;
    const read = (positions: number[]) =>
      block.read(positions).map((column) => (to - from < block.rows ? sliceRows(column, from, to) : column));
    if (from < to) writer.add({ ...block, rows: to - from, lines: undefined, read });
    for (const { tickets } of columns) table.shelf.drop(tickets?.[number] ?? -1);
    number++;
    yield;
  }
}

/** Where every rank's rows came from, in the order of the whole. */
function joinPlaces(
  cluster: Cluster,
  shelf: Shelf,
  catalogs: Catalog[],
  starts: number[],
): Pick<Catalog, "sources" | "runs"> {
  const joined: Pick<Catalog, "sources" | "runs"> = { sources: [], runs: [] };
  for (const [rank, { sources, runs }] of catalogs.entries()) {
    for (const { firstRow, source, first, ticket } of runs)
      joined.runs.push({
        firstRow: starts[rank] + firstRow,
        source: joined.sources.length + source,
        first,
        ticket: ticket === undefined ? undefined : send(cluster, shelf, rank, ticket),
      });
    joined.sources = joined.sources.concat(sources);
  }
  return joined;
}

/** Numbers the blocks of this rank's columns as in the whole table. Every rank gets all the blocks of a `common` one. */
function joinColumns(
  { catalog, shelf }: StoredTable,
  share: Share,
  isCommon: (position: number) => boolean,
): ColumnEntry[] {
  const { columns, blockRows } = catalog;
  const { cluster } = share;
  const mixed = cluster.any(columns.map(({ plain }) => !plain));
  const numbered = cluster.any(columns.map(({ hasNumbers }) => hasNumbers));
  return columns.map(({ name, tickets }, at) => {
    const ticketOf = ([row]: Range) => {
      const own = share.holds(row) ? (tickets?.[(row - share.own[0]) / blockRows] ?? -1) : ELSEWHERE;
      return isCommon(at) ? send(cluster, shelf, share.ownerOf(row), own) : own;
    };
    const all = tickets && cutRows(share.rows, blockRows).map(ticketOf);
    return { name, tickets: all, plain: !mixed[at], hasNumbers: numbered[at], spread: !isCommon(at) };
  });
}

/** The table of all the ranks' rows, in their order. `local` is used up. Every rank keeps the `common` columns whole. */
export function* joinShares(
  cluster: Cluster,
  local: StoredTable,
  wanted: Wanted,
  common: Wanted,
): Steps<StoredTable> {
  if (local.sparse) throw unsharedError("Sparse data");
  const { shelf, catalog: own } = local;
  const catalogs = cluster.gather({
    ...own,
    columns: own.columns.map((column) => ({ ...column, tickets: column.tickets && [] })),
  });
  const starts = [0];
  for (const { rows } of catalogs) starts.push(starts[starts.length - 1] + rows);
  const rows = starts[cluster.size];
  requireRowCount(rows);
  const bounds = starts.map((start) => Math.min(rows, Math.ceil(start / SHARE_ROWS) * SHARE_ROWS));
  const share = new Share(cluster, bounds);
  const headOf = (rank: number) => Math.min(bounds[rank], starts[rank + 1]) - starts[rank];

  const writer = new TableWriter(local, wanted);
  const heads: [StoredTable, Range][] = [];
  for (const [rank, catalog] of catalogs.entries()) {
    if (catalog.blockRows === 0) continue;
    writer.startSource(catalog.sources[0].name);
    writer.expect({ ...catalog, names: catalog.columns.map(({ name }) => name), sparse: undefined });
    const isTaken = headOf(rank) > 0 && share.holds(starts[rank]);
    const blocks = cutRows(headOf(rank), catalog.blockRows);
    const columns = catalog.columns.map((column, at) => ({
      ...column,
      tickets: blocks.map((_, block) =>
        send(cluster, shelf, rank, own.columns[at]?.tickets?.[block], isTaken),
      ),
    }));
    if (isTaken)
      heads.push([
        new StoredTable({ ...catalog, columns }, { shelf, engine: local.engine }),
        [0, headOf(rank)],
      ]);
  }
  yield* move(local, [headOf(cluster.rank), local.rows], writer);
  for (const [table, range] of heads) yield* move(table, range, writer);

  const part = writer.finish();
  const columns = joinColumns(part, share, common(new ColumnNames(part.names)));
  const catalog = { ...part.catalog, rows, columns, ...joinPlaces(cluster, shelf, catalogs, starts) };
  return new StoredTable(catalog, { shelf, engine: local.engine, share });
}
