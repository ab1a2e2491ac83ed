import { total } from "../numeric/mean.ts";
import { mapRows } from "./lesson.ts";
import { identity, type Link } from "./links.ts";
import type { Lesson, Objective } from "./objective.ts";
import { squared } from "./squared.ts";

/** A column of 0 and 1 for each class. */
function oneHot(lesson: Lesson): Lesson {
  const [column] = lesson.targets;
  if (lesson.outputs === lesson.targets.length) return lesson;
  return {
    ...lesson,
    targets: Array.from({ length: lesson.outputs }, (_, label) =>
      mapRows(lesson, column, (own) => Number(own === label), Float32Array),
    ),
  };
}

function held(most: number): Link {
  return (engine, scores, outputs) =>
    identity(engine, scores, outputs).map((mean) => Math.min(Math.max(mean, 0), most));
}

/** Each class has its own trees, so their means need not add up to 1. */
const shares: Link = (engine, scores, outputs) => {
  const out = held(1)(engine, scores, outputs);
  for (let first = 0; first < out.length; first += outputs) {
    const sum = total(out.subarray(first, first + outputs));
    for (let at = first; at < first + outputs; at++) out[at] = sum > 0 ? out[at] / sum : 1 / outputs;
  }
  return out;
};

/**
 * What a forest fits in place of a loss that a mean minimises. One Newton step on a logarithm would miss
 * that mean, so its leaves hold the means themselves.
 */
export function averaged({ task, metric, domain, shape }: Objective): Objective {
  return {
    task,
    metric,
    domain,
    shape,
    forest: "mean",
    link: task === "multiclass" ? shares : held(task === "regression" ? Infinity : 1),
    baseScores: (lesson, settings) => squared.baseScores(oneHot(lesson), settings),
    derivatives: (engine, lesson, settings) => squared.derivatives(engine, oneHot(lesson), settings),
  };
}
