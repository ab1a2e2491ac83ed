import { FeatureBlocks } from "../data/blocks.ts";
import type { Inputs } from "../data/inputs.ts";
import type { SparseFeatures } from "../data/sparse-features.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { hash } from "../numeric/random.ts";
import type { Lesson } from "../objectives/objective.ts";
import { concatenate } from "../storage/ranges.ts";
import type { Share } from "../storage/share.ts";
import { edit, read, type Values } from "../storage/values.ts";

/** So many rows, spread evenly, show how often two rows agree. */
const SAMPLE_ROWS = 2048;
/** Equal rows are copies only if chance would give a row fewer equals than this. */
const CHANCE_EQUALS = 0.1;
const STEP = 1 << 14;

const double = new Float64Array(1);
const words = new Int32Array(double.buffer);

function mix(key: number, value: number): number {
  // Neither zero nor a missing value has one pattern of bits.
  double[0] = Number.isNaN(value) ? 1e-300 : value + 0;
  return hash(key + words[0], words[1]);
}

/** The chance that two of some values are equal, if at least one pair in the table is. */
function agreement(sample: ArrayLike<number>, rows: number): number {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (let at = 0; at < sample.length; at++) {
    const before = counts.get(sample[at]) ?? 0;
    counts.set(sample[at], before + 1);
    pairs += before;
  }
  return Math.max(1 / rows, (2 * pairs) / Math.max(1, sample.length * (sample.length - 1)));
}

const isSampled = (row: number, rows: number) => hash(0, row) % Math.ceil(rows / SAMPLE_ROWS) === 0;

/** Mixes each feature into the keys, and returns the chance that independent features make two rows equal. */
function* mixDense(
  engine: Engine,
  { rows, readers }: FeatureBlocks,
  share: Share,
  keys: Values<Uint32Array>,
): Steps<number> {
  const column = new Float64Array(Math.min(rows, STEP));
  let chance = 1;
  for (const reader of readers) {
    const sample: number[] = [];
    const samples = rows * chance >= CHANCE_EQUALS;
    for (const [begin, end] of share.cut(STEP)) {
      const [values, own] = [reader.read(begin, column.subarray(0, end - begin)), edit(keys, [begin, end])];
      for (let row = 0; row < own.length; row++) {
        own[row] = mix(own[row], values[row]);
        if (samples && isSampled(begin + row, rows)) sample.push(values[row]);
      }
      yield* engine.pause();
    }
    if (!samples) continue;
    const { cluster } = share;
    const partOf = (_: unknown, rank: number) =>
      cluster.arrayFrom<Float64Array>(rank, Float64Array, () => Float64Array.from(sample));
    chance *= agreement(concatenate(Array.from({ length: cluster.size }, partOf)), rows);
  }
  return chance;
}

function mixSparse({ rows, count, table }: SparseFeatures, keys: Uint32Array): number {
  const { starts, columns, values } = table;
  const stored = new Float64Array(count);
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      keys[row] = mix(hash(keys[row], columns[at]), values[at]);
      stored[columns[at]] += 1 / rows;
    }
  }
  const alike = agreement(
    values.filter((_, at) => isSampled(at, values.length)),
    rows,
  );
  return stored.reduce((chance, share) => chance * ((1 - share) * (1 - share) + share * share * alike), 1);
}

/**
 * A number for each row, which its copies share: the rows with the same features and targets. Nothing if the
 * features have so few values that equal rows are to be expected, in new data as in these.
 */
export function* findCopies(
  engine: Engine,
  inputs: Inputs,
  { rows, targets, share }: Lesson,
): Steps<Lesson["copies"]> {
  const keys = share.create(engine.store, Uint32Array);
  const chance =
    inputs instanceof FeatureBlocks
      ? yield* mixDense(engine, inputs, share, keys)
      : mixSparse(inputs, edit(keys));
  if (rows * chance >= CHANCE_EQUALS) return undefined;
  for (const column of targets) {
    for (const range of share.cut(STEP)) {
      const [values, own] = [read(column, range), edit(keys, range)];
      for (let row = 0; row < own.length; row++) own[row] = mix(own[row], values[row]);
    }
  }
  return share.complete(engine.store, keys);
}
