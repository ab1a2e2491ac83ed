import TinyQueue from "tinyqueue";
import type { Settings } from "../options/settings.ts";
import type { GrowingNode, Split } from "./node.ts";

/** The leaves that could be split, handed out in batches. */
export interface Frontier {
  add(node: GrowingNode): void;
  /** Removes the next nodes to split: at most `limit`, and none only if none are left. */
  take(limit: number): GrowingNode[];
  /** The best nodes that are waiting, if they are taken one at a time. */
  peek(limit: number): GrowingNode[];
}

/** The frontier for a growth policy. */
export function createFrontier({ maxLeaves, growPolicy }: Settings): Frontier {
  // With no limit on leaves every order gives the same tree. Newest first holds the fewest histograms.
  if (maxLeaves === 0) {
    const stack: GrowingNode[] = [];
    return { add: (node) => stack.push(node), take: (limit) => stack.splice(-limit), peek: () => [] };
  }
  const bestFirst = growPolicy === "lossguide";
  const queue = new TinyQueue<{ node: GrowingNode; rank: number; age: number }>(
    [],
    (a, b) => a.rank - b.rank || a.age - b.age,
  );
  let added = 0;
  return {
    add: (node) =>
      queue.push({ node, rank: bestFirst ? -(node.split as Split).gain : node.depth, age: added++ }),
    peek: (limit) =>
      (bestFirst ? queue.data.toSorted((a, b) => a.rank - b.rank) : [])
        .slice(0, limit)
        .map(({ node }) => node),
    take(limit) {
      // A child may beat every waiting leaf, so best-first growth takes one at a time.
      const batch: GrowingNode[] = [];
      while (batch.length < Math.min(limit, bestFirst ? 1 : Infinity)) {
        const next = queue.pop();
        if (!next) break;
        batch.push(next.node);
      }
      return batch;
    },
  };
}
