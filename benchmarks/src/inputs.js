// A data set of the benchmarks as Boostwood takes it.

/** The features of its `train` or `test` part. */
export function tableOf({ x, indices, indptr }, columns) {
  return indptr ? { data: x, indices, indptr, columns } : { data: x, rows: x.length / columns, columns };
}

/** The roles of its `train` part. */
export function rolesOf({ train: { y, group, offset, weight }, categorical, targets = 1, absent }) {
  const labels =
    targets === 1
      ? y
      : Array.from({ length: y.length / targets }, (_, row) =>
          y.subarray(row * targets, (row + 1) * targets),
        );
  return { labels, categorical, group, offset, weight, absent };
}
