// Nelder and Mead's search, for a few parameters that each lie from 0 to 1.

const [TOLERANCE, MOST_TURNS] = [1e-3, 200];

/** The point near `start` at which a function is least, to within that of its value; and the value. */
export function minimizeInBox(
  objective: (point: number[]) => number,
  start: number[],
): { point: number[]; value: number } {
  const at = (given: number[]) => {
    const point = given.map((own) => Math.min(1, Math.max(0, own)));
    // Beyond the box the value rises, so that the corners neither leave it nor all collapse onto a side.
    const beyond = given.reduce((sum, own, axis) => sum + Math.abs(own - point[axis]), 0);
    const value = objective(point);
    return { given, point, value: Number.isNaN(value) ? Infinity : value + beyond };
  };
  let corners = [
    at(start),
    ...start.map((own, axis) => at(start.with(axis, own + (own < 0.5 ? 0.25 : -0.25)))),
  ];
  for (let turn = 0; ; turn++) {
    corners.sort((a, b) => a.value - b.value || 0);
    const [best, worst] = [corners[0], corners[start.length]];
    const isClose = worst.given.every((own, axis) => Math.abs(own - best.given[axis]) < 0.05);
    if (turn === MOST_TURNS || (isClose && !(worst.value - best.value > TOLERANCE))) return best;
    const middle = start.map(
      (_, axis) =>
        (corners.reduce((sum, { given }) => sum + given[axis], 0) - worst.given[axis]) / start.length,
    );
    const along = (length: number) => at(middle.map((own, axis) => own + length * (own - worst.given[axis])));
    const mirrored = along(1);
    const isUseful = mirrored.value < corners[start.length - 1].value;
    const other =
      mirrored.value < best.value
        ? along(2)
        : isUseful
          ? mirrored
          : along(mirrored.value < worst.value ? 0.5 : -0.5);
    const next = other.value < mirrored.value ? other : mirrored;
    if (next.value < worst.value) corners[start.length] = next;
    else corners = corners.map(({ given }) => at(given.map((own, axis) => (own + best.given[axis]) / 2)));
  }
}
