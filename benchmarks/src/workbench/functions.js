// Standard test functions for optimisers, each shifted so that its least value is 0.

const sum = (values, term) => values.reduce((all, value, at) => all + term(value, at), 0);
const cube = (count, low, high) => Array.from({ length: count }, () => [low, high]);
const { cos, sin, exp, sqrt, PI } = Math;

const HARTMANN = {
  heights: [1, 1.2, 3, 3.2],
  slopes: [
    [10, 3, 17, 3.5, 1.7, 8],
    [0.05, 10, 17, 0.1, 8, 14],
    [3, 3.5, 1.7, 10, 17, 8],
    [17, 8, 0.05, 10, 0.1, 14],
  ],
  centres: [
    [1312, 1696, 5569, 124, 8283, 5886],
    [2329, 4135, 8307, 3736, 1004, 9991],
    [2348, 1451, 3522, 2883, 3047, 6650],
    [4047, 8828, 8732, 5743, 1091, 381],
  ],
};

function levy(x) {
  const w = x.map((own) => 1 + (own - 1) / 4);
  const last = w.pop();
  return (
    sin(PI * w[0]) ** 2 +
    sum(w, (own) => (own - 1) ** 2 * (1 + 10 * sin(PI * own + 1) ** 2)) +
    (last - 1) ** 2 * (1 + sin(2 * PI * last) ** 2)
  );
}

/** By name: each coordinate's range, and the function. */
export const FUNCTIONS = {
  Branin: [
    [
      [-5, 10],
      [0, 15],
    ],
    ([a, b]) =>
      (b - (5.1 * a * a) / (4 * PI * PI) + (5 * a) / PI - 6) ** 2 +
      10 * (1 - 1 / (8 * PI)) * cos(a) +
      10 -
      0.397887,
  ],
  "six-hump camel": [
    [
      [-3, 3],
      [-2, 2],
    ],
    ([a, b]) => (4 - 2.1 * a * a + a ** 4 / 3) * a * a + a * b + 4 * (b * b - 1) * b * b + 1.0316285,
  ],
  Hartmann: [
    cube(6, 0, 1),
    (x) =>
      3.32237 -
      sum(
        HARTMANN.heights,
        (height, at) =>
          height *
          exp(
            -sum(x, (own, axis) => HARTMANN.slopes[at][axis] * (own - HARTMANN.centres[at][axis] / 1e4) ** 2),
          ),
      ),
  ],
  Rosenbrock: [
    cube(4, -5, 10),
    (x) => sum(x.slice(1), (own, at) => 100 * (own - x[at] ** 2) ** 2 + (1 - x[at]) ** 2),
  ],
  Ackley: [
    cube(5, -32.768, 32.768),
    (x) =>
      20 +
      Math.E -
      20 * exp(-0.2 * sqrt(sum(x, (own) => own * own) / 5)) -
      exp(sum(x, (own) => cos(2 * PI * own)) / 5),
  ],
  Rastrigin: [cube(5, -5.12, 5.12), (x) => sum(x, (own) => 10 + own * own - 10 * cos(2 * PI * own))],
  "Styblinski-Tang": [
    cube(5, -5, 5),
    (x) => sum(x, (own) => (own ** 4 - 16 * own * own + 5 * own) / 2 + 39.16617),
  ],
  Schwefel: [cube(3, -500, 500), (x) => sum(x, (own) => 418.9829 - own * sin(sqrt(Math.abs(own))))],
  Levy: [cube(8, -10, 10), levy],
  sphere: [cube(10, -5.12, 5.12), (x) => sum(x, (own) => own * own)],
};
