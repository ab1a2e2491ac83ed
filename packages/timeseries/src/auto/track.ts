import { portableExp, portableLog } from "../core.ts";
import { leastOf } from "../numbers.ts";

/** What trees learn: the rest over the seasonal profile, the same of logarithms, or the value over its level. */
export type View = "changes" | "ratios" | "levels";

/** Logarithms are taken of the values plus this share of their mean so far. */
const LIFT = 0.02;

function runningSums(count: number, term: (at: number) => number): Float64Array {
  const sums = new Float64Array(count + 1);
  for (let at = 0; at < count; at++) sums[at + 1] = sums[at] + term(at);
  return sums;
}

/** A series with its running sums, so that any stretch of it is summed at once. */
export class Track {
  readonly values: Float64Array;
  /** For each origin, the place of the last value before it that was not 0. */
  readonly lastActive: Int32Array;
  readonly #sums: Float64Array;
  readonly #zeros: Float64Array;
  readonly #changes = new Map<number, Float64Array>();
  /** Set if the values are logarithms. */
  readonly #lift?: number;

  constructor(usual: Float64Array, view: View, lags: number[]) {
    const { length } = usual;
    if (view === "ratios")
      this.#lift =
        LIFT * (usual.reduce((sum, value) => sum + Math.abs(value), 0) / length || 1) -
        Math.min(0, leastOf(usual));
    const values = view === "ratios" ? usual.map((value) => this.encode(value)) : usual;
    this.values = values;
    this.#sums = runningSums(length, (at) => values[at] - values[0]);
    this.#zeros = runningSums(length, (at) => Number(usual[at] === 0));
    for (const lag of lags)
      this.#changes.getOrInsertComputed(lag, () =>
        runningSums(length, (at) => (at < lag ? 0 : Math.abs(values[at] - values[at - lag]))),
      );
    this.lastActive = new Int32Array(length + 1).fill(-1);
    for (let at = 0; at < length; at++) this.lastActive[at + 1] = usual[at] === 0 ? this.lastActive[at] : at;
  }

  /** A value on the track's scale. */
  encode(value: number): number {
    return this.#lift === undefined ? value : portableLog(Math.max(1e-300, value + this.#lift));
  }

  /** The reverse. */
  decode(value: number): number {
    return this.#lift === undefined ? value : portableExp(value) - this.#lift;
  }

  /** The value at a place, or NaN before the first. */
  at(place: number): number {
    return place < 0 ? NaN : this.values[place];
  }

  /** The mean of up to so many values before a place, or NaN if there are none. */
  mean(end: number, count: number): number {
    const begin = Math.max(0, end - count);
    return end <= 0 ? NaN : this.values[0] + (this.#sums[end] - this.#sums[begin]) / (end - begin);
  }

  /** The share of those that are 0. */
  zeroShare(end: number, count: number): number {
    const begin = Math.max(0, end - count);
    return (this.#zeros[end] - this.#zeros[begin]) / (end - begin);
  }

  /** The mean size of their changes over a lag, or NaN. */
  change(lag: number, end: number, count: number): number {
    const [sums, begin] = [this.#changes.get(lag) as Float64Array, Math.max(lag, end - count)];
    return end <= begin ? NaN : (sums[end] - sums[begin]) / (end - begin);
  }

  /** The last season's mean at an origin, plus how a place's slot has differed from the mean over so many seasons. NaN without a whole one. */
  profile(origin: number, place: number, season: number, depth: number): number {
    if (origin < season) return NaN;
    const count = Math.min(depth, Math.floor(origin / season));
    let sum = 0;
    for (let turn = 0, at = latestSlot(origin, place, season); turn < count; turn++, at -= season)
      sum += this.values[at];
    return sum / count - this.mean(origin, count * season) + this.mean(origin, season);
  }
}

/** The last place before an origin that is a whole number of seasons from another. */
export function latestSlot(origin: number, place: number, season: number): number {
  return place - season * Math.ceil((place - origin + 1) / season);
}
