import { BoostwoodError, quote } from "../error.ts";
import { checkOptions, nearest } from "./check.ts";
import type { GivenOptions } from "./settings.ts";
import { TRAIN_OPTIONS } from "./table.ts";

/** The options that another library's parameters stand for. */
export type TranslatedOptions = Omit<GivenOptions, "validation" | "initialModel">;

/** Another library's parameters. Each is taken once, and any that is left over is refused by name. */
export class ForeignParams {
  readonly #library: string;
  readonly #left: Map<string, unknown>;
  readonly #known = new Map<string, string>();

  constructor(library: string, params: unknown) {
    if (typeof params !== "object" || params === null || Array.isArray(params))
      throw new BoostwoodError(`${library}'s parameters must be an object, not ${quote(params)}.`);
    this.#library = library;
    this.#left = new Map(Object.entries(params).filter(([, value]) => value !== undefined && value !== null));
  }

  /** The value of a parameter under any of its names, which are parted by spaces. */
  take(names: string): unknown {
    const given = names
      .split(" ")
      .filter((name) => this.#known.set(name.replaceAll("_", ""), name) && this.#left.has(name));
    const values = given.map((name) => this.#left.get(name));
    if (values.some((value) => String(value) !== String(values[0])))
      throw new BoostwoodError(
        `${this.#library}'s parameters ${given.map(quote).join(" and ")} are the same one, but differ.`,
      );
    for (const name of given) this.#left.delete(name);
    return values[0];
  }

  /** A number, which a configuration file gives as text. */
  number(names: string): number | undefined {
    const value = this.take(names);
    if (value === undefined) return undefined;
    return value === "" || Number.isNaN(Number(value))
      ? this.refuse(names, value, "it is not a number")
      : Number(value);
  }

  /** A switch, given as a boolean, a number or text. */
  flag(names: string): boolean | undefined {
    return this.choice(names, { true: true, false: false, 1: true, 0: false });
  }

  /** A list, given as an array or as text such as `(1,0)`, `[[0,1],[2]]` or `[0,1],[2]`. */
  list(names: string, depth = 1): unknown {
    const value = this.take(names);
    if (typeof value !== "string") return value;
    const numbers = (text: string) => (text.match(/[^\s,()[\]]+/g) ?? []).map(Number);
    return depth === 1 ? numbers(value) : (value.match(/\[[^[\]]*\]/g) ?? []).map(numbers);
  }

  /** What a word stands for here. */
  choice<Value>(names: string, meanings: Record<string, Value>): Value | undefined {
    const value = this.take(names);
    return value === undefined ? undefined : this.meaning(names, value, meanings);
  }

  /** The same, for a word that is already taken. */
  meaning<Value>(names: string, value: unknown, meanings: Record<string, Value>): Value {
    const word = String(value).toLowerCase();
    return Object.hasOwn(meanings, word)
      ? meanings[word]
      : this.refuse(names, value, `the known values are ${Object.keys(meanings).join(", ")}`);
  }

  /** Refuses a parameter that has no counterpart, unless it is at its default. */
  only(defaults: Record<string, unknown>): void {
    for (const [names, usual] of Object.entries(defaults)) {
      const value = typeof usual === "boolean" ? this.flag(names) : this.take(names);
      if (value !== undefined && String(value) !== String(usual))
        this.refuse(names, value, `only ${quote(usual)} has a counterpart`);
    }
  }

  /** Passes over parameters that do not change what a model means. */
  ignore(names: string): void {
    for (const name of names.split(/\s+/)) this.take(name);
  }

  /** Throws for a value that cannot be translated. */
  refuse(names: string, value: unknown, reason: string): never {
    throw new BoostwoodError(
      `Cannot translate ${this.#library}'s ${quote(names.split(" ")[0])} of ${quote(value)}: ${reason}.`,
    );
  }

  /** Checks the result, once every known parameter is taken. */
  finish(options: Record<string, unknown>): TranslatedOptions {
    for (const name of this.#left.keys()) {
      const meant = nearest(name, this.#known);
      throw new BoostwoodError(
        `${this.#library}'s parameter ${quote(name)} is unknown, or has no counterpart.${meant ? ` Did you mean ${quote(meant)}?` : ""}`,
      );
    }
    return checkOptions({ preset: "plain", ...options }, TRAIN_OPTIONS) as TranslatedOptions;
  }
}

/** Options that apply only while `condition` holds. The other libraries pass over them otherwise. */
export function when(condition: unknown, options: Record<string, unknown>): Record<string, unknown> {
  return condition ? options : {};
}

/** Reads `"a b": value` as the same value for each word. */
export function synonyms<Value>(table: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(table).flatMap(([words, value]) => words.split(" ").map((word) => [word, value])),
  );
}
