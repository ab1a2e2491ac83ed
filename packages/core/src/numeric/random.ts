// Randomness is a hash of what it is for, never the state of a generator, so no result depends on the
// order in which work is done.

/** Thirty-two random bits for item `index` of the stream `key`. */
export function hash(key: number, index: number): number {
  let bits = (Math.imul(index, 0x9e3779b1) + key) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A random whole number below `limit`, for item `index` of the stream `key`. */
export function randomBelow(key: number, index: number, limit: number): number {
  return Math.floor(randomShare(key, index) * limit);
}

const PURPOSES = {
  rounds: 1,
  holdout: 2,
  rows: 3,
  trees: 4,
  rounding: 5,
  probe: 6,
  columns: 7,
  levels: 8,
  nodes: 9,
  thresholds: 10,
  drops: 11,
  skips: 12,
  folds: 13,
  statistics: 14,
  members: 15,
  styles: 16,
};

/** The key of an independent stream within `key`. */
export function stream(key: number, purpose: keyof typeof PURPOSES, index = 0): number {
  return hash(hash(key, PURPOSES[purpose]), index);
}

/** A random share from 0 up to 1, for item `index` of the stream `key`. */
export function randomShare(key: number, index: number): number {
  return hash(key, index) / 0x100000000;
}
