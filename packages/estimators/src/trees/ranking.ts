// A frame is sorted once, however many trees are grown on it or scored.

import {
  type Engine,
  type Inputs,
  numberFeatures,
  type RankedTable,
  rankTable,
  type Steps,
  treeInputs,
} from "../core.ts";
import type { Frame } from "../data/frame.ts";

const inputs = new WeakMap<Frame, Inputs>();
const tables = new WeakMap<Frame, RankedTable>();

/** A frame as trees read it. */
export function inputsOf(frame: Frame): Inputs {
  const found = inputs.get(frame) ?? treeInputs(frame.numbers(), numberFeatures(frame.width));
  inputs.set(frame, found);
  return found;
}

/** A frame as trees grow on it. */
export function* rankedOf(engine: Engine, frame: Frame): Steps<RankedTable> {
  const found = tables.get(frame) ?? (yield* rankTable(engine, inputsOf(frame), numberFeatures(frame.width)));
  tables.set(frame, found);
  return found;
}
