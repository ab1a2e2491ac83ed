import { BYTE_BINS, type Planes, type Tiles } from "./layouts.ts";

/**
 * Renumbers `codes` to tell apart the pairs of code and bin that occur, lists those in `pairs`, rising, as
 * `code << 8 | bin`, and returns their number. `pairs` has at most 256 places. If they are too few, returns 0 and leaves `codes`.
 */
export function joinCodes(codes: Uint8Array, bins: Uint8Array, pairs: Uint16Array): number {
  const known = new Uint8Array(BYTE_BINS * BYTE_BINS);
  for (let row = 0; row < codes.length; row++) known[(codes[row] << 8) | bins[row]] = 1;
  let count = 0;
  for (let pair = known.indexOf(1); pair >= 0; pair = known.indexOf(1, pair + 1)) {
    if (count === pairs.length) return 0;
    known[pair] = count;
    pairs[count++] = pair;
  }
  for (let row = 0; row < codes.length; row++) codes[row] = known[(codes[row] << 8) | bins[row]];
  return count;
}

/** Copies the planes listed in `sources` to consecutive groups of the tiles. */
export function fillTiles(planes: Planes, sources: Uint32Array, firstGroup: number, tiles: Tiles): void {
  const { rows } = planes;
  sources.forEach((plane, at) => {
    const group = firstGroup + at;
    const target = Math.floor(group / tiles.groups) * rows * tiles.width + (group % tiles.groups);
    for (let row = 0; row < rows; row++)
      tiles.bytes[target + row * tiles.width] = planes.bytes[plane * planes.stride + row];
  });
}
