import { mersenne } from "pure-rand/generator/mersenne";
import { range } from "../data/lists.ts";

/** Random numbers in the order of NumPy's `RandomState`, so that a seed picks the rows that it picks in scikit-learn. */
export class RandomState {
  readonly #bits: { next(): number };

  /** Without a seed, every generator differs. */
  constructor(seed: number | null) {
    this.#bits = mersenne(seed ?? Math.floor(Math.random() * 2 ** 32));
  }

  /** A number from 0 up to 1. */
  share(): number {
    return ((this.#bits.next() >>> 5) * 2 ** 26 + (this.#bits.next() >>> 6)) / 2 ** 53;
  }

  /** A whole number below `limit`, which is at most 2^32. */
  below(limit: number): number {
    if (limit === 1) return 0;
    const mask = -1 >>> Math.clz32(limit - 1);
    for (;;) {
      const drawn = (this.#bits.next() & mask) >>> 0;
      if (drawn < limit) return drawn;
    }
  }

  /** Shuffles a list in place, and returns it. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }

  /** The whole numbers below `count`, shuffled. */
  permutation(count: number): number[] {
    return this.shuffle(range(0, count));
  }
}
