// Estimators inside estimators: their names, and the keys such as `svc__C` that reach their parameters.

import { BoostwoodError, fits, type Kind, quote, satisfying } from "../core.ts";
import { nameOf } from "./catalogue.ts";
import { anEstimator, type Estimator, isEstimator } from "./estimator.ts";
import { isPlain } from "./params.ts";

/** An estimator, or a word that stands in for one. */
export type Member = Estimator | "drop" | "passthrough" | null;

/** A member with its name, and perhaps more about it. */
export type Named<Own = Member> = readonly [name: string, member: Own, ...rest: unknown[]];

/** Members as they may be given: with names, or bare, to be named after their classes. */
export type Members = readonly (Named | Estimator)[];

/** The parameters that an estimator's `setParams` takes. */
export type Settable<Own> = Own extends { readonly settable?: infer Params extends object }
  ? object extends Params
    ? Record<string, unknown>
    : Params
  : Record<string, unknown>;

/** Those of an estimator inside another. */
export type Inside<Name extends string, Own> = {
  [Key in keyof Settable<Own> & string as `${Name}__${Key}`]: Settable<Own>[Key];
};

type Entries<Name extends string, Own> =
  | [Name, Member]
  | { [Key in keyof Inside<Name, Own>]: [Key, Inside<Name, Own>[Key]] }[keyof Inside<Name, Own>];

type EntriesOf<Item> = Item extends readonly [infer Name extends string, infer Own, ...unknown[]]
  ? Entries<Name, Own>
  : Item extends { readonly name: infer Name extends string }
    ? Entries<Lowercase<Name> | `${Lowercase<Name>}-${1 | 2 | 3 | 4 | 5}`, Item>
    : [string, unknown];

/** The keys that a list of members adds to the parameters of its owner. */
export type MemberParams<List extends Members> = {
  [Entry in EntriesOf<List[number]> as Entry extends [infer Key extends string, unknown]
    ? Key
    : never]: Entry extends [string, infer Value] ? Value : never;
};

/** A list's members by their names. */
export type ByName<List extends Members> = {
  [Item in List[number] as Item extends Named
    ? Item[0]
    : Item extends { readonly name: infer Name extends string }
      ? Lowercase<Name>
      : string]: Item extends Named ? Item[1] : Item;
} & Record<string, unknown>;

/** Whether a value is a list of named members. */
export function isNamedList(value: unknown): value is Named[] {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every(
      (item) =>
        Array.isArray(item) &&
        typeof item[0] === "string" &&
        (isEstimator(item[1]) || ["drop", "passthrough", null].includes(item[1])),
    )
  );
}

/** A parameter that lists named members. Beside estimators they may be any of `words`. */
export function namedList(...words: Member[]): Kind<readonly Named[]> {
  return satisfying(
    (value) =>
      isNamedList(value) && value.every(([, member]) => words.includes(member) || fits(anEstimator, member)),
    `a list of [name, estimator], where an estimator has the methods fit and clone${words.map((word) => ` or is ${quote(word)}`).join("")}`,
  );
}

/** Some parameters, in which the bare estimators of the list `key` are named after their classes. */
export function withNames(given: object, key: string): object {
  const list: unknown = Reflect.get(given, key);
  if (!Array.isArray(list)) return given;
  const stems = list.map((item) =>
    isEstimator(item) ? nameOf(item).toLowerCase() : typeof item === "string" && item,
  );
  const named = list.map((item, at) => {
    const stem = stems[at];
    if (!stem) return item;
    const twins = stems.flatMap((other, place) => (other === stem ? [place] : []));
    return [twins.length > 1 ? `${stem}-${twins.indexOf(at) + 1}` : stem, item];
  });
  return { ...given, [key]: named };
}

/** The estimators and members that some parameters hold directly, by name. */
export function partsOf(params: object): Map<string, Member> {
  const parts = new Map<string, Member>();
  for (const [key, value] of Object.entries(params)) {
    if (isEstimator(value)) parts.set(key, value);
    for (const [name, member] of isNamedList(value) ? value : []) {
      if (parts.has(name) || Object.hasOwn(params, name) || name.includes("__"))
        throw new BoostwoodError(
          `The name ${quote(name)} in "${key}" must be unique, must not be that of an option, and must not hold "__".`,
        );
      parts.set(name, member);
    }
  }
  return parts;
}

/** A parameter's value, with every estimator in it replaced by an unfitted copy. */
export function cloneValue<Value>(value: Value): Value {
  if (isEstimator(value)) return value.clone() as Value;
  if (Array.isArray(value)) return value.map(cloneValue) as Value;
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cloneValue(item)])) as Value;
}
