import { BoostwoodError } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { FeatureBlocks, type FeatureReader } from "./blocks.ts";
import { ColumnReader } from "./column-reader.ts";
import type { Examples } from "./examples.ts";
import { describeColumn, type LeftOut } from "./features.ts";
import { fingerprintOf, guard, type Inputs } from "./inputs.ts";
import { matchLong } from "./match-stored.ts";
import type { Feature, Schema } from "./schema.ts";
import { occupiedColumns } from "./sparse-features.ts";
import { columnsOf, type LongTable, StoredTable } from "./stored-table.ts";

/** What a table's features are. */
type Form = Pick<Schema, "features" | "sparse">;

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

/** Examples with typed features, which remember what one fit has prepared for the next. */
export class TrainingSet {
  readonly examples: Examples;
  readonly features: Feature[];
  readonly sparse: Schema["sparse"];
  /** The columns that would have been features, but only tell the rows apart. */
  readonly leftOut: LeftOut[];
  readonly #inputs: Inputs;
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
    this.#inputs = inputs;
  }

  /** With `like`, the features are those, and with its `sparse` also what an absent cell means. */
  static *of(examples: Examples, like?: Form, onProgress?: Engine["onProgress"]): Steps<TrainingSet> {
    const { inputs, sparse: given } = examples;
    if (!like && !given) {
      const first = yield* inferFeatures(examples, onProgress);
      // Identifiers teach nothing, but a table that has nothing else still gets a model.
      const { features, leftOut, readers } =
        first.features.length > 0 ? first : yield* inferFeatures(examples, onProgress, true);
      return new TrainingSet(examples, { features }, new FeatureBlocks(inputs.rows, readers), leftOut);
    }
    const features =
      like?.features ??
      listOccupied(inputs)
        .filter((column) => !given?.ignored.has(column))
        .map((column): Feature => ({ name: String(column), type: "number" }));
    const sparse = like?.sparse ?? (given && { absent: given.absent, width: inputs.sparse?.width });
    const columns = features.map(({ name }) => name);
    const schema = {
      columns,
      features,
      sparse: columns.every((name) => /^\d+$/.test(name)) ? sparse : undefined,
    };
    return new TrainingSet(examples, { features, sparse }, yield* matchLong(schema, inputs));
  }

  /** Whether these are its own features. */
  has(other: Form): boolean {
    const describe = ({ features, sparse }: Form) =>
      JSON.stringify([
        sparse?.absent,
        features.map(({ name, type, dayFirst, categories }) => [name, type, dayFirst, categories]),
      ]);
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
