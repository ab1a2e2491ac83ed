import { randomBelow, stream } from "../numeric/random.ts";
import type { Settings } from "../options/settings.ts";
import type { GrowingNode } from "./node.ts";

const ALL_ALLOWED = new Uint8Array(0);

function draw(features: number[], share: number, key: number): number[] {
  if (share === 1) return features;
  const pool = features.slice();
  // The margin keeps 0.29 of 100 from rounding down to 28.
  const count = Math.max(1, Math.floor(share * pool.length + 1e-9));
  for (let at = 0; at < count; at++) {
    const pick = at + randomBelow(key, at, pool.length - at);
    [pool[at], pool[pick]] = [pool[pick], pool[at]];
  }
  return pool.slice(0, count);
}

/** Draws one tree's features: some for the tree, some of those for each depth, some of those for each node. */
export class ColumnSampler {
  readonly #featureCount: number;
  readonly #settings: Settings;
  readonly #key: number;
  readonly #forTree?: number[];
  readonly #forDepth: number[][] = [];

  constructor(featureCount: number, settings: Settings, key: number) {
    this.#featureCount = featureCount;
    this.#settings = settings;
    this.#key = key;
    if (Math.min(settings.colsampleByTree, settings.colsampleByLevel, settings.colsampleByNode) === 1) return;
    this.#forTree = draw([...Array(featureCount).keys()], settings.colsampleByTree, stream(key, "columns"));
  }

  /** A flag for each node and feature, or no flags if nothing is sampled. */
  allowed(nodes: GrowingNode[]): Uint8Array {
    if (!this.#forTree) return ALL_ALLOWED;
    const flags = new Uint8Array(nodes.length * this.#featureCount);
    for (const [at, { depth, key }] of nodes.entries()) {
      this.#forDepth[depth] ??= draw(
        this.#forTree,
        this.#settings.colsampleByLevel,
        stream(this.#key, "levels", depth),
      );
      for (const feature of draw(this.#forDepth[depth], this.#settings.colsampleByNode, key))
        flags[at * this.#featureCount + feature] = 1;
    }
    return flags;
  }
}
