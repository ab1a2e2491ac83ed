import { BoostwoodError, quote, quoteList } from "../error.ts";
import { looseName, nearest } from "../options/check.ts";

/** A column's name, or its position counted from 0. */
export type ColumnReference = string | number;

/** Finds columns by name: exactly, or else ignoring letter case and spacing if only one then fits. */
export class ColumnNames {
  readonly #names: string[];
  readonly #exact: Map<string, number>;
  #loose?: Map<string, number>;

  constructor(names: string[]) {
    this.#names = names;
    this.#exact = new Map(names.map((name, position) => [name, position]));
  }

  /** The column's position, or -1. */
  find(reference: ColumnReference): number {
    if (typeof reference === "number") return reference < this.#names.length ? reference : -1;
    return this.#exact.get(reference) ?? this.#looseNames().get(looseName(reference)) ?? -1;
  }

  /** The column's position. `role` says who wants it, such as `option "target"`. */
  require(reference: ColumnReference, role: string): number {
    const position = this.find(reference);
    if (position >= 0) return position;
    const meant = nearest(String(reference), new Map(this.#names.map((name) => [looseName(name), name])));
    const advice = meant ? `Did you mean ${quote(meant)}?` : `The columns are ${quoteList(this.#names)}.`;
    throw new BoostwoodError(`There is no column ${quote(reference)}, which ${role} needs. ${advice}`);
  }

  #looseNames(): Map<string, number> {
    if (!this.#loose) {
      this.#loose = new Map();
      for (const [position, name] of this.#names.entries()) {
        this.#loose.set(looseName(name), this.#loose.has(looseName(name)) ? -1 : position);
      }
    }
    return this.#loose;
  }
}
