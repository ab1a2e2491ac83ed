// An estimator's file is core's binary container. Its header holds the objects, and its lists their typed arrays.

import { Model, type ModelSource, RUN_OPTIONS } from "@boostwood/core";
import { DevalueError, stringify, unflatten } from "devalue";
import {
  BoostwoodError,
  isPacked,
  modelOf,
  type PackedList,
  packLists,
  quote,
  readModelFile,
  unpackLists,
} from "../core.ts";
import { CLASSES, type Class, isOwn, nameOf } from "./catalogue.ts";
import { type Estimator, isEstimator } from "./estimator.ts";
import { isPlain, RUN_PARAMS } from "./params.ts";

const VERSION = 1;

/** Parameters that say how a fit runs or is watched. */
const UNSAVED = [...Object.keys({ ...RUN_PARAMS, ...RUN_OPTIONS }), "onRound", "validation", "checkpoint"];

const LISTS = { Uint8Array, Uint32Array, Float32Array, Float64Array };

/** An object of a class: as its constructor's parameters and its fields, or as what its `toJSON` gave. */
interface Stored {
  name: string;
  own: boolean;
  params?: object;
  fields?: object;
  json?: unknown;
}

/** The options of `loadEstimator`. */
export interface LoadEstimatorOptions {
  /** Your own classes that the file holds objects of. */
  classes?: readonly (abstract new (
    ...args: never[]
  ) => object)[];
}

/** Whether `encode` keeps what says how to run, and refuses classes that another thread would not have. */
type Purpose = "file" | "thread";

function describe(value: object, purpose: Purpose): Stored {
  const [name, own] = [nameOf(value), isOwn(value)];
  if (!own && (purpose === "thread" || isPlain(value)))
    throw new BoostwoodError("An estimator of your own can be saved only if it is an object of a class.");
  if (!own && "fromJSON" in value.constructor && "toJSON" in value)
    return { name, own, json: (value.toJSON as () => unknown)() };
  const { params } = value as { params?: object };
  if (!own && !("toBytes" in value)) return { name, own, fields: { ...value } };
  const isKept = ([key]: [string, unknown]) => !own || purpose === "thread" || !UNSAVED.includes(key);
  const fields = Object.entries(value).filter(([key]) => key !== "params");
  return {
    name,
    own,
    params: Object.fromEntries(Object.entries(params ?? {}).filter(isKept)),
    fields: Object.fromEntries(fields),
  };
}

/** Any estimator, splitter or plain data, as bytes. `kind` says what a file holds. */
export function encode(value: unknown, purpose: Purpose = "file", kind = "estimator"): Uint8Array {
  const lists: PackedList[] = [];
  const reducers = {
    List: (item: unknown) => {
      const type = ArrayBuffer.isView(item) && (item as PackedList)[Symbol.toStringTag];
      return type && type in LISTS && `${type} ${lists.push(item as PackedList) - 1}`;
    },
    Model: (item: unknown) => item instanceof Model && item.toBytes(),
    Instance: (item: unknown) =>
      typeof item === "object" &&
      item !== null &&
      (isOwn(item) || isEstimator(item) || ("split" in item && !isPlain(item))) &&
      describe(item, purpose),
  };
  try {
    const objects = JSON.parse(stringify(value, reducers));
    return packLists(
      { format: `boostwood-${kind}`, version: VERSION, objects },
      Object.fromEntries(lists.entries()),
    );
  } catch (error) {
    if (!(error instanceof DevalueError)) throw error;
    const key = /(\w+)\W*$/.exec(error.path)?.[1];
    throw new BoostwoodError(
      `The ${kind} cannot be saved, because its ${quote(key)} is a function or another object that is not data. Unset it with setParams, or give your class toJSON and a static fromJSON.`,
    );
  }
}

function revive({ name, own, params, fields, json }: Stored, classes: Class[], origin: string): object {
  const type = own ? CLASSES.get(name) : classes.find((given) => given.name === name);
  if (!type) {
    const advice = own ? "Upgrade Boostwood" : `Give that class in option "classes"`;
    throw new BoostwoodError(`${origin} holds an object of the class ${quote(name)}. ${advice}.`);
  }
  if (!fields) return (type as Class & { fromJSON(json: unknown): object }).fromJSON(json);
  return Object.assign(params ? new type(params as never) : Object.create(type.prototype), fields);
}

/** What `encode` was given. */
export function decode(
  bytes: Uint8Array,
  origin: string,
  { classes = [] }: LoadEstimatorOptions = {},
  kind = "estimator",
): unknown {
  const refusal = new BoostwoodError(
    `${origin} is not a saved ${kind}. A model's own file opens with Model.load.`,
  );
  if (!isPacked(bytes)) throw refusal;
  const { header, lists } = unpackLists(bytes, origin, (json) => {
    const { format, version, objects } = Object(json);
    if (format !== `boostwood-${kind}`) throw refusal;
    if (version !== VERSION)
      throw new BoostwoodError(
        `${origin} has format version ${quote(version)}, and this release reads ${VERSION}. Upgrade Boostwood.`,
      );
    return objects;
  });
  return unflatten(header, {
    List: (text: string) => {
      const [type, place] = text.split(" ");
      return new LISTS[type as "Float64Array"](lists.get(place) as PackedList);
    },
    Model: (model: Uint8Array) => modelOf(model, origin),
    Instance: (stored: Stored) => revive(stored, classes as Class[], origin),
  });
}

/**
 * Opens what an estimator's `save` or `toBytes` wrote. It runs no code from the file.
 *
 * @example
 * const stack = await loadEstimator<StackingClassifier>("stack.bin");
 */
export async function loadEstimator<Loaded extends Estimator = Required<Estimator>>(
  source: ModelSource,
  options: LoadEstimatorOptions = {},
): Promise<Loaded> {
  const { bytes, origin } = await readModelFile(source);
  return decode(bytes, origin, options) as Loaded;
}
