import type { Engine, Steps } from "../kernels/engine.ts";
import type { Range } from "../storage/ranges.ts";
import { type DenseColumns, FeatureBlocks } from "./blocks.ts";
import { SparseFeatures } from "./sparse-features.ts";

/** A table's values for each of a schema's features. */
export type Inputs = FeatureBlocks | SparseFeatures;

/** Runs `steps`, and throws if the caller changes an array that the inputs borrow before they end. */
export function guard<Result>(
  engine: Engine,
  inputs: Inputs,
  steps: Steps<Result>,
  fingerprint?: string,
): Steps<Result> {
  return inputs instanceof FeatureBlocks ? inputs.guard(engine, steps, fingerprint) : steps;
}

/** A checksum of the arrays that the inputs borrow. */
export function fingerprintOf(engine: Engine, inputs: Inputs): string {
  return inputs instanceof FeatureBlocks ? inputs.fingerprint(engine) : "";
}

/** Some rows of the inputs. Sparse ones are never paged, so only all of theirs can be asked for. */
export function sliceInputs(inputs: Inputs, range: Range): Inputs {
  return inputs instanceof FeatureBlocks ? inputs.slice(range) : inputs;
}

/** Values that the caller cannot change, and that kernels can read again and again where they lie. */
export type OwnInputs = DenseColumns | SparseFeatures;

/** Copies dense inputs. Sparse ones are a copy already. */
export function* ownInputs(engine: Engine, inputs: Inputs): Steps<OwnInputs> {
  return inputs instanceof FeatureBlocks ? yield* inputs.copy(engine) : inputs;
}

/** For each feature, whether it has missing values. */
export function findMissing(own: OwnInputs): boolean[] {
  const { rows, count } = own;
  if (!(own instanceof SparseFeatures))
    return Array.from({ length: count }, (_, feature) =>
      own.values.subarray(feature * rows, (feature + 1) * rows).includes(NaN),
    );
  const { columns, values, absent } = own.table;
  if (absent === 0 && !values.includes(NaN)) return Array(count).fill(false);
  const unknown = new Float64Array(count).fill(absent === 0 ? 0 : rows);
  for (let at = 0; at < columns.length; at++) {
    if (absent !== 0) unknown[columns[at]]--;
    else if (Number.isNaN(values[at])) unknown[columns[at]]++;
  }
  return Array.from(unknown, Boolean);
}
