// Samplers even out the classes of training rows. In a pipeline they act only while it is fitted, and so never on a test fold.

import { BaseEstimator } from "../contract/base.ts";
import type { Resampled } from "../contract/estimator.ts";
import { type Lesson, readLesson } from "../contract/lesson.ts";
import { count, either, type Given, isPlain, type ParamsOf, param, SEED } from "../contract/params.ts";
import { engineOf } from "../contract/threads.ts";
import { answerFor } from "../contract/transformer.ts";
import { BoostwoodError, choice, fits, type Matrix, quote, satisfying, share, type Table } from "../core.ts";
import { takeRows } from "../data/content.ts";
import { type Examples, type FitOptions, readExamples, takeExamples } from "../data/examples.ts";
import { Frame } from "../data/frame.ts";
import { requireClass, type Targets } from "../data/labels.ts";
import { greatest, placesByCode, range, take, times } from "../data/lists.ts";
import { KNeighborsRegressor } from "../partners/neighbors.ts";
import { RandomState } from "../random/generator.ts";

const COUNTS = satisfying<Readonly<Record<string, number>>>(
  (value) => isPlain(value) && Object.values(value).every((own) => fits(count, own)),
  "an object with the rows that some classes are to have",
);

/** A share is the least that any class is to have of the largest one's rows. */
const PARAMS = { samplingStrategy: param(either(either(choice("auto"), share), COUNTS), "auto"), ...SEED };

type Params = ParamsOf<typeof PARAMS>;

abstract class Sampler<Own extends Params> extends BaseEstimator<Own> {
  get estimatorType(): "sampler" {
    return "sampler";
  }

  /** A sampler learns nothing. */
  async fit(): Promise<this> {
    return this;
  }

  /** Other training rows in place of these, with their targets and any weights and groups. Rows of weight 0 are dropped. */
  async fitResample(X: Table, y: Targets, options?: FitOptions | ArrayLike<number>): Promise<Resampled> {
    const lesson = readLesson(readExamples(X, y, options), engineOf({}), {
      classes: true,
      weightless: false,
    });
    const members = placesByCode(lesson.targets, lesson.classes.length);
    const made = await this.resample(lesson, members, new RandomState(this.params.randomState ?? 0));
    return {
      X: answerFor(X, made.frame),
      y: made.y as Targets,
      sampleWeight: made.sampleWeight,
      groups: made.groups,
    };
  }

  protected abstract resample(
    lesson: Lesson,
    members: number[][],
    random: RandomState,
  ): Examples | Promise<Examples>;

  /** How many rows each class is to have. It may only gain some, or only lose some. */
  protected sizes({ classes }: Lesson, members: number[][], gains: boolean): number[] {
    const [given, sizes] = [this.params.samplingStrategy, members.map(({ length }) => length)];
    if (typeof given !== "object") {
      const ratio = given === "auto" ? 1 : given;
      const [least, most] = [sizes.reduce((a, b) => Math.min(a, b)), greatest(sizes)];
      return sizes.map((size) =>
        gains ? Math.max(size, Math.floor(most * ratio)) : Math.min(size, Math.floor(least / ratio)),
      );
    }
    for (const [name, size] of Object.entries(given)) {
      const at = requireClass(name, classes, `Option "samplingStrategy"`);
      if (gains ? size < sizes[at] : size > sizes[at])
        throw new BoostwoodError(
          `${this.name} cannot turn the ${sizes[at]} rows of class ${quote(classes[at])} into ${size}.`,
        );
      sizes[at] = size;
    }
    return sizes;
  }

  /** For each class, random rows of it: as many as it is to gain. */
  protected seeds(lesson: Lesson, members: number[][], random: RandomState): number[][] {
    const sizes = this.sizes(lesson, members, true);
    return members.map((rows, at) => times(sizes[at] - rows.length, () => rows[random.below(rows.length)]));
  }
}

/** Drops random rows of the larger classes. */
export class RandomUnderSampler extends Sampler<Params> {
  declare readonly name: "RandomUnderSampler";

  constructor(params?: Given<Params>) {
    super(params, PARAMS);
  }

  protected resample(lesson: Lesson, members: number[][], random: RandomState): Examples {
    const sizes = this.sizes(lesson, members, false);
    return takeExamples(
      lesson,
      members.flatMap((rows, at) => random.shuffle(rows).slice(0, sizes[at])).sort((a, b) => a - b),
    );
  }
}

/** Repeats random rows of the smaller classes. */
export class RandomOverSampler extends Sampler<Params> {
  declare readonly name: "RandomOverSampler";

  constructor(params?: Given<Params>) {
    super(params, PARAMS);
  }

  protected resample(lesson: Lesson, members: number[][], random: RandomState): Examples {
    return takeExamples(lesson, range(0, lesson.frame.rows).concat(...this.seeds(lesson, members, random)));
  }
}

const NEAR = { ...PARAMS, kNeighbors: param(count, 5) };

/** For each of a class's rows, the nearest others among them. A row that is alone has only itself. */
async function neighboursOf(matrix: Matrix, rows: number[], wanted: number): Promise<Map<number, number[]>> {
  const [own, size] = [takeRows(matrix, rows) as Matrix, Math.min(wanted + 1, rows.length)];
  const { indices } = (await new KNeighborsRegressor().fit(own, rows)).kneighbors(own, size);
  return new Map(rows.map((row, at) => [row, take(rows, size > 1 ? indices[at].slice(1) : [0])]));
}

/** Adds rows to the smaller classes, each at a random point between one of their rows and a near one. The columns must be numbers, on like scales. */
export class SMOTE extends Sampler<ParamsOf<typeof NEAR>> {
  declare readonly name: "SMOTE";

  constructor(params?: Given<ParamsOf<typeof NEAR>>) {
    super(params, NEAR);
  }

  protected async resample(lesson: Lesson, members: number[][], random: RandomState): Promise<Examples> {
    const matrix = lesson.frame.dense(this.name);
    const { data, rows, columns } = matrix;
    const seeds = this.seeds(lesson, members, random);
    const order = range(0, rows).concat(...seeds);
    const content = takeRows(matrix, order) as Matrix;
    let next = rows * columns;
    for (const [at, own] of seeds.entries()) {
      const near =
        own.length > 0 ? await neighboursOf(matrix, members[at], this.params.kNeighbors) : undefined;
      for (const seed of own) {
        const others = near?.get(seed) as number[];
        const [other, step] = [others[random.below(others.length)], random.share()];
        for (let column = 0; column < columns; column++, next++)
          content.data[next] += step * (data[other * columns + column] - content.data[next]);
      }
    }
    const made = takeExamples(lesson, order);
    return { ...made, frame: new Frame({ ...made.frame.parts, content }) };
  }
}
