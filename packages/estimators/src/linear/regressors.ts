import { warn } from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import {
  count,
  type Given,
  listOf,
  optional,
  type ParamsOf,
  param,
  positive,
  RUN_PARAMS,
  SEED,
} from "../contract/params.ts";
import { Regressor } from "../contract/predictors.ts";
import { BoostwoodError, choice, penalty, type Steps, toggle, total } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { dot, flatten, tabulate, times } from "../data/lists.ts";
import { Cholesky } from "./cholesky.ts";
import { linearScores } from "./design.ts";
import {
  MOST_DIRECT_COLUMNS,
  type Penalties,
  residualsOf,
  type Squares,
  solveDirectly,
  solveSquares,
  squaresOf,
} from "./least-squares.ts";

interface Line {
  coefficients: Float64Array;
  intercept: number;
}

function lineOf({ design, level }: Squares, coefficients: Float64Array): Line {
  return { coefficients, intercept: design.intercepts(coefficients, [level])[0] };
}

abstract class LinearModel<Params extends { fitIntercept: boolean }, More = unknown> extends Regressor<
  Params,
  Line & More
> {
  /** The weight of each feature. */
  get coef(): number[] {
    return Array.from(this.state.coefficients);
  }

  /** The prediction for a row of zeros. */
  get intercept(): number {
    return this.state.intercept;
  }

  protected estimate(frame: Frame): Float64Array {
    const { engine, state } = this;
    return engine.finishSync(
      linearScores(engine, frame.numbers(this.name), state.coefficients, [state.intercept]),
    );
  }

  protected *solve(lesson: Lesson, penalties: Penalties): Steps<Line> {
    const squares = squaresOf(lesson, this.params.fitIntercept, this.name);
    const { point, converged } = yield* solveSquares(squares, penalties);
    if (!converged)
      warn(
        `${this.name} has not converged after ${penalties.maxIter} iterations. Scale the features, or allow more.`,
      );
    return lineOf(squares, point);
  }
}

const USUAL_ITERATIONS = 15_000;
const INTERCEPT = { fitIntercept: param(toggle, true), ...RUN_PARAMS };
const PLAIN = { ...INTERCEPT, positive: param(toggle, false), tol: param(penalty, 1e-6) };

/** Least squares. If columns follow from one another, the coefficients are the shortest that fit. */
export class LinearRegression extends LinearModel<ParamsOf<typeof PLAIN>> {
  declare readonly name: "LinearRegression";

  constructor(params?: Given<ParamsOf<typeof PLAIN>>) {
    super(params, PLAIN);
  }

  protected learn(lesson: Lesson): Steps<Line> {
    return this.solve(lesson, { ...this.params, l1: 0, l2: 0, maxIter: USUAL_ITERATIONS });
  }
}

const PENALIZED = { alpha: param(penalty, 1), ...PLAIN, tol: param(penalty, 1e-4), ...SEED };
const RIDGE = {
  ...PENALIZED,
  maxIter: optional(count),
  solver: param(choice("auto", "svd", "cholesky", "lsqr", "sparse_cg", "sag", "saga", "lbfgs"), "auto"),
};

/** Least squares, plus `alpha` times the squares of the coefficients. */
export class Ridge extends LinearModel<ParamsOf<typeof RIDGE>> {
  declare readonly name: "Ridge";

  constructor(params?: Given<ParamsOf<typeof RIDGE>>) {
    super(params, RIDGE);
  }

  protected learn(lesson: Lesson): Steps<Line> {
    return this.solve(lesson, {
      ...this.params,
      l1: 0,
      l2: this.params.alpha,
      maxIter: this.params.maxIter ?? USUAL_ITERATIONS,
    });
  }
}

const LASSO = { ...PENALIZED, maxIter: param(count, 1000) };

/** Half the mean squared error, plus `alpha` times the sizes of the coefficients, which sets some to 0. */
export class Lasso extends LinearModel<ParamsOf<typeof LASSO>> {
  declare readonly name: "Lasso";

  constructor(params?: Given<ParamsOf<typeof LASSO>>) {
    super(params, LASSO);
  }

  protected learn(lesson: Lesson): Steps<Line> {
    return this.solve(lesson, { ...this.params, l1: this.params.alpha * total(lesson.weights), l2: 0 });
  }
}

/** The mean squared error of leaving out each row in turn, which follows from its leverage. */
function* leaveOneOut(
  squares: Squares,
  system: Cholesky,
  coefficients: Float64Array,
  hasIntercept: boolean,
): Steps<number> {
  const { design } = squares;
  const { numbers, weights, centers, mass } = design;
  const { data, rows, columns } = numbers;
  const inverse = flatten(
    times(columns, (column) => system.solve(tabulate(columns, (at) => Number(at === column)))),
  );
  const turned = yield* design.scores(inverse, new Float64Array(columns));
  const errors = (yield* residualsOf(squares, coefficients)).map((residual, row) => {
    let leverage = hasIntercept ? 1 / mass : 0;
    for (let at = 0; at < columns; at++)
      leverage += (data[row * columns + at] - centers[at]) * turned[at * rows + row];
    const error = residual / (1 - weights[row] * leverage);
    return error * error;
  });
  return dot(errors, weights) / rows;
}

const RIDGE_CV = { alphas: param(listOf(positive), [0.1, 1, 10]), ...INTERCEPT };

/** A ridge regression with the best of `alphas`, by leave-one-out error. */
export class RidgeCV extends LinearModel<ParamsOf<typeof RIDGE_CV>, { alpha: number; error: number }> {
  declare readonly name: "RidgeCV";

  constructor(params?: Given<ParamsOf<typeof RIDGE_CV>>) {
    super(params, RIDGE_CV);
  }

  /** The penalty that was chosen. */
  get alpha(): number {
    return this.state.alpha;
  }

  /** Its mean squared error, with the sign turned. */
  get bestScore(): number {
    return -this.state.error;
  }

  protected *learn(lesson: Lesson): Steps<Line & { alpha: number; error: number }> {
    const [{ alphas, fitIntercept }, { width }] = [this.params, lesson.frame];
    if (width > MOST_DIRECT_COLUMNS)
      throw new BoostwoodError(
        `RidgeCV takes at most ${MOST_DIRECT_COLUMNS} columns. Search over Ridge with GridSearchCV.`,
      );
    const squares = squaresOf(lesson, fitIntercept, this.name, true);
    const gram = yield* squares.design.gram();
    const fits = [];
    for (const alpha of Array.from(alphas)) {
      const system = new Cholesky(gram, width, alpha);
      const coefficients = yield* solveDirectly(squares, system, alpha);
      fits.push({
        ...lineOf(squares, coefficients),
        alpha,
        error: yield* leaveOneOut(squares, system, coefficients, fitIntercept),
      });
    }
    return fits.reduce((best, fit) => (fit.error < best.error ? fit : best));
  }
}
