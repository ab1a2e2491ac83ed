import { numberRule } from "./cell-rules.ts";
import type { Feature } from "./schema.ts";
import { isCrowded, SparseFeatures } from "./sparse-features.ts";

/**
 * Sparse rows with each feature's rule applied, or nothing if dense columns would serve better. A rule may give
 * its feature's absent cells a value of their own, and those cells are then stored.
 */
export function applySparseRules(features: Feature[], sparse: SparseFeatures): SparseFeatures | undefined {
  const { table, rows, count } = sparse;
  const rules = features.map(numberRule);
  if (!rules.some(Boolean)) return sparse;
  const absents = rules.map((rule) => (rule ? rule(table.absent) : table.absent));
  const absent = absents.filter(Number.isNaN).length > count / 2 ? NaN : 0;
  const filled = [...absents.keys()].filter((place) => !Object.is(absents[place], absent));
  const most = table.columns.length + rows * filled.length;
  if (isCrowded(most, rows * count)) return undefined;

  const starts = new Uint32Array(rows + 1);
  const columns = new Uint32Array(most);
  const values = new Float64Array(most);
  const lastRows = new Int32Array(count).fill(-1);
  let next = 0;
  for (let row = 0; row < rows; starts[++row] = next) {
    for (let at = table.starts[row]; at < table.starts[row + 1]; at++) {
      const place = table.columns[at];
      lastRows[place] = row;
      columns[next] = place;
      values[next++] = rules[place]?.(table.values[at]) ?? table.values[at];
    }
    for (const place of filled) {
      if (lastRows[place] === row) continue;
      columns[next] = place;
      values[next++] = absents[place];
    }
  }
  const cells = { starts, columns: columns.subarray(0, next), values: values.subarray(0, next) };
  return new SparseFeatures(cells, [...features.keys()], absent);
}
