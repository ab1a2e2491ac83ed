import { fingerprintOf, guard, type Inputs, sliceInputs } from "../data/inputs.ts";
import type { Schema } from "../data/schema.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Truth } from "../metrics/panel.ts";
import { startScores } from "../model/forest.ts";
import { addByPage } from "../model/router.ts";
import type { Scorer } from "../model/scorer.ts";
import type { Link } from "../objectives/links.ts";
import { type Range, widen } from "../storage/ranges.ts";
import type { Share } from "../storage/share.ts";
import type { Store } from "../storage/store.ts";
import { read, type Values, write } from "../storage/values.ts";
import type { Board } from "./booster.ts";

/** The same truth, for a job's store to read. */
export function adoptTruth(store: Store, { targets, weights, groups }: Truth): Truth {
  return {
    targets: targets.map((column) => store.adopt(column)),
    weights: store.adopt(weights),
    groups: groups && store.adopt(groups),
  };
}

/** A guard for a set's borrowed arrays. Its checksum must be taken before the first pause, after which they could change. */
export function guardOf(engine: Engine, set: TrainingSet, needed: boolean): Board["guard"] {
  const fingerprint = needed ? fingerprintOf(engine, set.inputs()) : "";
  return (steps) => guard(engine, set.inputs(), steps, fingerprint);
}

/** A board for each set. The first is the training set, whose features the schema's are. */
export function* createBoards(
  { store }: Engine,
  sets: TrainingSet[],
  guards: Board["guard"][],
  schema: Schema,
  outputs: number,
  pagesOf: (inputs: Inputs, share: Share) => Range[],
): Steps<Board[]> {
  const boards: Board[] = [];
  for (const [at, set] of sets.entries()) {
    const inputs = at === 0 ? set.inputs() : yield* set.inputsFor(schema);
    const offsets = set.examples.offsets.map((column) => store.adopt(column));
    boards.push({
      inputs,
      guard: guards[at],
      offsets,
      share: set.share,
      pages: pagesOf(inputs, set.share),
      scores: set.share.create(store, Float64Array, outputs),
    });
  }
  return boards;
}

/** Puts a board's scores back to the base scores plus any offsets. */
export function resetBoard({ scores, offsets, pages }: Board, baseScores: number[]): void {
  for (const page of pages)
    startScores(write(scores, widen(page, baseScores.length)), baseScores, offsets, page);
}

/** Adds what a model has learned to a board's scores, or to other sums of its rows. */
export function scoreBoard(engine: Engine, board: Board, scorer: Scorer, sums = board.scores): Steps<void> {
  const { inputs, guard, pages } = board;
  return guard(
    addByPage(pages, sums, (own, page) => scorer.addTo(engine, sliceInputs(inputs, pages[page]), own)),
  );
}

/** A board's scores as predictions, stored row by row. */
export function predictBoard(engine: Engine, { scores, share, pages }: Board, link: Link): Values {
  const outputs = scores.length / share.rows;
  const all = share.cluster.gather(pages).flat();
  const predict = (page: Range) => {
    const own = read(scores, widen(page, outputs));
    const predictions = link(engine, own, outputs);
    return predictions === own && all.length > 1 ? own.slice() : predictions;
  };
  return share.join(engine.store, all, predict, outputs);
}
