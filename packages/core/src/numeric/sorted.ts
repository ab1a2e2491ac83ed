/** How many of the rising values are at most `limit`. */
export function countAtMost(
  sorted: ArrayLike<number>,
  limit: number,
  begin = 0,
  end = sorted.length,
): number {
  let low = begin;
  for (let span = end - begin; span > 0; ) {
    const half = span >>> 1;
    // Written without a branch, which would be mispredicted half the time.
    low += (span - half) & -Number(sorted[low + half] <= limit);
    span = half;
  }
  return low - begin;
}
