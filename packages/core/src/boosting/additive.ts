import type { Router } from "../model/router.ts";
import type { Booster, Outset } from "./booster.ts";
import type { TreeLearner } from "./tree-learner.ts";

/** What a booster of trees is given beside its outset. Each list has an item for every board. */
export interface TreeTools {
  learner: TreeLearner;
  routers: Router[];
}

/** Gradient boosting: each round is fitted to what the earlier ones left, and added to them. */
export function additiveBooster({ boards, learned }: Outset, { learner, routers }: TreeTools): Booster {
  const trees = learned.trees.slice();
  const [{ scores }] = boards;
  return {
    *boost(round, rate) {
      const added = yield* learner.learn(round, scores, (value) => rate * value, scores);
      for (let at = 1; at < boards.length; at++) yield* routers[at](added, boards[at].scores);
      trees.push(...added);
    },
    learned: () => ({ ...learned, trees: trees.slice() }),
  };
}
