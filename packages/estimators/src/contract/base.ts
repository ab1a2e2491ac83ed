import { checkOptions } from "@boostwood/core";
import { BoostwoodError, quote, satisfying, writeBytes } from "../core.ts";
import { nameOf } from "./catalogue.ts";
import { type Estimator, isEstimator } from "./estimator.ts";
import { cloneValue, isNamedList, partsOf } from "./nesting.ts";
import { type Given, isPlain, type ParamTable, readParams } from "./params.ts";
import { encode } from "./storage.ts";

const anything = satisfying(() => true, "anything");

/**
 * Gives an estimator its parameters, `clone` and `save`. A subclass's constructor takes all its parameters as one object.
 *
 * @example
 * class Shifted extends BaseEstimator<{ by: number }> {
 *   constructor({ by = 0 } = {}) {
 *     super({ by });
 *   }
 *   fit(X, y) { … }
 *   predict(X) { … }
 * }
 */
export abstract class BaseEstimator<
  Params extends object = Record<string, unknown>,
  Deep extends object = Params,
> {
  /** Carries the types of all the parameters, nested ones too, to searches. It is never set. */
  declare readonly settable?: Deep;
  readonly #table?: ParamTable;
  #params: Params;

  /** With a table, the parameters are checked against it, and those left out take their defaults. */
  constructor(params: Given<Params> = {}, table?: ParamTable) {
    this.#table = table;
    this.#params = this.#read(params);
    Object.defineProperty(this, "name", { value: nameOf(this), writable: true, configurable: true });
  }

  /** The name of its class. */
  declare readonly name: string;

  /** Its own parameters. `setParams` changes them. */
  get params(): Readonly<Params> {
    return this.#params;
  }

  /** Its parameters and, unless `deep` is false, those of the estimators in them, under keys such as `svc__C`. */
  getParams(options?: { deep?: true }): Deep;
  getParams(options: { deep: boolean }): Params;
  getParams({ deep = true } = {}): object {
    const entries = Object.entries(this.#params);
    for (const [name, part] of deep ? partsOf(this.#params) : []) {
      entries.push([name, part]);
      const inner = isEstimator(part) ? part.getParams?.() : undefined;
      for (const [key, value] of Object.entries(inner ?? {})) entries.push([`${name}__${key}`, value]);
    }
    return Object.fromEntries(entries);
  }

  /** Changes parameters, for the next fit. If one is wrong, none changes. */
  setParams(changes: Given<Deep>): this {
    if (!isPlain(changes)) throw new BoostwoodError(`setParams takes an object, not ${quote(changes)}.`);
    if (Object.keys(changes).some((key) => key.includes("__"))) this.clone().#change(cloneValue(changes));
    this.#change(changes);
    return this;
  }

  /** An estimator with the same parameters that has learned nothing. */
  clone(): this {
    return new (this.constructor as new (params: Params) => this)(cloneValue(this.#params));
  }

  /** The estimator, with all that it has learned, as bytes for `loadEstimator`. */
  toBytes(): Uint8Array {
    return encode(this);
  }

  /** Saves it for `loadEstimator`. If that fails, any file at `path` is left as it was. */
  async save(path: string): Promise<void> {
    return writeBytes(path, this.toBytes());
  }

  #read(given: object): Params {
    const params = this.#table ? readParams(this.#table, given) : { ...given };
    partsOf(params);
    return Object.freeze(params) as Params;
  }

  #change(changes: Record<string, unknown>): void {
    const known = this.#params;
    const isOwn = (key: string) => Object.hasOwn(known, key);
    const own = Object.entries({
      ...known,
      ...Object.fromEntries(Object.entries(changes).filter(([key]) => isOwn(key))),
    });
    const replaced = own.map(([key, value]) => [
      key,
      isNamedList(value)
        ? value.map(([name, member, ...rest]) => [
            name,
            Object.hasOwn(changes, name) ? changes[name] : member,
            ...rest,
          ])
        : value,
    ]);
    const params = this.#read(Object.fromEntries(replaced));
    const parts = partsOf(params);
    const names = Object.fromEntries(
      [...Object.keys(params), ...parts.keys()].map((name) => [name, anything]),
    );
    const inner = new Map<string, [string, unknown][]>();
    for (const [key, value] of Object.entries(changes)) {
      const [name, ...rest] = key.split("__");
      checkOptions({ [name]: true }, names);
      if (rest.length === 0) continue;
      if (!(parts.get(name) as Estimator | undefined)?.setParams)
        throw new BoostwoodError(
          `Option ${quote(key)} cannot be set: ${quote(name)} is not an estimator with setParams.`,
        );
      inner.set(name, [...(inner.get(name) ?? []), [rest.join("__"), value]]);
    }
    for (const [name, entries] of inner)
      (parts.get(name) as Estimator).setParams?.(Object.fromEntries(entries) as never);
    this.#params = params;
  }
}
