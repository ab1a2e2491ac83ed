import {
  BYTE_BINS,
  FEATURE,
  type Histograms,
  MEMBER,
  type Planes,
  paddedBins,
  type Quantized,
  type Tiles,
} from "./layouts.ts";

/** The fields of a histogram job: a range of `rows`, and the slot that their sums go to. */
export const HISTOGRAM_JOB = { begin: 0, end: 1, slot: 2, size: 3 } as const;

/** Every cell has room for a count, whether or not the histograms keep one. */
const CELL = 3;
const tileCells = new Float64Array(32 * BYTE_BINS * CELL);
const unpacked = new Float64Array(BYTE_BINS * CELL);
let gathered = new Float64Array(0);

/** Adds each job's rows to its slot, which is cleared first if `fresh`. */
export function accumulate(
  planes: Planes,
  tiles: Tiles,
  quantized: Quantized,
  rows: Uint32Array,
  jobs: Uint32Array,
  histograms: Histograms,
  fresh: boolean,
): void {
  const { features, slotSize } = histograms;
  for (let job = 0; job < jobs.length; job += HISTOGRAM_JOB.size) {
    const own = rows.subarray(jobs[job + HISTOGRAM_JOB.begin], jobs[job + HISTOGRAM_JOB.end]);
    const start = jobs[job + HISTOGRAM_JOB.slot] * slotSize;
    const slot = { ...histograms, sums: histograms.sums.subarray(start, start + slotSize) };
    if (fresh) slot.sums.fill(0);
    addTiles(tiles, planes.rows, quantized, own, slot);
    for (let feature = 0; feature < features.length / FEATURE.size; feature++) {
      if (features[feature * FEATURE.size + FEATURE.bins] > BYTE_BINS)
        addWideFeature(planes, feature, quantized, own, slot);
    }
  }
}

function addTiles(
  tiles: Tiles,
  pageRows: number,
  quantized: Quantized,
  rows: Uint32Array,
  slot: Histograms,
): void {
  const { members, width } = tiles;
  const groupCount = members.length === 0 ? 0 : members[members.length - MEMBER.size + MEMBER.group] + 1;
  const pairs = gatherPairs(quantized, rows);
  let member = 0;
  for (let first = 0; first < groupCount; first += tiles.groups) {
    const groups = Math.min(tiles.groups, groupCount - first);
    const tile = tiles.bytes.subarray((first / tiles.groups) * pageRows * width);
    const words = new Int32Array(tile.buffer, tile.byteOffset, (pageRows * width) / 4);
    tileCells.fill(0, 0, groups * BYTE_BINS * CELL);
    for (let word = 0; 4 * word < groups; word++) addFourGroups(words, word, width >> 2, pairs, rows);
    if (slot.lanes === 3) countRows(tile, width, groups, rows);
    for (
      ;
      member < members.length && members[member + MEMBER.group] < first + groups;
      member += MEMBER.size
    ) {
      const group = (members[member + MEMBER.group] - first) * BYTE_BINS * CELL;
      const feature = members[member + MEMBER.feature];
      if (members[member + MEMBER.commonBin] === BYTE_BINS) flush(tileCells, group, feature, slot);
      else flush(unpack(group, tiles, member), 0, feature, slot);
    }
  }
}

// Four groups at a time: their codes are one 32-bit word, and their cells fit the first-level cache.
function addFourGroups(
  words: Int32Array,
  first: number,
  step: number,
  pairs: Float64Array,
  rows: Uint32Array,
): void {
  const base = first << 10;
  for (let at = 0; at < rows.length; at++) {
    const codes = words[rows[at] * step + first];
    const hessian = pairs[2 * at];
    const gradient = pairs[2 * at + 1];
    const a = (base | (codes & 255)) * CELL;
    const b = (base | 256 | ((codes >> 8) & 255)) * CELL;
    const c = (base | 512 | ((codes >> 16) & 255)) * CELL;
    const d = (base | 768 | (codes >>> 24)) * CELL;
    tileCells[a] += hessian;
    tileCells[a + 1] += gradient;
    tileCells[b] += hessian;
    tileCells[b + 1] += gradient;
    tileCells[c] += hessian;
    tileCells[c + 1] += gradient;
    tileCells[d] += hessian;
    tileCells[d + 1] += gradient;
  }
}

function countRows(tile: Uint8Array, width: number, groups: number, rows: Uint32Array): void {
  for (let at = 0; at < rows.length; at++) {
    for (let group = 0; group < groups; group++)
      tileCells[((group << 8) | tile[rows[at] * width + group]) * CELL + 2]++;
  }
}

function gatherPairs(quantized: Quantized, rows: Uint32Array): Float64Array {
  if (gathered.length < 2 * rows.length) gathered = new Float64Array(2 * rows.length);
  const pairs = gathered;
  for (let at = 0; at < rows.length; at++) {
    pairs[2 * at] = quantized[2 * rows[at]];
    pairs[2 * at + 1] = quantized[2 * rows[at] + 1];
  }
  return pairs;
}

// Recovers one feature's bins from the codes of its group. Its common bin holds whatever is left.
function unpack(group: number, { members, entries }: Tiles, member: number): Float64Array {
  unpacked.fill(0);
  for (let lane = 0; lane < CELL; lane++) {
    let rest = 0;
    for (let code = 0; code < BYTE_BINS; code++) rest += tileCells[group + code * CELL + lane];
    for (let at = members[member + MEMBER.entryBegin]; at < members[member + MEMBER.entryEnd]; at++) {
      const sum = tileCells[group + (entries[at] >>> 8) * CELL + lane];
      unpacked[(entries[at] & 255) * CELL + lane] += sum;
      rest -= sum;
    }
    unpacked[members[member + MEMBER.commonBin] * CELL + lane] = rest;
  }
  return unpacked;
}

function addWideFeature(
  { bytes, stride }: Planes,
  feature: number,
  quantized: Quantized,
  rows: Uint32Array,
  slot: Histograms,
): void {
  const low = slot.features[feature * FEATURE.size + FEATURE.plane] * stride;
  const cells = new Float64Array(paddedBins(slot.features[feature * FEATURE.size + FEATURE.bins]) * CELL);
  for (const row of rows) {
    const cell = (bytes[low + row] | (bytes[low + stride + row] << 8)) * CELL;
    cells[cell] += quantized[2 * row];
    cells[cell + 1] += quantized[2 * row + 1];
    cells[cell + 2] += 1;
  }
  flush(cells, 0, feature, slot);
}

function flush(
  cells: Float64Array,
  first: number,
  feature: number,
  { sums, features, lanes }: Histograms,
): void {
  const bins = paddedBins(features[feature * FEATURE.size + FEATURE.bins]);
  for (let lane = 0; lane < lanes; lane++) {
    const start = features[feature * FEATURE.size + FEATURE.offset] * lanes + lane * bins;
    let running = 0;
    for (let bin = 0; bin < bins; bin++) {
      running += cells[first + bin * CELL + lane];
      sums[start + bin] += running;
    }
  }
}
