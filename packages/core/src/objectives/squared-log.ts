import { portableLog } from "../numeric/portable-math.ts";
import { mapRows } from "./lesson.ts";
import { exponential } from "./links.ts";
import type { Lesson, Objective } from "./objective.ts";
import { squared } from "./squared.ts";

function logged(lesson: Lesson): Lesson {
  return {
    ...lesson,
    targets: lesson.targets.map((column) => mapRows(lesson, column, (target) => portableLog(1 + target))),
  };
}

/** Half the squared error of `log(1 + target)`, which is also the score. */
export const squaredLog: Objective = {
  task: "regression",
  metric: "rmsle",
  link: (engine, scores, outputs) => exponential(engine, scores, outputs).map((value) => value - 1),
  domain: { words: "above -1", holds: (target) => target > -1 },
  forest: "step",
  baseScores: (lesson, settings) => squared.baseScores(logged(lesson), settings),
  derivatives: (engine, lesson, settings) => squared.derivatives(engine, logged(lesson), settings),
};
