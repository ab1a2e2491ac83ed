/** The question that a split asks. */
export interface Condition {
  feature: number;
  /** A threshold, below which values go left; or the rising places of the categories that go left. */
  test: number | number[];
  missingLeft: boolean;
}

/** A decision tree. Its nodes are numbered breadth first: all the splits, and then all the leaves. */
export interface Tree {
  /** The score that it adds to: the class, target or quantile, or 0. */
  output: number;
  /** For each split. */
  feature: number[];
  test: Condition["test"][];
  missingLeft: boolean[];
  left: number[];
  right: number[];
  gain: number[];
  /** For each leaf, with the learning rate applied. */
  value: number[];
  /** For each node, the sum of hessians and the number of training rows. */
  cover: number[];
  count: number[];
  /** Under dropout, the factor that its values have been scaled by. */
  weight?: number;
}

/** The part of a tree that decides which leaf a row reaches. */
export type TreeShape = Pick<Tree, "output" | "feature" | "test" | "missingLeft" | "left" | "right">;

/** A tree that is ready to add to scores. */
export type ValuedShape = TreeShape & Pick<Tree, "value">;

/** The same, in lists that may be views of a binary file. */
export interface TreeView extends Pick<Tree, "output"> {
  feature: ArrayLike<number>;
  test: ArrayLike<Condition["test"]>;
  missingLeft: ArrayLike<boolean | number>;
  left: ArrayLike<number>;
  right: ArrayLike<number>;
  value: ArrayLike<number>;
}

/** The leaf that a row reaches, given each feature's value or place among its categories. NaN is missing. */
export function leafOf({ feature, test, missingLeft, left, right }: TreeView, values: Float64Array): number {
  let node = 0;
  while (node < feature.length) {
    const value = values[feature[node]];
    const own = test[node];
    const goesLeft = Number.isNaN(value)
      ? missingLeft[node]
      : typeof own === "number"
        ? value < own
        : own.includes(value);
    node = goesLeft ? left[node] : right[node];
  }
  return node - feature.length;
}

/** The whole numbers below `count` that are not among some. */
export function complement(places: number[], count: number): number[] {
  const listed = new Uint8Array(count);
  for (const place of places) listed[place] = 1;
  const rest: number[] = [];
  for (let place = 0; place < count; place++) if (!listed[place]) rest.push(place);
  return rest;
}
