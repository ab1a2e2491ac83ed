import type { Engine, Steps } from "../kernels/engine.ts";
import { METRICS, measureAll } from "../metrics/index.ts";
import type { Tree } from "../model/tree.ts";
import type { Settings } from "../options/settings.ts";
import type { MetricName, RoundReport, Scores } from "../options/table.ts";
import { Booster, type Lesson } from "./booster.ts";
import type { Monitor } from "./monitors.ts";

/** Who is watching a run of rounds. The first monitor's first metric decides early stopping. */
export interface Watch {
  monitors: Monitor[];
  metrics: MetricName[];
  phase: RoundReport["phase"];
  onRound?: (report: RoundReport) => void;
}

/** The outcome of a run of rounds. */
export interface Boosted {
  baseScores: number[];
  trees: Tree[];
  /** The round that early stopping kept, if it was on. */
  bestRound?: number;
  /** Each monitor's scores after the last round that was kept. */
  scores: Scores[];
}

/** Boosts until the rounds or the patience run out. */
export function* runRounds(
  engine: Engine,
  lesson: Lesson,
  settings: Settings,
  { monitors, metrics, phase, onRound }: Watch,
): Steps<Boosted> {
  const { rounds, earlyStopping } = settings;
  const booster = new Booster(engine, lesson, settings);
  const stopsEarly = earlyStopping > 0 && monitors.length > 0;
  const lossOf = (scores: Scores[]) =>
    (METRICS[metrics[0]].higherIsBetter ? -1 : 1) * (scores[0][metrics[0]] as number);
  const trees: Tree[] = [];
  let kept = { round: 0, scores: [] as Scores[] };
  for (let round = 1; round <= rounds; round++) {
    const added = yield* booster.boost(round);
    trees.push(...added);
    const scores: Scores[] = [];
    for (const monitor of monitors) scores.push(measureAll(metrics, yield* monitor(booster, added)));
    if (!stopsEarly || round === 1 || lossOf(scores) < lossOf(kept.scores)) kept = { round, scores };
    onRound?.({ phase, round, rounds, scores: scores.map((each) => ({ ...each })) });
    if (stopsEarly && round - kept.round >= earlyStopping) break;
  }
  trees.length = kept.round * lesson.outputs;
  return {
    baseScores: booster.baseScores,
    trees,
    bestRound: stopsEarly ? kept.round : undefined,
    scores: kept.scores,
  };
}
