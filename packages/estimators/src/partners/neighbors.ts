import type { Lesson } from "../contract/lesson.ts";
import { count, type Given, numberThat, type ParamsOf, param, RUN_PARAMS } from "../contract/params.ts";
import { Classifier, Regressor } from "../contract/predictors.ts";
import { BoostwoodError, choice, type Engine, type Matrix, PAIRING, type Table } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { dot, NONE, nest, normalize, tabulate, take } from "../data/lists.ts";
import { rowVectors } from "../linear/vectors.ts";

const PARAMS = {
  nNeighbors: param(count, 5),
  weights: param(choice("uniform", "distance"), "uniform"),
  metric: param(choice("minkowski", "euclidean", "manhattan"), "minkowski"),
  p: param(
    numberThat((value) => value === 1 || value === 2, "1 or 2"),
    2,
  ),
  algorithm: param(choice("auto", "ball_tree", "kd_tree", "brute"), "auto"),
  leafSize: param(count, 30),
  ...RUN_PARAMS,
};

type Params = ParamsOf<typeof PARAMS>;

/** The training rows, and how they are searched. */
interface Memory extends Pick<Lesson, "targets" | "sampleWeight" | "kept"> {
  rows: Matrix;
  neighbors: number;
  isEuclidean: boolean;
  byDistance: boolean;
}

/** Row by row, the nearest training rows and their distances, nearest first. */
interface Found {
  places: Uint32Array;
  distances: Float64Array;
}

/** Distances are worked out for about so many pairs at a time, which stay in the cache. */
const BLOCK_PAIRS = 1 << 18;

async function remember(
  { frame, targets, sampleWeight, kept }: Lesson,
  params: Params,
  owner: string,
): Promise<Memory> {
  const isEuclidean = params.metric === "minkowski" ? params.p === 2 : params.metric === "euclidean";
  return {
    rows: frame.dense(owner),
    targets,
    sampleWeight,
    kept,
    neighbors: params.nNeighbors,
    isEuclidean,
    byDistance: params.weights === "distance",
  };
}

/** Keeps the least of some distances, in order. Of equal ones, the earlier row comes first. */
function keepNearest(all: Float64Array, { places, distances }: Found): void {
  const last = places.length - 1;
  distances.fill(Infinity);
  for (let other = 0, bound = Infinity; other < all.length; other++) {
    while (other < all.length && all[other] >= bound) other++;
    if (other === all.length) return;
    let at = Math.min(last, other);
    for (; at > 0 && distances[at - 1] > all[other]; at--) {
      distances[at] = distances[at - 1];
      places[at] = places[at - 1];
    }
    distances[at] = all[other];
    places[at] = other;
    bound = distances[last];
  }
}

function findNearest(
  engine: Engine,
  { rows: known, isEuclidean }: Memory,
  queries: Matrix,
  wanted: number,
): Found {
  if (!(Number.isInteger(wanted) && wanted >= 1 && wanted <= known.rows))
    throw new BoostwoodError(`${wanted} neighbours are wanted, but there are ${known.rows} training rows.`);
  const [places, distances] = [
    new Uint32Array(queries.rows * wanted),
    new Float64Array(queries.rows * wanted),
  ];
  const pairing = {
    kind: isEuclidean ? PAIRING.squaredDifference : PAIRING.absoluteDifference,
    terms: known.columns,
    weights: NONE,
    decay: 0,
  };
  const block = Math.min(queries.rows, Math.max(32, Math.floor(BLOCK_PAIRS / known.rows)));
  const room = new Float64Array(block * known.rows);
  for (let begin = 0; begin < queries.rows; begin += block) {
    const end = Math.min(queries.rows, begin + block);
    engine.call(
      "pairVectors",
      rowVectors(queries, begin, end),
      rowVectors(known),
      pairing,
      room.subarray(0, (end - begin) * known.rows).fill(0),
    );
    for (let row = begin; row < end; row++) {
      const [first, from] = [row * wanted, (row - begin) * known.rows];
      keepNearest(room.subarray(from, from + known.rows), {
        places: places.subarray(first, first + wanted),
        distances: distances.subarray(first, first + wanted),
      });
    }
  }
  return { places, distances: isEuclidean ? distances.map(Math.sqrt) : distances };
}

/** Each neighbour's target and its share of the vote. By distance, any that coincide with the row take it all. */
function votesOf(engine: Engine, memory: Memory, queries: Matrix): Record<"targets" | "votes", Float64Array> {
  const { neighbors, byDistance, sampleWeight } = memory;
  const { places, distances } = findNearest(engine, memory, queries, neighbors);
  const nearness = (distance: number, at: number) =>
    distances[at - (at % neighbors)] === 0 ? Number(distance === 0) : 1 / distance;
  const votes = distances.map(
    (distance, at) => (byDistance ? nearness(distance, at) : 1) * (sampleWeight?.[places[at]] ?? 1),
  );
  return { targets: take(memory.targets, places), votes };
}

function listNearest(
  engine: Engine,
  memory: Memory,
  queries: Matrix,
  wanted = memory.neighbors,
): Record<"distances" | "indices", number[][]> {
  const { places, distances } = findNearest(engine, memory, queries, wanted);
  return {
    distances: nest(distances, wanted),
    indices: nest(memory.kept ? take(memory.kept, places) : places, wanted),
  };
}

/** The vote of the nearest training rows. */
export class KNeighborsClassifier extends Classifier<Params, Memory> {
  declare readonly name: "KNeighborsClassifier";

  constructor(params?: Given<Params>) {
    super(params, PARAMS);
  }

  /** For each row, the nearest training rows and their distances. */
  kneighbors(X: Table, nNeighbors?: number): Record<"distances" | "indices", number[][]> {
    return listNearest(this.engine, this.state, this.read(X).dense(this.name), nNeighbors);
  }

  protected learn(lesson: Lesson): Promise<Memory> {
    return remember(lesson, this.params, this.name);
  }

  protected shares(frame: Frame): Float64Array {
    const { classCount, state } = this;
    const { targets, votes } = votesOf(this.engine, state, frame.dense(this.name));
    const sums = new Float64Array(frame.rows * classCount);
    for (let at = 0; at < votes.length; at++)
      sums[Math.floor(at / state.neighbors) * classCount + targets[at]] += votes[at];
    return normalize(sums, classCount);
  }
}

/** The mean of the nearest training rows. */
export class KNeighborsRegressor extends Regressor<Params, Memory> {
  declare readonly name: "KNeighborsRegressor";

  constructor(params?: Given<Params>) {
    super(params, PARAMS);
  }

  /** For each row, the nearest training rows and their distances. */
  kneighbors(X: Table, nNeighbors?: number): Record<"distances" | "indices", number[][]> {
    return listNearest(this.engine, this.state, this.read(X).dense(this.name), nNeighbors);
  }

  protected learn(lesson: Lesson): Promise<Memory> {
    return remember(lesson, this.params, this.name);
  }

  protected estimate(frame: Frame): Float64Array {
    const { neighbors } = this.state;
    const { targets, votes } = votesOf(this.engine, this.state, frame.dense(this.name));
    normalize(votes, neighbors);
    return tabulate(frame.rows, (row) =>
      dot(votes.subarray(row * neighbors, (row + 1) * neighbors), targets.subarray(row * neighbors)),
    );
  }
}
