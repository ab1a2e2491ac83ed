/** The cosine of an angle from 0 to π, in the same bits everywhere. */
export function cosine(angle: number): number {
  let sum = 1;
  for (let power = 30; power > 0; power -= 2) sum = 1 - (sum * angle * angle) / (power * (power - 1));
  return sum;
}

/** Legendre's polynomial of some degree at `x`, and its slope. */
function legendre(degree: number, x: number): [value: number, slope: number] {
  let [value, lower] = [1, 0];
  for (let at = 1; at <= degree; at++)
    [value, lower] = [((2 * at - 1) * x * value - (at - 1) * lower) / at, value];
  return [value, (degree * (x * value - lower)) / (x * x - 1)];
}

/** The points of the Gauss-Legendre rule from 0 to 1, and then their weights. */
export function gaussRule(points: number): Float64Array {
  const rule = new Float64Array(2 * points);
  for (let at = 0; at < points; at++) {
    let x = cosine((Math.PI * (at + 0.75)) / (points + 0.5));
    for (let step = 0; step < 6; step++) {
      const [value, slope] = legendre(points, x);
      x -= value / slope;
    }
    const [, slope] = legendre(points, x);
    rule[at] = (1 - x) / 2;
    rule[points + at] = 1 / ((1 - x * x) * slope * slope);
  }
  return rule;
}
