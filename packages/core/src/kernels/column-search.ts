import { countAtMost } from "../numeric/sorted.ts";
import { COLUMN, type Entries, type Quantized } from "./layouts.ts";
import { LevelList } from "./level-list.ts";
import { NodeScan, type Searches, SPLIT_JOB } from "./split-scan.ts";
import type { SplitLimits } from "./split-score.ts";

function endCode(columns: Uint32Array, feature: number): number {
  return columns[feature * COLUMN.size + COLUMN.firstCode] + columns[feature * COLUMN.size + COLUMN.bins];
}

/**
 * Finds the best split of each job's entries, which run from `first` to `second` in order of code. An
 * `epsilon` above 0 tries only the node's weighted quantiles of that spacing.
 */
export function searchEntries(
  entries: Entries,
  columns: Uint32Array,
  quantized: Quantized,
  epsilon: number,
  searches: Searches,
  limits: SplitLimits,
): void {
  const levels = new LevelList(columns, limits.minRows > 0);
  for (let node = 0; node < searches.jobs.length / SPLIT_JOB.size; node++) {
    const scan = new NodeScan(searches, node, columns.length / COLUMN.size, limits);
    for (let begin = scan.first, feature = 0; begin < scan.second; ) {
      while (endCode(columns, feature) <= entries.codes[begin]) feature++;
      const end = begin + countAtMost(entries.codes, endCode(columns, feature) - 1, begin, scan.second);
      if (scan.allows(feature)) {
        levels.gatherEntries(feature, entries, begin, end, quantized);
        levels.addAbsent(scan.total);
        levels.thin(epsilon);
        scan.search(levels.lanes);
      }
      begin = end;
    }
    scan.finish();
  }
}

/** Finds the best split among each job's features, from `first` to `second`, given the sums of every code. */
export function searchCells(
  cells: Float64Array,
  columns: Uint32Array,
  searches: Searches,
  limits: SplitLimits,
): void {
  const levels = new LevelList(columns, limits.minRows > 0);
  for (let node = 0; node < searches.jobs.length / SPLIT_JOB.size; node++) {
    const scan = new NodeScan(searches, node, columns.length / COLUMN.size, limits);
    for (let feature = scan.first; feature < scan.second; feature++) {
      if (!scan.allows(feature)) continue;
      levels.gatherCells(feature, cells);
      levels.addAbsent(scan.total);
      scan.search(levels.lanes);
    }
    scan.finish();
  }
}

/**
 * Cuts each column at its hessian-weighted quantiles of spacing `epsilon`, and writes for every code the
 * last one before the next cut. `hessian` is that of all the rows.
 */
export function proposeCuts(
  entries: Entries,
  columns: Uint32Array,
  quantized: Quantized,
  hessian: number,
  epsilon: number,
  lastCodes: Uint32Array,
): void {
  const levels = new LevelList(columns, false);
  for (let feature = 0, begin = 0; feature < columns.length / COLUMN.size; feature++) {
    const firstCode = columns[feature * COLUMN.size + COLUMN.firstCode];
    const lastCode = endCode(columns, feature) - 1;
    const end = countAtMost(entries.codes, lastCode);
    levels.gatherEntries(feature, entries, begin, end, quantized);
    levels.addAbsent({ hessian, gradient: 0, count: 0 });
    levels.thin(epsilon);
    let done = firstCode;
    for (const bin of levels.bins.subarray(0, levels.size)) {
      lastCodes.fill(firstCode + bin, done, firstCode + bin + 1);
      done = firstCode + bin + 1;
    }
    lastCodes.fill(lastCode, done, lastCode + 1);
    begin = end;
  }
}
