import type { Tree } from "../model/tree.ts";
import { total, weightOf } from "../numeric/mean.ts";
import { exponentOf, powerOfTwo } from "../numeric/portable-math.ts";
import { randomShare, stream } from "../numeric/random.ts";
import type { Lesson } from "../objectives/objective.ts";
import type { Settings } from "../options/settings.ts";
import { scan } from "../storage/values.ts";
import type { TreeTools } from "./additive.ts";
import type { Booster, Outset } from "./booster.ts";
import type { Tally } from "./tallies.ts";

/**
 * Rounds leaf values to a grid of about 44 bits below the range of scores. Sums on it are exact, so taking a
 * tree out leaves no trace, and a continued model meets the very scores that an unbroken fit has.
 */
export function gridFor({ targets, weights }: Lesson, inTargetUnits: boolean): (value: number) => number {
  let [least, most] = [Infinity, -Infinity];
  for (const column of inTargetUnits ? targets : []) {
    for (const [part, own] of scan(column, weights)) {
      for (let row = 0; row < part.length; row++) {
        if (weightOf(own, row) > 0) [least, most] = [Math.min(least, part[row]), Math.max(most, part[row])];
      }
    }
  }
  const steps = powerOfTwo(Math.min(900, 44 - (most > least ? exponentOf(most - least) : 0)));
  return (value) => Math.round(value * steps) / steps + 0;
}

/** The earlier rounds to drop, counted from 0, given the weight of each. */
function chooseDropped(weights: number[], round: number, settings: Settings): number[] {
  const { seed, dropRate, skipDrop, maxDrop, oneDrop, dropSampling } = settings;
  const key = stream(stream(seed, "rounds", round), "drops");
  if (randomShare(stream(seed, "skips"), round) < skipDrop) return [];
  const mean = total(weights) / weights.length;
  const draws = weights.map(
    (weight, at) => randomShare(key, at) / (dropSampling === "weighted" ? weight / mean : 1),
  );
  const drawn = draws.filter((draw) => draw < dropRate).length;
  const count = Math.min(Math.max(drawn, Number(oneDrop)), maxDrop || Infinity);
  const candidates = [...draws.keys()].filter((at) => drawn === 0 || draws[at] < dropRate);
  return candidates.sort((a, b) => draws[a] - draws[b] || a - b).slice(0, count);
}

/** DART: each round is fitted without some earlier ones, and then shares their part with them. */
export function dartBooster(
  { boards, learned, lesson: { outputs }, settings }: Outset,
  { learner, routers }: TreeTools,
  tallies: Tally[],
  snap: (value: number) => number,
): Booster {
  const trees = learned.trees.slice();
  const scaled = (tree: Tree, factor: number) => ({
    ...tree,
    value: tree.value.map((value) => snap(value * factor)),
    weight: (tree.weight ?? 1) * factor,
  });
  return {
    *boost(round, rate) {
      const weights = Array.from({ length: round - 1 }, (_, at) => trees[at * outputs].weight ?? 1);
      const rounds = chooseDropped(weights, round, settings);
      const places = rounds.flatMap((dropped) =>
        Array.from({ length: outputs }, (_, output) => dropped * outputs + output),
      );
      const removed = places.map((place) => scaled(trees[place], -1));
      const peers = settings.dropScaling === "tree" ? rounds.length : 1;
      const weight = rounds.length === 0 ? 1 : 1 / (peers + rate);

      if (removed.length > 0) {
        yield* routers[0](removed, tallies[0].sums);
        yield* tallies[0].publish();
      }
      const added = yield* learner.learn(
        round,
        boards[0].scores,
        (value) => snap(rate * weight * value),
        tallies[0].sums,
      );
      for (const place of places) trees[place] = scaled(trees[place], peers * weight);
      const restored = places.map((place) => trees[place]);
      for (const [at, tally] of tallies.entries()) {
        yield* routers[at](at === 0 ? restored : [...removed, ...restored, ...added], tally.sums);
        yield* tally.publish();
      }
      trees.push(...added.map((tree) => ({ ...tree, weight })));
    },
    learned: () => ({ ...learned, trees: trees.slice() }),
  };
}
