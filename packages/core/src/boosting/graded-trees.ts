import { Binning } from "../data/binning.ts";
import type { FeatureBlocks } from "../data/blocks.ts";
import { binPages } from "../data/pages.ts";
import type { Feature } from "../data/schema.ts";
import { cutTrainingSet, type Grid } from "../data/training-bins.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { GRADES } from "../model/statistics.ts";
import type { Objective } from "../objectives/objective.ts";
import type { Settings } from "../options/settings.ts";
import type { Share } from "../storage/share.ts";
import { resolveRules, withStatistics } from "../tree/rules.ts";
import type { Prepared } from "./booster.ts";
import { fitStatistics, gradeInputs } from "./target-statistics.ts";
import { prepareTrees, treeStarter } from "./tree-boosters.ts";
import { binnedTreeData, gridOf } from "./tree-data.ts";

function hasMissing({ readers }: FeatureBlocks, share: Share, feature: number): boolean {
  return share
    .cut(1 << 14)
    .some(([begin, end]) => readers[feature].read(begin, new Float64Array(end - begin)).includes(NaN));
}

/**
 * Prepares for trees that split some category columns by target statistics. Those depend on the rows that a booster may
 * learn from, so each booster bins the table anew, on cuts that all share.
 */
export function* prepareGraded(
  engine: Engine,
  training: TrainingSet,
  objective: Objective,
  planned: Settings,
  columns: number[],
): Steps<Prepared> {
  const { features } = training;
  const rules = resolveRules(planned, features, false);
  const { binning, missing } = yield* cutTrainingSet(engine, training, gridOf(planned) as Grid);
  const gradeCuts = Array.from({ length: GRADES - 1 }, (_, grade) => grade + 0.5);
  return {
    missing: features.map(({ categories }, at) =>
      categories ? hasMissing(training.inputs() as FeatureBlocks, training.share, at) : missing[at],
    ),
    starter: () =>
      function* (outset) {
        const { guard, pages } = outset.boards[0];
        const fitted = yield* engine.store.briefly(guard(fitStatistics(outset, features, columns)));
        const statistics = fitted.map(({ feature, grades }) => ({ feature, grades }));
        const { trees, statistics: earlier } = outset.learned;
        // A model goes on with its statistics only on the rows that made them. On others, its columns are split as they are.
        if (trees.length > 0 && JSON.stringify(earlier) !== JSON.stringify(statistics))
          return yield* (yield* prepareTrees(engine, training, objective, planned, pages)).starter()(outset);
        const asNumber = (at: number): Feature => ({ name: features[at].name, type: "number" });
        const graded = [
          ...features.map((feature, at) => (columns.includes(at) ? asNumber(at) : feature)),
          ...statistics.map(({ feature }) => asNumber(feature)),
        ];
        const boards = outset.boards.map((board, at) => ({
          ...board,
          inputs: gradeInputs(board.inputs as FeatureBlocks, fitted, at === 0 ? outset : undefined),
        }));
        const own = new Binning(graded, (at) =>
          columns.includes(at) ? [] : (binning.cuts[at] ?? gradeCuts),
        );
        const data = yield* guard(binPages(engine, boards[0].inputs, own, pages, true));
        const start = treeStarter(
          graded,
          objective,
          binnedTreeData(engine, data, planned),
          withStatistics(rules, statistics),
        );
        return yield* start({ ...outset, boards, learned: { ...outset.learned, statistics } });
      },
  };
}
