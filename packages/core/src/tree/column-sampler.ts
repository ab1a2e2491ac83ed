import { randomBelow, stream } from "../numeric/random.ts";
import type { GrowingNode, Split } from "./node.ts";
import type { TreeRules } from "./rules.ts";

const ALL_ALLOWED = new Uint8Array(0);

function draw(features: number[], share: number, key: number): number[] {
  if (share === 1 || features.length === 0) return features;
  const pool = features.slice();
  // The margin keeps 0.29 of 100 from rounding down to 28.
  const count = Math.max(1, Math.floor(share * pool.length + 1e-9));
  for (let at = 0; at < count; at++) {
    const pick = at + randomBelow(key, at, pool.length - at);
    [pool[at], pool[pick]] = [pool[pick], pool[at]];
  }
  return pool.slice(0, count);
}

/** The features that may join those on a node's path: the path's own, and those of every set that holds it all. */
function partnersOf(node: GrowingNode, interactions: Set<number>[]): (feature: number) => boolean {
  const path: number[] = [];
  for (let above = node.parent; above; above = above.parent) path.push((above.split as Split).feature);
  const sets = interactions.filter((set) => path.every((feature) => set.has(feature)));
  return (feature) => path.length === 0 || path[0] === feature || sets.some((set) => set.has(feature));
}

/** Draws one tree's features: some for the tree, some of those for each depth, some of those for each node. */
export class ColumnSampler {
  readonly #rules: TreeRules;
  readonly #key: number;
  readonly #forTree?: number[];
  readonly #forDepth: number[][] = [];

  constructor(rules: TreeRules, key: number) {
    const { settings, offered, interactions } = rules;
    this.#rules = rules;
    this.#key = key;
    if (
      Math.min(settings.colsampleByTree, settings.colsampleByLevel, settings.colsampleByNode) === 1 &&
      !interactions
    )
      return;
    this.#forTree = draw(offered, settings.colsampleByTree, stream(key, "columns"));
  }

  /** The features that any node of the tree may use, or nothing if that is all of them. */
  get drawn(): number[] | undefined {
    return this.#forTree?.length === this.#rules.featureCount ? undefined : this.#forTree;
  }

  /** A flag for each node and feature, or no flags if all are allowed. */
  allowed(nodes: GrowingNode[]): Uint8Array {
    if (!this.#forTree) return ALL_ALLOWED;
    const { settings, featureCount, interactions } = this.#rules;
    const flags = new Uint8Array(nodes.length * featureCount);
    for (const [at, node] of nodes.entries()) {
      this.#forDepth[node.depth] ??= draw(
        this.#forTree,
        settings.colsampleByLevel,
        stream(this.#key, "levels", node.depth),
      );
      const offered = this.#forDepth[node.depth];
      const pool = interactions ? offered.filter(partnersOf(node, interactions)) : offered;
      for (const feature of draw(pool, settings.colsampleByNode, node.key))
        flags[at * featureCount + feature] = 1;
    }
    return flags;
  }
}
