import { BoostwoodError, quote } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { Share } from "../storage/share.ts";
import { FeatureBlocks, type FeatureReader } from "./blocks.ts";
import { ColumnReader } from "./column-reader.ts";
import type { Examples } from "./examples.ts";
import { describeColumn, type LeftOut } from "./features.ts";
import { fingerprintOf, guard, type Inputs } from "./inputs.ts";
import { listLevels } from "./levels.ts";
import type { LongColumn } from "./long-column.ts";
import { findFeatures } from "./match-schema.ts";
import { matchLong } from "./match-stored.ts";
import type { Likeness } from "./pattern.ts";
import type { Feature, Schema } from "./schema.ts";
import { occupiedColumns } from "./sparse-features.ts";
import { columnsOf, type LongTable, StoredTable } from "./stored-table.ts";

/** What a table's features are. */
type Form = Pick<Schema, "features" | "sparse" | "imported">;

/** The columns of a sparse table that hold anything, rising. */
export function listOccupied(table: LongTable): number[] {
  if (!(table instanceof StoredTable)) return table.sparse ? occupiedColumns(table.sparse) : [];
  const found = new Set<number>();
  for (const part of table.sparseParts()) for (const column of occupiedColumns(part)) found.add(column);
  return [...found].sort((a, b) => a - b);
}

/** Types each column, and reads those that are features. */
function* inferFeatures({ inputs, declared }: Examples, onProgress: Engine["onProgress"], keepAll = false) {
  const found = { features: [] as Feature[], leftOut: [] as LeftOut[], readers: [] as FeatureReader[] };
  const own = keepAll ? { ...declared, included: new Set(inputs.names) } : declared;
  for (const [position, long] of columnsOf(inputs).entries()) {
    const feature = yield* describeColumn(long, own);
    if ("reason" in feature) found.leftOut.push(feature);
    else {
      found.features.push(feature);
      found.readers.push(
        inputs instanceof StoredTable
          ? yield* inputs.reader(position, feature, false)
          : ColumnReader.of(inputs, inputs.read([position])[0], feature),
      );
    }
    onProgress?.({
      phase: "checking",
      done: (position + 1) * inputs.rows,
      total: inputs.names.length * inputs.rows,
    });
  }
  return found;
}

/** The column of each feature, where there is one. */
function locate({ inputs }: Examples, schema: Schema) {
  const positions = inputs.sparse ? [] : findFeatures(schema, inputs);
  return (at: number) => (positions[at] >= 0 ? columnsOf(inputs, [positions[at]])[0] : undefined);
}

/** A pattern's features, as the caller's own options have changed them. */
function* inheritFeatures(examples: Examples, like: Likeness): Steps<Feature[]> {
  const { declared } = examples;
  const added = like.added.map((name): Feature => ({ name, type: "number" }));
  const features = [...like.features, ...added];
  const columnOf = locate(examples, { ...like, features });
  for (const [at, feature] of features.entries()) {
    const long = columnOf(at);
    if (!long) continue;
    if (at >= like.features.length || (!feature.categories && declared.categorical.has(long.name)))
      features[at] = { ...((yield* describeColumn(long, declared)) as Feature), name: feature.name };
    else if (feature.type === "date" && declared.dateOrder)
      features[at] = { ...feature, dayFirst: declared.dateOrder === "day-first" };
  }
  return features;
}

function areNumbered(features: Feature[]): boolean {
  return features.every(({ name }) => /^\d+$/.test(name));
}

/** A feature for a new model: with the categories of its own column, and none of an imported model's rules. */
function* renewFeature(
  { like, sparse }: Examples,
  { name: former, type, dayFirst }: Feature,
  position: number,
  long?: LongColumn,
): Steps<Feature> {
  if (sparse) return { name: like?.imported && !like.sparse ? String(position) : former, type: "number" };
  if (!long)
    throw new BoostwoodError(
      `No row has the column ${quote(former)}, which the model needs. Give it values or nulls, or list it under option "ignore".`,
    );
  const name = like?.imported?.named === false ? long.name : former;
  if (type === "category") return { name, type, categories: (yield* listLevels(long, false)) as string[] };
  return type === "date" ? { name, type, dayFirst } : { name, type };
}

/** Finds features among some examples. A record that lacks one has a missing value, as in any data set. */
function matchFeatures({ inputs, like }: Examples, { features, sparse, imported }: Form): Steps<Inputs> {
  const columns = features.map(({ name }) => name);
  return matchLong(
    {
      imported,
      columns: like && inputs.layout !== "positions" ? like.columns : columns,
      features: features.map((feature) => ({ ...feature, missing: true })),
      sparse: areNumbered(features) ? sparse : undefined,
    },
    inputs,
  );
}

/** Examples with typed features, which remember what one fit has prepared for the next. */
export class TrainingSet {
  readonly examples: Examples;
  readonly features: Feature[];
  readonly sparse: Schema["sparse"];
  /** The columns that would have been features, but only tell the rows apart. */
  readonly leftOut: LeftOut[];
  /** The rows whose features are in this process. */
  readonly share: Share;
  readonly #inputs: Inputs;
  #renewed?: TrainingSet;
  readonly #prepared = new Map<string, { fingerprint: string; result: unknown }>();

  private constructor(
    examples: Examples,
    { features, sparse }: Form,
    inputs: Inputs,
    leftOut: LeftOut[] = [],
  ) {
    if (features.length === 0) throw new BoostwoodError("The table has no column left to use as a feature.");
    this.examples = examples;
    this.features = features;
    this.sparse = sparse;
    this.leftOut = leftOut;
    this.share = examples.inputs instanceof StoredTable ? examples.inputs.share : Share.alone(inputs.rows);
    this.#inputs = inputs;
  }

  /** Examples with exactly these features. */
  static *formed(examples: Examples, form: Form, leftOut?: LeftOut[]): Steps<TrainingSet> {
    const inputs = form.features.length > 0 ? yield* matchFeatures(examples, form) : new FeatureBlocks(0, []);
    return new TrainingSet(examples, form, inputs, leftOut);
  }

  /** Examples with the features of what they were read like, or else with those that their cells show. */
  static *of(examples: Examples, onProgress?: Engine["onProgress"]): Steps<TrainingSet> {
    const { inputs, sparse: given, like } = examples;
    if (!like && !given) {
      const first = yield* inferFeatures(examples, onProgress);
      // Identifiers teach nothing, but a table that has nothing else still gets a model.
      const { features, leftOut, readers } =
        first.features.length > 0 ? first : yield* inferFeatures(examples, onProgress, true);
      return new TrainingSet(examples, { features }, new FeatureBlocks(inputs.rows, readers), leftOut);
    }
    const features = like
      ? yield* inheritFeatures(examples, like)
      : listOccupied(inputs)
          .filter((column) => !given?.ignored.has(column))
          .map((column): Feature => ({ name: String(column), type: "number" }));
    const sparse = given
      ? { absent: given.absent, width: like?.sparse?.width ?? inputs.sparse?.width }
      : like?.sparse;
    const leftOut = like?.novel.map((name): LeftOut => ({ name, reason: "new" }));
    return yield* TrainingSet.formed(examples, { features, sparse, imported: like?.imported }, leftOut);
  }

  /**
   * What a new model is trained on. A set that was read like another has that one's categories, which is all that
   * scoring needs. Here its own rows give them.
   */
  *renewed(): Steps<TrainingSet> {
    const { examples, sparse, leftOut } = this;
    if (!examples.like) return this;
    if (this.#renewed) return this.#renewed;
    const columnOf = locate(examples, { ...examples.like, features: this.features });
    const features: Feature[] = [];
    for (const [at, feature] of this.features.entries())
      features.push(yield* renewFeature(examples, feature, at, columnOf(at)));
    const form = { features, sparse: areNumbered(features) ? sparse : undefined };
    this.#renewed = yield* TrainingSet.formed(examples, form, leftOut);
    return this.#renewed;
  }

  /** Whether these are its own features. */
  has(other: Form): boolean {
    const describe = ({ features, sparse }: Form) =>
      JSON.stringify([sparse?.absent, features.map((feature) => ({ ...feature, missing: undefined }))]);
    return describe(this) === describe(other);
  }

  /** The features' values. */
  inputs(): Inputs {
    const inputs = this.#inputs;
    return inputs instanceof FeatureBlocks ? inputs.slice([0, inputs.rows]) : inputs;
  }

  /** Its values for a schema's features, which it need not have been made with. */
  *inputsFor(schema: Schema): Steps<Inputs> {
    const { inputs } = this.examples;
    return inputs instanceof StoredTable && this.has(schema)
      ? this.inputs()
      : yield* matchLong(schema, inputs);
  }

  /** Whether something has been prepared under a key that starts so. */
  holds(start: string): boolean {
    return [...this.#prepared.keys()].some((key) => key.startsWith(start));
  }

  /** What `make` gives for this key. It is made again if the caller has changed a borrowed array. */
  *prepared<Result>(engine: Engine, key: string, make: (inputs: Inputs) => Steps<Result>): Steps<Result> {
    const inputs = this.inputs();
    const fingerprint = fingerprintOf(engine, inputs);
    const cached = this.#prepared.get(key);
    if (cached?.fingerprint === fingerprint) return cached.result as Result;
    const result = yield* guard(engine, inputs, make(inputs), fingerprint);
    this.#prepared.set(key, { fingerprint, result });
    return result;
  }
}
