import { BoostwoodError } from "../error.ts";
import { ColumnNames, type ColumnReference } from "./names.ts";
import type { RawTable } from "./raw-table.ts";
import type { Feature, Schema } from "./schema.ts";
import type { LongTable } from "./stored-table.ts";

/** How XGBoost and LightGBM refer to a feature that has no name. */
const PLACEHOLDER = /^(?:f|Column_)(?=\d+$)/;

/** The header of a saved data frame's row numbers. */
const ROW_NUMBERS = "Unnamed: 0";

/** A table some of whose columns are known to be no features, or may be none. */
type Marked = LongTable & { aside?: { roles: ColumnReference[]; kept: ColumnReference[] } };

/** Marks a table's columns that have other `roles`, or are `kept` beside the predictions. It matters only to a model without names. */
export function setAside<Table extends RawTable>(
  table: Table,
  roles: ColumnReference[],
  kept: ColumnReference[] = [],
): Table {
  return { ...table, aside: { roles, kept } };
}

/** A name such as `f3` as the position that it stands for. */
export function withoutPlaceholder(name: string): string {
  return name.replace(PLACEHOLDER, "");
}

/** An imported model without names takes the columns that are called by its positions, or else all of them in order. */
export function namesByOrder({ features, sparse }: Schema, { layout, names, aside }: Marked): string[] {
  if (layout !== "positions") {
    const plain = names.map(withoutPlaceholder);
    const present = new Set(plain);
    const isPresent = ({ name }: Feature) => present.has(name);
    if (layout === "records" ? features.some(isPresent) || names.length === 0 : features.every(isPresent))
      return plain;
  }
  const width = sparse?.width ?? features.length;
  const index = new ColumnNames(names);
  const { roles = [], kept = [] } = aside ?? {};
  const others = new Set(
    [...roles, ROW_NUMBERS].map((reference) => index.find(reference)).filter((position) => position >= 0),
  );
  for (const reference of names.length - others.size > width ? kept : [])
    others.add(index.require(reference, `option "keep"`));
  const found = names.length - others.size;
  if (layout === "records" || found !== width) {
    const given = layout === "records" ? "Records have no order" : `The table has ${found}`;
    throw new BoostwoodError(
      `The model's file has no feature names, so it takes ${width} columns by their order. ${given}. Give just those, or load the model with their names in option "featureNames".`,
    );
  }
  let next = 0;
  return names.map((name, position) =>
    !others.has(position) ? String(next++) : /^\d+$/.test(name) ? `#${name}` : name,
  );
}
