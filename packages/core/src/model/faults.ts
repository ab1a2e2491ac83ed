import type { Feature } from "../data/schema.ts";
import { BoostwoodError } from "../error.ts";
import { total } from "../numeric/mean.ts";
import { OBJECTIVES } from "../objectives/index.ts";
import { outputsOf, taskOf } from "../objectives/problem.ts";
import type { Spread } from "./intervals.ts";
import { termCount } from "./linear-terms.ts";
import { type ModelData, type ModelHeader, roundSize } from "./model-data.ts";
import type { Tree, TreeView } from "./tree.ts";

/** The error for a model file with a fault. `origin` names it. */
export function damaged(origin: string, fault: string): BoostwoodError {
  return new BoostwoodError(`${origin} is damaged: ${fault}.`);
}

function risesBelow(places: number[], levels: number): boolean {
  return places.every((place, at) => place < levels && (at === 0 || place > places[at - 1]));
}

function hasOwnLengths(tree: Tree): boolean {
  const splits = tree.feature.length;
  return (
    [tree.test, tree.missingLeft, tree.left, tree.right, tree.gain].every(
      ({ length }) => length === splits,
    ) &&
    tree.value.length === splits + 1 &&
    [tree.cover, tree.count].every(({ length }) => length === 2 * splits + 1)
  );
}

function treeFault(
  tree: TreeView,
  features: Pick<Feature, "categories">[],
  outputs: number,
): string | undefined {
  const splits = tree.feature.length;
  if (tree.output >= outputs) return "adds to an output that the model lacks";
  const reached = new Array<number>(2 * splits + 1).fill(0);
  for (let split = 0; split < splits; split++) {
    const left = tree.left[split];
    const right = tree.right[split];
    if (left <= split || right <= split || reached[left]++ !== 0 || reached[right]++ !== 0)
      return `gives split ${split} a child that is out of range or already in use`;
    const test = tree.test[split];
    const feature = features[tree.feature[split]];
    if (!feature) return `tests feature ${tree.feature[split]}, which the model lacks`;
    const fits =
      typeof test === "number"
        ? !feature.categories && (test > -Infinity || tree.missingLeft[split])
        : feature.categories && risesBelow(test, feature.categories.length);
    if (!fits) return `has a test at split ${split} that does not fit its feature`;
  }
  return undefined;
}

function featureFault({ type, categories, other, codes }: Feature): string | undefined {
  if ((type === "category") !== Boolean(categories)) return "a feature's categories do not fit its type";
  if ((codes && !categories) || (other !== undefined && other !== (categories?.length ?? 0) - 1))
    return "a feature's rules do not fit its categories";
  return undefined;
}

function isSound({ edges, errors }: Spread): boolean {
  const rises = (list: number[]) => list.every((value, at) => at === 0 || value >= list[at - 1]);
  return errors.length === edges.length + 1 && [edges, ...errors].every(rises);
}

/** What is wrong with the rest of a model that has so many trees, if anything. */
function headerFault(header: ModelHeader, treeCount: number): string | undefined {
  const { objective, loss, booster, schema, baseScores, linear, statistics = [], spreads } = header;
  const problem = { objective, ...schema };
  const classes = schema.classes?.length ?? 0;
  const task = taskOf(problem);
  const classesFit =
    task === "binary" ? classes === 2 : task === "multiclass" ? classes >= 2 : !schema.classes;
  const positiveFits =
    classes === 2 ? schema.positive === 0 || schema.positive === 1 : schema.positive === undefined;
  if (!classesFit || !positiveFits || baseScores.length !== outputsOf(problem, loss))
    return "its classes and base scores do not fit its objective";
  if (header.threshold !== undefined && task !== "binary") return "it has a threshold, but not two classes";
  const { shape } = OBJECTIVES[objective];
  if (shape && loss[shape] === undefined) return `it lacks the ${shape} of its objective`;
  const terms = total(schema.features.map(termCount));
  const weightsFit =
    linear?.weights.length === baseScores.length && linear.weights.every(({ length }) => length === terms);
  if (booster === "linear" ? !weightsFit || treeCount > 0 : linear)
    return "its linear weights do not fit its booster and features";
  if (roundSize(header) < baseScores.length || roundSize(header) % baseScores.length !== 0)
    return "its trees per round do not fit its outputs";
  if (treeCount % roundSize(header) !== 0) return "its last round is incomplete";
  if (
    statistics.some(
      ({ feature, grades }) => schema.features[feature]?.categories?.length !== grades.length - 1,
    )
  )
    return "a statistic does not fit its column";
  if (spreads && !(task === "regression" && spreads.length === baseScores.length && spreads.every(isSound)))
    return "its held-out errors do not fit its outputs, or are out of order";
  return schema.features.map(featureFault).find(Boolean);
}

/** What is wrong with a model whose lists are known to have the right lengths, and its indexes to be whole numbers of 0 or more. */
export function structureFault(header: ModelHeader, trees: readonly TreeView[]): string | undefined {
  const found = headerFault(header, trees.length);
  if (found) return found;
  const features = [...header.schema.features, ...(header.statistics ?? []).map(() => ({}))];
  for (let at = 0; at < trees.length; at++) {
    const fault = treeFault(trees[at], features, header.baseScores.length);
    if (fault) return `tree ${at} ${fault}`;
  }
  return undefined;
}

/** What is wrong with a model, if anything. Its indexes must be known to be whole numbers of 0 or more. */
export function modelFault(model: ModelData): string | undefined {
  const ragged = model.trees.findIndex((tree) => !hasOwnLengths(tree));
  return ragged < 0 ? structureFault(model, model.trees) : `tree ${ragged} has lists of different lengths`;
}
