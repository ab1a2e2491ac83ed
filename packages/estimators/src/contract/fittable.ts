import { type Engine, finish, type Steps, type Table } from "../core.ts";
import type { Examples } from "../data/examples.ts";
import { Frame, type Layout } from "../data/frame.ts";
import { BaseEstimator } from "./base.ts";
import { NotFittedError } from "./estimator.ts";
import { engineOf } from "./threads.ts";

/** One of the package's estimators. All that it learns is one value, which a fit replaces only once it has succeeded. */
export abstract class Fittable<
  Params extends object,
  Learned,
  Deep extends object = Params,
> extends BaseEstimator<Params, Deep> {
  /** What it has learned. This is not for programs to read: its form may change. */
  declare fitted?: Learned;

  /** Whether it has been fitted. */
  get isFitted(): boolean {
    return this.fitted !== undefined;
  }

  protected get learned(): Learned {
    if (this.fitted) return this.fitted;
    throw new NotFittedError(`This ${this.name} has not been fitted. Call fit first, and await it.`);
  }

  protected get engine(): Engine {
    return engineOf(this.params);
  }
}

/** Work that runs on an engine, or waits for other estimators. */
export type Work<Result> = Steps<Result> | Promise<Result>;

/** The result of some work, which leaves the event loop free. */
export function complete<Result>(engine: Engine, work: Work<Result>, { signal }: Examples): Promise<Result> {
  return work instanceof Promise ? work : finish(engine, work, { signal });
}

/** An estimator that remembers its columns. */
export abstract class Tabular<Params extends object, Learned, Deep extends object = Params> extends Fittable<
  Params,
  Learned & { layout: Layout },
  Deep
> {
  /** The number of columns that it was fitted on. */
  get nFeaturesIn(): number {
    return this.learned.layout.width;
  }

  /** Their names, if they had any. */
  get featureNamesIn(): string[] | undefined {
    return this.learned.layout.names?.slice();
  }

  /** The fitted columns of a table. */
  protected read(X: Table | Frame): Frame {
    return Frame.like(X, this.learned.layout, this.name);
  }
}
