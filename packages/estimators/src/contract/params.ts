// An estimator's table of parameters gives their types, their defaults and their checks.

import { checkOptions, RUN_OPTIONS } from "@boostwood/core";
import { BoostwoodError, fits, isList, type Kind, quote, satisfying, whole } from "../core.ts";

/** The values that a parameter takes, and its default. One with no default must be given. */
export interface Param<Value> extends Kind<Value> {
  initial?: Value;
}

/** Parameters by name. */
export type ParamTable = Record<string, Param<unknown>>;

/** The values of a table's parameters. */
export type ParamsOf<Table> = {
  [Name in keyof Table]: Table[Name] extends Kind<infer Value> ? Value : never;
};

type Camel<Word> = Word extends `${infer Head}_${infer Tail}` ? `${Head}${Capitalize<Camel<Tail>>}` : Word;

/** A value as it may be given: a word such as `log_loss` may also be spelled `logLoss`. */
export type Spelled<Value> = Value | Camel<Extract<Value, string>>;

/** Some parameters as they may be given. */
export type Given<Params> = { [Name in keyof Params]?: Spelled<Params[Name]> };

/** A parameter with a default. */
export function param<Value>(kind: Kind<Value>, initial: NoInfer<Value>): Param<Value> {
  return { ...kind, initial };
}

/** A value of either of two kinds. */
export function either<First, Second>(first: Kind<First>, second: Kind<Second>): Kind<First | Second> {
  return satisfying(
    (value) => fits(first, value) || fits(second, value),
    `${first.accepts}, or ${second.accepts}`,
  );
}

/** A parameter that may be null, as it is unless another default is given. */
export function optional<Value>(
  kind: Kind<Value>,
  initial: NoInfer<Value> | null = null,
): Param<Value | null> {
  return param(
    either(
      kind,
      satisfying<null>((value) => value === null, "null"),
    ),
    initial,
  );
}

/** A list that is not empty. */
export function listOf<Value>(kind: Kind<Value>): Kind<ArrayLike<Value>> {
  return satisfying(
    (value) => isList(value) && value.length > 0 && Array.from(value).every((item) => fits(kind, item)),
    `a list in which each is ${kind.accepts}`,
  );
}

/** The numbers that pass a test. */
export function numberThat(test: (value: number) => boolean, accepts: string): Kind<number> {
  return satisfying((value) => typeof value === "number" && test(value), accepts);
}

/** Whether a value is an object literal. */
export function isPlain(value: unknown): value is Record<string, unknown> {
  const prototype = typeof value === "object" && value !== null && Object.getPrototypeOf(value);
  return prototype === null || (prototype && Object.getPrototypeOf(prototype) === null);
}

/** How many of something there are. */
export const count = whole(1, 2 ** 31 - 1);

/** How many members an ensemble has. */
export const MEMBERS = whole(1, 1_000_000);

/** A size that is not 0. */
export const positive = numberThat((value) => value > 0 && value < Infinity, "a number above 0");

/** Neither none nor all. */
export const fraction = numberThat((value) => value > 0 && value < 1, "a number between 0 and 1");

/** A count, or a share of all there are. */
export const countOrShare = either(count, fraction);

/** Any class. */
export const label = satisfying<string | number | boolean | bigint>(
  (value) => ["string", "number", "boolean", "bigint"].includes(typeof value),
  "a number, a text or a boolean",
);

/** The seed of an estimator or a splitter. */
export const SEED = { randomState: optional(whole(0, 2 ** 32 - 1)) };

/** Whether progress is printed. */
export const VERBOSE = {
  verbose: param(
    satisfying<number | boolean>(
      (value) => typeof value === "boolean" || fits(whole(0, 100), value),
      "true, false or a level",
    ),
    0,
  ),
};

/** The parameters that say how a job runs. They never change its result, and are not saved. */
export const RUN_PARAMS = {
  nJobs: optional(
    numberThat(
      (value) => Number.isInteger(value) && value !== 0 && Math.abs(value) <= 256,
      "a number of threads up to 256, or -1 for all",
    ),
  ),
  backend: param<"auto" | "native" | "typescript">(RUN_OPTIONS.backend, "auto"),
};

/** Their values. */
export type RunParams = ParamsOf<typeof RUN_PARAMS>;

/** A word in camelCase as a kind spells it, and any other value as it is. */
export function spelledAs(kind: Kind<unknown> | undefined, value: unknown): unknown {
  if (typeof value !== "string" || !kind || fits(kind, value)) return value;
  const snake = String(value).replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return fits(kind, snake) ? snake : value;
}

/** Checks some parameters, and fills in the others. They come in the order of the table. */
export function readParams<Table extends ParamTable>(table: Table, given: object = {}): ParamsOf<Table> {
  if (!isPlain(given)) throw new BoostwoodError(`Options must be a plain object, not ${quote(given)}.`);
  const spelled = Object.entries(given).map(([name, value]) => [
    name,
    spelledAs(Object.hasOwn(table, name) ? table[name] : undefined, value),
  ]);
  const checked = checkOptions(Object.fromEntries(spelled), table);
  const params: Record<string, unknown> = {};
  for (const [name, spec] of Object.entries(table)) {
    if (!(name in checked || "initial" in spec))
      throw new BoostwoodError(`Option "${name}" is needed: ${spec.accepts}.`);
    params[name] = name in checked ? checked[name] : spec.initial;
  }
  return params as ParamsOf<Table>;
}

/** The arguments of a constructor as one object. Its first parameters, `names`, may also be given by position. */
export function byName(args: unknown[], ...names: string[]): object {
  const [first] = args;
  if (first === undefined || (isPlain(first) && !("fit" in first))) return first ?? {};
  return {
    ...Object.fromEntries(names.map((name, at) => [name, args[at]])),
    ...(args[names.length] as object),
  };
}
