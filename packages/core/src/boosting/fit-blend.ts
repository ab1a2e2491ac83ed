import type { FeatureBlocks } from "../data/blocks.ts";
import type { Steps } from "../kernels/engine.ts";
import { type Ingredient, type Learned, roundsOf } from "../model/model-data.ts";
import { total } from "../numeric/mean.ts";
import { type Member, mergeMembers } from "./blend.ts";
import { measureSpreads } from "./conformal.ts";
import { type Course, keepsErrors, type Outcome, openTrial } from "./course.ts";
import { type Candidate, tryStyles } from "./portfolio.ts";
import { type Blend, listChoices } from "./presets.ts";

/** More rows bear more rounds. */
const REFIT_ROUNDS = 1.07;
/** A refit that the time limit stops before this share of its rounds gives way to the folds' boosters. */
const LEAST_ROUNDS = 0.75;

/** A style that has a place in the blend. */
interface Chosen extends Candidate {
  weight: number;
}

const refitRounds = ({ rounds }: Candidate) => Math.ceil(REFIT_ROUNDS * rounds);

/** Scores a style on the latest rows by a date feature, after training it on the earlier ones. */
function* scoreLatest(
  course: Course,
  feature: number,
  { settings, rounds }: Candidate,
): Steps<Outcome["latest"]> {
  const { engine, training, runner, deadline } = course;
  const { readers } = training.inputs() as FeatureBlocks;
  const times = training.share.tabulate(engine.store, ([begin, end]) =>
    readers[feature]
      .read(begin, new Float64Array(end - begin))
      .map((time) => (Number.isNaN(time) ? -Infinity : time)),
  );
  const trial = openTrial(course, 1, times);
  if (!trial) return undefined;
  const { lessons } = trial;
  const found = yield* runner.run({
    name: "latest",
    phase: "search",
    settings,
    lessons,
    rounds,
    monitors: [],
    deadline,
  });
  if (found.timedOut) return undefined;
  const scores = trial.measure([[yield* trial.scoresOf(runner, found.learned), 1]]);
  return { column: training.features[feature].name, scores };
}

/**
 * Refits each style on all the rows. While the trees allow, its folds' boosters share its weight with that refit: they
 * have seen fewer rows, but their mean is steadier.
 */
function* gatherMembers(
  { runner, lessons, assignment, now, deadline }: Course,
  chosen: Chosen[],
  { styles, mostTrees }: Blend,
) {
  const members: Member[] = [];
  const ingredients: Ingredient[] = [];
  let room = mostTrees - total(chosen.map(refitRounds));
  let timedOut = false;
  for (const candidate of chosen) {
    const { style, settings, rounds, learned: folds, weight } = candidate;
    const groups: Learned[][] = [];
    timedOut ||= now() >= deadline;
    if (!timedOut) {
      const refit = yield* runner.run({
        name: `fit ${style}`,
        phase: "fit",
        style: styles.length > 1 ? style : undefined,
        settings,
        lessons: [lessons.weighted],
        rounds: refitRounds(candidate),
        monitors: [],
        deadline,
      });
      timedOut = refit.timedOut;
      if (roundsOf(refit.learned[0]) >= LEAST_ROUNDS * rounds) groups.push(refit.learned);
    }
    if (folds.length > 1 && folds.length * rounds <= room) {
      groups.push(folds);
      room -= folds.length * rounds;
    } else if (groups.length === 0) groups.push(folds.slice(0, 1));
    for (const group of groups)
      members.push(...group.map((learned) => ({ learned, factor: weight / groups.length / group.length })));
    ingredients.push({
      options: listChoices(settings, assignment.given),
      rounds,
      boosters: groups.flat().length,
      weight,
    });
  }
  return { members, ingredients, timedOut };
}

/** The styles that have weight, the heaviest first, as far as their refits fit in the model. */
function chooseStyles(candidates: Candidate[], weights: number[], mostTrees: number): Chosen[] {
  const ranked = candidates
    .map((own, at) => ({ ...own, weight: weights[at] }))
    .sort((a, b) => b.weight - a.weight);
  const kept = ranked.filter(
    ({ weight }, at) => weight > 0 && total(ranked.slice(0, at + 1).map(refitRounds)) <= mostTrees,
  );
  const factor = total(ranked.map(({ weight }) => weight)) / total(kept.map(({ weight }) => weight));
  return kept.map((own) => ({ ...own, weight: own.weight * factor }));
}

/** Tries some styles on held-out rows, and blends them into one additive model. Nothing if the data allows no split. */
export function* fitBlend(course: Course, blend: Blend): Steps<Outcome | undefined> {
  const { engine, training, runner, lessons, validation, isFold } = course;
  const { features, examples } = training;
  const trial = openTrial(course, blend.folds);
  if (!trial) return undefined;
  const date = examples.times || isFold ? -1 : features.findIndex(({ type }) => type === "date");
  const { candidates, weights, terms, ...search } = yield* tryStyles(
    course,
    trial,
    blend.styles,
    Number(date >= 0),
  );
  const heldOut = trial.measure(terms);
  const spreads = keepsErrors(course)
    ? measureSpreads(trial.predict(terms), trial.held.truth(lessons.weighted), lessons.weighted)
    : undefined;
  const chosen = chooseStyles(candidates, weights, blend.mostTrees);
  const { members, ingredients, timedOut } = yield* gatherMembers(course, chosen, blend);
  const latest =
    date < 0 || timedOut ? undefined : yield* engine.store.briefly(scoreLatest(course, date, chosen[0]));

  const learned = mergeMembers(members, runner.outset(lessons.weighted), features.length);
  if (isFold) yield* runner.score(learned);
  for (const at of validation.keys()) yield* runner.score(learned, at + 1);
  const recipe = { preset: blend.preset, folds: trial.lessons.length, styles: ingredients };
  return {
    learned,
    notes: { bestRound: roundsOf(learned), recipe, spreads },
    validation: validation.map(({ judge, predict }) => judge(predict())),
    heldOut,
    latest,
    // It is the purpose of `best` to use up its time.
    timedOut: blend.preset === "auto" && (timedOut || search.timedOut),
  };
}
