import type { Engine, Steps } from "../kernels/engine.ts";
import { BYTE_BINS, MEMBER, type Planes, type Tiles } from "../kernels/layouts.ts";
import { type Binning, createPlanes } from "./binning.ts";

const MAX_TILE_GROUPS = 32;

/** Every node pays for each of a group's codes, so few rows are better off with few. */
function mostCodes(rows: number): number {
  return Math.min(BYTE_BINS, Math.max(16, Math.floor(rows / 32)));
}

/** Features that share one byte, and for each the (earlier code, bin) pair behind every code it left. */
interface Group {
  features: number[];
  joins: Uint16Array[];
  codes: Planes;
}

/**
 * Gathers features whose values occur in at most 256 combinations: few-valued ones, or ones that exclude
 * each other, as one-hot columns do. A group costs the hot loop what one feature does.
 */
function* joinFeatures(
  engine: Engine,
  binning: Binning,
  planes: Planes,
  candidates: number[],
): Steps<Group[]> {
  const { rows, stride } = planes;
  const groups: Group[] = [];
  const pairs = new Uint16Array(mostCodes(rows));
  function* join(group: Group, feature: number): Steps<boolean> {
    const bins = planes.bytes.subarray(binning.field(feature, "plane") * stride).subarray(0, rows);
    const count = yield* engine.run("joinCodes", 2 * rows, group.codes.bytes.subarray(0, rows), bins, pairs);
    if (count === 0) return false;
    group.features.push(feature);
    group.joins.push(pairs.slice(0, count));
    return true;
  }
  for (const feature of candidates) {
    const last = groups.at(-1);
    if (last && (yield* join(last, feature))) continue;
    const group = { features: [], joins: [], codes: createPlanes(engine.store, 1, rows) };
    groups.push(group);
    yield* join(group, feature);
  }
  return groups;
}

/** Traces each final code back through the joins, to learn every member's bin. */
function describeMembers(
  { features, joins }: Group,
  group: number,
  members: number[],
  entries: number[],
): void {
  const codes = joins[joins.length - 1].map((_, code) => code);
  const uses = new Uint16Array(BYTE_BINS);
  for (let at = features.length - 1; at >= 0; at--) {
    const pairs = joins[at];
    let common = 0;
    uses.fill(0);
    for (let code = 0; code < codes.length; code++) {
      const bin = pairs[codes[code]] & 255;
      if (++uses[bin] > uses[common]) common = bin;
    }
    const begin = entries.length;
    for (let code = 0; code < codes.length; code++) {
      const bin = pairs[codes[code]] & 255;
      if (bin !== common) entries.push((code << 8) | bin);
      codes[code] = pairs[codes[code]] >>> 8;
    }
    members.push(features[at], group, common, begin, entries.length);
  }
}

/** Lays a page's bins out row by row for the histogram kernel. The layout never changes a sum. */
export function* buildTiles(engine: Engine, binning: Binning, planes: Planes): Steps<Tiles> {
  const binsOf = (feature: number) => binning.field(feature, "bins");
  const narrow = [...binning.cuts.keys()].filter((feature) => binsOf(feature) <= BYTE_BINS);
  const candidates = narrow
    .filter((feature) => binsOf(feature) <= mostCodes(planes.rows) / 2)
    .sort((a, b) => binsOf(a) - binsOf(b));
  const joined = (yield* joinFeatures(engine, binning, planes, candidates)).filter(
    (group) => group.features.length > 1,
  );
  const shared = new Set(joined.flatMap((group) => group.features));
  const alone = narrow.filter((feature) => !shared.has(feature));

  const members = alone.flatMap((feature, group) => [feature, group, BYTE_BINS, 0, 0]);
  const entries: number[] = [];
  for (const [at, group] of joined.entries()) describeMembers(group, alone.length + at, members, entries);

  const total = alone.length + joined.length;
  const count = Math.ceil(total / MAX_TILE_GROUPS);
  const groups = total === 0 ? 1 : Math.ceil(total / count);
  const width = groups <= 8 ? 8 : groups <= 16 ? 16 : 32;
  const bytes = engine.store.allocate(Uint8Array, count * planes.rows * width);
  const tiles = {
    bytes,
    groups,
    width,
    members: Uint32Array.from(members),
    entries: Uint16Array.from(entries),
  };
  const sources = Uint32Array.from(alone, (feature) => binning.field(feature, "plane"));
  yield* engine.run("fillTiles", planes.rows * alone.length, planes, sources, 0, tiles);
  for (const [at, { codes }] of joined.entries()) {
    yield* engine.run("fillTiles", 3 * planes.rows, codes, Uint32Array.of(0), alone.length + at, tiles);
  }
  return tiles;
}

/** Leaving out groups costs a copy of each row, which pays only if at most this share of them is left. */
const PICKED_SHARE = 0.65;

/** The members that a histogram of some features needs. It may be all of them. */
export function pickMembers({ members }: Tiles, features: readonly number[]): Uint32Array {
  const wanted = new Set(features);
  const kept: number[] = [];
  const groups = new Set<number>();
  for (let at = 0; at < members.length; at += MEMBER.size) {
    if (!wanted.has(members[at + MEMBER.feature])) continue;
    for (let field = 0; field < MEMBER.size; field++) kept.push(members[at + field]);
    groups.add(members[at + MEMBER.group]);
  }
  const all = 1 + members[members.length - MEMBER.size + MEMBER.group];
  return groups.size <= PICKED_SHARE * all ? Uint32Array.from(kept) : members;
}
