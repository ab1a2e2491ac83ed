// The shapes that kernels share. native/src/kernels/layouts.h mirrors them.

/** Values as the caller holds them. */
export type FloatArray = Float32Array | Float64Array;

/** Some rows of some columns. Row `r` of column `c` is `values[starts[c] + r * stride]`; NaN is missing. */
export interface Block {
  values: FloatArray;
  starts: Uint32Array;
  stride: number;
  rows: number;
}

/** Bins column by column. Row `r` of plane `p` is `bytes[p * stride + r]`; bin 0 is missing. */
export interface Planes {
  bytes: Uint8Array;
  stride: number;
  rows: number;
}

/** A plane's stride is at least its rows rounded up to a multiple of this. */
export const PLANE_PADDING = 256;

/** A feature with more bins than this is wide: its upper byte takes a second plane. */
export const BYTE_BINS = 256;

/** The fields of a feature's record. `offset` is the padded bins of all the features before it. */
export const FEATURE = { plane: 0, bins: 1, offset: 2, categorical: 3, size: 4 } as const;

/** Histograms give each feature a whole number of vectors. */
export function paddedBins(bins: number): number {
  return (bins + 7) & ~7;
}

/**
 * Bins row by row, one byte for each group of features. Row `r` of group `g` is at
 * `(floor(g / groups) * rows + r) * width + g % groups`.
 */
export interface Tiles {
  bytes: Uint8Array;
  /** Groups in a tile. */
  groups: number;
  /** Bytes in a tile's row: 8, 16 or 32. */
  width: number;
  /** A `MEMBER` record for each feature that is not wide, in order of group. */
  members: Uint32Array;
  /** `code << 8 | bin` for each code of a group that gives a member any bin but its common one. */
  entries: Uint16Array;
}

/** The fields of a member's record. If it is alone, its codes are its bins and `commonBin` is `BYTE_BINS`. */
export const MEMBER = { feature: 0, group: 1, commonBin: 2, entryBegin: 3, entryEnd: 4, size: 5 } as const;

/**
 * A pool of histogram slots. In a slot, a feature starts at `offset * lanes` and has one run of padded
 * bins for each lane: hessian, gradient and perhaps count. Each entry is the sum through that bin, a
 * whole number below 2^53.
 */
export interface Histograms {
  sums: Float64Array;
  features: Uint32Array;
  lanes: number;
  slotSize: number;
}

/**
 * The fields of a split rule. `operand` is the last bin that goes left or, for a set, where its `words`
 * of bits start; the bins in the set go left.
 */
export const RULE = { plane: 0, wide: 1, kind: 2, operand: 3, words: 4, size: 5 } as const;

/** The kinds of split rule. */
export const RULE_KIND = { missingLeft: 0, missingRight: 1, set: 2 } as const;

/** Whether the rule that starts at `rules[at]` sends `row` to the right. */
export function goesRight(
  planes: Planes,
  rules: Uint32Array,
  at: number,
  sets: Uint32Array,
  row: number,
): boolean {
  const cell = rules[at + RULE.plane] * planes.stride + row;
  const low = planes.bytes[cell];
  const bin = rules[at + RULE.wide] ? low | (planes.bytes[cell + planes.stride] << 8) : low;
  const kind = rules[at + RULE.kind];
  const operand = rules[at + RULE.operand];
  if (kind !== RULE_KIND.set) return bin === 0 ? kind === RULE_KIND.missingRight : bin > operand;
  return bin >>> 5 >= rules[at + RULE.words] || ((sets[operand + (bin >>> 5)] >>> (bin & 31)) & 1) === 0;
}

/** Trees over bins, as `NODE` and `TREE` records. */
export interface Forest {
  nodes: Uint32Array;
  trees: Uint32Array;
  sets: Uint32Array;
}

/** A rule and then its children, which come later in the tree: first its splits, then its leaves. */
export const NODE = { left: 5, right: 6, size: 7 } as const;

/** The fields of a tree's record. */
export const TREE = { firstNode: 0, splits: 1, firstLeaf: 2, output: 3, size: 4 } as const;

/** Weighted first and second derivatives. A row that takes no part has zeros. */
export interface Gradients {
  gradients: Float64Array;
  hessians: Float64Array;
}

/** The powers of two by which derivatives are multiplied before rounding. */
export interface Scales {
  gradient: number;
  hessian: number;
}

/** Pairs of hessian and gradient, as whole numbers. */
export type Quantized = Int32Array | Float64Array;

/**
 * The fields of a sorted column's record. Its bins have the codes from `firstCode` on, and bin 0 is
 * missing. A row with no entry in it is in `absentBin`.
 */
export const COLUMN = { firstCode: 0, bins: 1, absentBin: 2, categorical: 3, size: 4 } as const;

/** The cells that are present, each as its row and its code. In order of code, they go column by column. */
export interface Entries {
  rows: Uint32Array;
  codes: Uint32Array;
}

/** The same entries row by row. Those of row `r` run from `starts[r]` to `starts[r + 1]`, and their codes rise. */
export interface CodedRows {
  starts: Uint32Array;
  codes: Uint32Array;
}

/** Values row by row, in rising columns. A cell that is not stored has the value `absent`: 0 or NaN. */
export interface SparseRows {
  starts: Uint32Array;
  columns: Uint32Array;
  values: FloatArray;
  absent: number;
}
