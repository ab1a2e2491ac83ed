import { splitQueries } from "../data/queries.ts";
import type { Domain } from "../data/target.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import { interleave } from "../numeric/interleave.ts";
import { total } from "../numeric/mean.ts";
import type { LossShape, Task } from "../objectives/objective.ts";
import { conflict } from "../options/conflicts.ts";
import type { CustomMetric, MetricChoice, MetricStem, Scores } from "../options/loss-table.ts";
import { widen } from "../storage/ranges.ts";
import type { Store } from "../storage/store.ts";
import { load, read, storeOf, type Values } from "../storage/values.ts";
import { METRICS, USUAL_METRICS } from "./index.ts";
import type { Metric } from "./metric.ts";

/** What some rows' predictions are measured against. */
export interface Truth {
  targets: Values<FloatArray>[];
  weights: Values;
  groups?: Values;
}

/** What the predictions are. `raw` ones come from a caller's objective, and could be any kind of score. */
export interface Subject {
  task: Task;
  raw?: boolean;
  loss: LossShape;
}

/** Measures predictions that are stored row by row. */
export type Judge = (predictions: Values, threshold?: number) => Scores;

type Member = CustomMetric | { name: string; higherIsBetter?: boolean; metric: Metric; top: number };

/** A caller's function is given every prediction, target and weight at once. */
const BYTES_PER_TARGET = 32;

function memberOf(choice: MetricChoice, { task, raw }: Subject): Member {
  if (typeof choice === "function")
    return { name: choice.name === "" || choice.name === "metric" ? "custom" : choice.name, measure: choice };
  if (typeof choice === "object") return choice;
  const [stem, top = Infinity] = choice.split("@");
  const metric = METRICS[stem as MetricStem];
  if (!metric.tasks.includes(task) && !(raw && metric.ordinal))
    throw new BoostwoodError(
      `Option "metric" cannot be ${choice} for a ${task} task. Use ${USUAL_METRICS[task].join(" or ")}.`,
    );
  return { name: choice, higherIsBetter: metric.higherIsBetter, metric, top: Number(top) };
}

/** The chosen metrics, checked to suit what is predicted. */
export class Panel {
  readonly #members: Member[];
  readonly #subject: Subject;

  constructor(chosen: MetricChoice | MetricChoice[], subject: Subject) {
    this.#members = [...new Set([chosen].flat())].map((choice) => memberOf(choice, subject));
    this.#subject = subject;
    const twice = this.#members.find(
      ({ name }, at, all) => all.findIndex((other) => other.name === name) < at,
    );
    if (twice)
      throw new BoostwoodError(`Option "metric" has two called ${quote(twice.name)}. Give each a name.`);
  }

  /** The targets that the metrics can take. */
  get domains(): Domain[] {
    return this.#members.flatMap((member) =>
      "metric" in member && member.metric.domain
        ? [{ owner: `Metric "${member.name}"`, ...member.metric.domain }]
        : [],
    );
  }

  /** Whether a higher score of one of its metrics is the better one. */
  prefersHigher(metric: string): boolean {
    return this.#members.some(({ name, higherIsBetter }) => name === metric && higherIsBetter);
  }

  /** The first metric, turned so that lower is better. */
  lossOf(scores: Scores): number {
    const [{ name, higherIsBetter }] = this.#members;
    return (higherIsBetter ? -1 : 1) * (scores[name] as number);
  }

  /** Prepares to measure some rows again and again. */
  judge({ targets, weights, groups }: Truth, store: Store): Judge {
    const rows = targets[0].length;
    const custom = this.#members.find((member) => !("metric" in member));
    if (custom)
      store.requireMemory(
        BYTES_PER_TARGET * rows * targets.length,
        `The function ${quote(custom.name)} of option "metric"`,
        "name a metric",
      );
    const byQuery = this.#members.find((member) => "metric" in member && member.metric.byQuery);
    if (byQuery && !groups)
      throw conflict("metric", "group", `${byQuery.name} needs data whose rows are grouped into queries`);
    const queries = byQuery && groups && splitQueries(groups, weights, storeOf(groups));
    const { loss, task } = this.#subject;
    const distances = [loss.quantiles].flat().map((share) => Math.abs(share - 0.5));
    const measure = (member: Member, all: Values, threshold?: number): number => {
      if (!("metric" in member))
        return checkScore(
          member.name,
          member.measure(all.slice(), interleave(targets.map(load)), weights.slice()),
        );
      const outputs = all.length / rows;
      const takesAll = targets.length === 1 && (member.metric.takesQuantiles || task === "multiclass");
      const each = targets.map((column, at) => {
        const place = targets.length > 1 ? at : distances.indexOf(Math.min(...distances));
        const whole = outputs === 1 || takesAll;
        const predictions = whole
          ? all
          : store.tabulate(rows, (range) => {
              const own = read(all, widen(range, outputs));
              return new Float64Array(range[1] - range[0]).map((_, row) => own[row * outputs + place]);
            });
        return member.metric.measure(
          { predictions, outputs: whole ? outputs : 1, targets: column, weights, loss, queries, threshold },
          member.top,
        );
      });
      return total(each) / each.length;
    };
    return (predictions, threshold) =>
      Object.fromEntries(
        this.#members.map((member) => [member.name, measure(member, predictions, threshold)]),
      );
  }
}

function checkScore(name: string, score: unknown): number {
  if (typeof score === "number" && !Number.isNaN(score)) return score;
  throw new BoostwoodError(
    `The function ${quote(name)} of option "metric" must return a number, not ${quote(score)}.`,
  );
}
