import type { Feature } from "../data/schema.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { type Learned, roundsOf } from "../model/model-data.ts";
import type { Router } from "../model/router.ts";
import { Scorer } from "../model/scorer.ts";
import { expandStatistics } from "../model/statistics.ts";
import { identity, rising } from "../objectives/links.ts";
import type { Objective } from "../objectives/objective.ts";
import { squared } from "../objectives/squared.ts";
import type { Settings } from "../options/settings.ts";
import type { Range } from "../storage/ranges.ts";
import { resolveRules, type TreeRules } from "../tree/rules.ts";
import { additiveBooster } from "./additive.ts";
import { scoreBoard } from "./boards.ts";
import type { Prepared, Starter } from "./booster.ts";
import { dartBooster, gridFor } from "./dart.ts";
import { forestBooster } from "./forest.ts";
import { Tally } from "./tallies.ts";
import { prepareTreeData, routeBoard, type TreeData } from "./tree-data.ts";
import { type Bench, createBench, TreeLearner } from "./tree-learner.ts";

/** What starts boosters on these rows, all on one bench. */
export function treeStarter(
  features: Feature[],
  { link, task }: Objective,
  data: Omit<TreeData, "missing">,
  rules: TreeRules,
): Starter {
  let bench: Bench | undefined;
  return function* (given) {
    const { engine, boards, lesson, settings } = given;
    const { booster } = settings;
    const snap =
      booster === "dart"
        ? gridFor(lesson, (link === identity || link === rising) && task !== "ranking")
        : undefined;
    const trees = snap
      ? given.learned.trees.map((tree) => ({ ...tree, value: tree.value.map(snap) }))
      : given.learned.trees;
    const outset = { ...given, learned: { ...given.learned, trees } };
    // Dropout goes back to a continued model's trees, whose thresholds need not be among these cuts.
    const foreign = booster === "dart" && settings.initialModel !== undefined;
    const routers: Router[] = [];
    for (const [at, board] of boards.entries())
      routers.push(
        foreign
          ? expanding(yield* routeBoard(engine, board), features.length, given.learned)
          : at === 0
            ? data.router
            : yield* data.routerFor(board),
      );

    const tallies = booster === "tree" ? [] : boards.map((board) => new Tally(engine, board));
    const earlier = new Scorer(features, { ...outset.learned, booster: "tree" });
    for (const [at, board] of trees.length > 0 ? boards.entries() : []) {
      yield* scoreBoard(engine, board, earlier, tallies[at]?.sums);
      if (tallies[at]) yield* tallies[at].publish(booster === "forest" ? roundsOf(outset.learned) : 1);
    }
    bench ??= createBench(lesson, data);
    const tools = { learner: new TreeLearner(outset, bench, rules), routers };
    if (snap) return dartBooster(outset, tools, tallies, snap);
    return booster === "forest" ? forestBooster(outset, tools, tallies) : additiveBooster(outset, tools);
  };
}

function expanding(router: Router, featureCount: number, { statistics }: Learned): Router {
  return (trees, scores) => router(expandStatistics(trees.slice(), featureCount, statistics), scores);
}

/** Prepares the training rows for a booster of trees. */
export function* prepareTrees(
  engine: Engine,
  training: TrainingSet,
  objective: Objective,
  planned: Settings,
  pages: Range[],
): Steps<Prepared> {
  const { features } = training;
  // Where every row has a hessian of 1, the hessians count the rows, and histograms need no third lane.
  const isEven =
    objective === squared &&
    planned.sampling === "uniform" &&
    training.examples.weights.length === 0 &&
    planned.minLeafRows > 1;
  const settings = isEven
    ? { ...planned, minLeafRows: 1, minChildWeight: Math.max(planned.minChildWeight, planned.minLeafRows) }
    : planned;
  const rules = resolveRules(settings, features, training.sparse !== undefined);
  const data = yield* prepareTreeData(engine, training, settings, pages);
  return { missing: data.missing, starter: () => treeStarter(features, objective, data, rules) };
}
