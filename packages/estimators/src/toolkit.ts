// What the sibling packages build on. They share this one's version, so it may change in any release.

export { anEstimator } from "./contract/estimator.ts";
export {
  count,
  either,
  fraction,
  type Given,
  isPlain,
  listOf,
  optional,
  type Param,
  type ParamsOf,
  type ParamTable,
  param,
  positive,
  readParams,
} from "./contract/params.ts";
export { decode, encode } from "./contract/storage.ts";
export { addScaled, dot, range, tabulate, times } from "./data/lists.ts";
export { quantileOf } from "./data/quantiles.ts";
export { Cholesky } from "./linear/cholesky.ts";
