import { sliceInputs } from "../data/inputs.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { roundsOf } from "../model/model-data.ts";
import { addByPage, type Router } from "../model/router.ts";
import { Scorer } from "../model/scorer.ts";
import { identity, rising } from "../objectives/links.ts";
import type { Objective } from "../objectives/objective.ts";
import type { Settings } from "../options/settings.ts";
import type { Range } from "../storage/ranges.ts";
import { resolveRules } from "../tree/rules.ts";
import { additiveBooster } from "./additive.ts";
import type { Prepared } from "./booster.ts";
import { dartBooster, gridFor } from "./dart.ts";
import { forestBooster } from "./forest.ts";
import { Tally } from "./tallies.ts";
import { prepareTreeData, routeBoard } from "./tree-data.ts";
import { TreeLearner } from "./tree-learner.ts";

/** Prepares the training rows for a booster of trees. */
export function* prepareTrees(
  engine: Engine,
  training: TrainingSet,
  { link, task }: Objective,
  planned: Settings,
  pages: Range[],
): Steps<Prepared> {
  const { features } = training;
  const rules = resolveRules(planned, features, training.sparse !== undefined);
  const data = yield* prepareTreeData(engine, training, planned, pages);
  return {
    missing: data.missing,
    *start(given) {
      const { boards, lesson, settings } = given;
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
          foreign ? yield* routeBoard(engine, board) : at === 0 ? data.router : yield* data.routerFor(board),
        );

      const tallies = booster === "tree" ? [] : boards.map((board) => new Tally(engine, board));
      const earlier = new Scorer(features, { ...outset.learned, booster: "tree" });
      for (const [at, { inputs, guard, scores, pages }] of trees.length > 0 ? boards.entries() : []) {
        yield* guard(
          addByPage(pages, tallies[at]?.sums ?? scores, (own, page) =>
            earlier.addTo(engine, sliceInputs(inputs, pages[page]), own),
          ),
        );
        if (tallies[at]) yield* tallies[at].publish(booster === "forest" ? roundsOf(outset.learned) : 1);
      }
      const tools = { learner: new TreeLearner(outset, data, rules), routers };
      if (snap) return dartBooster(outset, tools, tallies, snap);
      return booster === "forest" ? forestBooster(outset, tools, tallies) : additiveBooster(outset, tools);
    },
  };
}
