import type { Steps } from "../kernels/engine.ts";
import { type Recipe, roundsOf } from "../model/model-data.ts";
import { measureSpreads } from "./conformal.ts";
import { type Course, keepsErrors, type Outcome, openTrial, REFIT_COST } from "./course.ts";
import { listChoices } from "./presets.ts";

/** Boosts on most of the rows, until the rest stop improving. */
function* searchRounds(course: Course) {
  const { engine, runner, lessons, assignment, deadline } = course;
  const { settings } = assignment;
  const trial = openTrial(course, 1);
  if (!trial) return undefined;
  yield* engine.pause();
  const now = course.now();
  const found = yield* runner.run({
    name: "search",
    phase: "search",
    settings,
    lessons: trial.lessons,
    rounds: settings.rounds,
    monitors: [trial.monitor],
    deadline: now + (deadline - now) / (1 + REFIT_COST),
  });
  if (!keepsErrors(course)) return { ...found, spreads: undefined };
  const predictions = trial.predict([[yield* trial.scoresOf(runner, found.learned), 1]]);
  return {
    ...found,
    spreads: measureSpreads(predictions, trial.held.truth(lessons.weighted), lessons.weighted),
  };
}

/** A continued model keeps its recipe only while that describes all its rounds. */
function recipeOf({ assignment: { settings, given }, initial }: Course, folds?: number): Recipe | undefined {
  if (settings.preset === "plain") return undefined;
  const recipe = {
    preset: settings.preset ?? "auto",
    folds,
    styles: [{ options: listChoices(settings, given) }],
  };
  return !initial || JSON.stringify(initial.recipe) === JSON.stringify(recipe) ? recipe : undefined;
}

/** Trains one booster on all the rows, after finding its rounds on some of them if the plan says so. */
export function* fitSingle(course: Course): Steps<Outcome> {
  const { engine, runner, lessons, assignment, validation, deadline } = course;
  const { settings, searches, blend, roundsWithoutSearch } = assignment;
  const search = searches && !blend ? yield* engine.store.briefly(searchRounds(course)) : undefined;
  const fit = yield* runner.run({
    name: "fit",
    phase: "fit",
    settings,
    lessons: [lessons.weighted],
    rounds: searches ? (search?.bestRound ?? roundsWithoutSearch) : settings.rounds,
    monitors: validation.map(
      ({ judge, predict }) =>
        () =>
          judge(predict()),
    ),
    deadline,
    isLast: true,
  });
  const [learned] = fit.learned;
  let spreads = search?.spreads;
  if (validation.length > 0 && keepsErrors(course) && !course.isFold) {
    yield* runner.score(learned, 1);
    spreads = measureSpreads(validation[0].predict(), validation[0].truth, lessons.weighted);
  }
  return {
    learned,
    notes: {
      bestRound: search ? roundsOf(learned) : fit.bestRound,
      recipe: recipeOf(course, search && 1),
      spreads,
    },
    validation: fit.scores,
    heldOut: search?.scores[0],
    timedOut: fit.timedOut || Boolean(search?.timedOut),
  };
}
