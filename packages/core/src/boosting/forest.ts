import type { TreeTools } from "./additive.ts";
import type { Booster, Outset } from "./booster.ts";
import type { Tally } from "./tallies.ts";

/** A random forest: every round is fitted to the starting scores, on its own sample, and the rounds are averaged. */
export function forestBooster(
  { learned }: Outset,
  { learner, routers }: TreeTools,
  tallies: Tally[],
): Booster {
  const trees = learned.trees.slice();
  const [{ start, sums }] = tallies;
  return {
    *boost(round) {
      const added = yield* learner.learn(round, start, (value) => value, sums);
      for (const [at, tally] of tallies.entries()) {
        if (at > 0) yield* routers[at](added, tally.sums);
        yield* tally.publish(round);
      }
      trees.push(...added);
    },
    learned: () => ({ ...learned, trees: trees.slice() }),
  };
}
