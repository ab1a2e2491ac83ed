// Splitters that test every row once.

import { count, type Given, type ParamsOf, param, SEED } from "../contract/params.ts";
import { BoostwoodError, toggle, whole } from "../core.ts";
import { greatest, range, times } from "../data/lists.ts";
import { RandomState } from "../random/generator.ts";
import { BaseSplitter, type Population, rowsByValue, type Split } from "./splitter.ts";

/** Gives each row a fold. With a generator, it shuffles. */
type Dealer = (population: Population, folds: number, random?: RandomState) => Uint32Array;

function requireEnough(found: number, folds: number, what: string): void {
  if (found < folds)
    throw new BoostwoodError(`${folds} folds need as many ${what}, but there are ${found}. Lower "nSplits".`);
}

/** Consecutive runs, of which the first are one longer. */
const dealRows: Dealer = ({ rows }, folds, random) => {
  requireEnough(rows, folds, "rows");
  const order = random?.permutation(rows);
  const dealt = new Uint32Array(rows);
  for (let fold = 0, at = 0; fold < folds; fold++) {
    const end = at + Math.floor(rows / folds) + Number(fold < rows % folds);
    for (; at < end; at++) dealt[order ? order[at] : at] = fold;
  }
  return dealt;
};

/** Each class gets the places that it would if the rows were sorted by class and dealt out in turn. */
const dealClasses: Dealer = (population, folds, random) => {
  const classes = rowsByValue(population, "y").sort((a, b) => a[0] - b[0]);
  requireEnough(Math.max(0, greatest(classes.map(({ length }) => length))), folds, "rows of some class");
  const dealt = new Uint32Array(population.rows);
  let next = 0;
  for (const rows of classes) {
    const places = rows.map(() => next++ % folds).sort((a, b) => a - b);
    random?.shuffle(places);
    for (const [at, row] of rows.entries()) dealt[row] = places[at];
  }
  return dealt;
};

/** The largest group goes to the lightest fold. Shuffled, the folds get equal numbers of groups instead. */
const dealGroups: Dealer = (population, folds, random) => {
  const groups = rowsByValue(population, "groups");
  requireEnough(groups.length, folds, "groups");
  const drawn = random && dealRows({ rows: groups.length }, folds, random);
  if (!drawn) groups.sort((a, b) => a.length - b.length).reverse();
  const dealt = new Uint32Array(population.rows);
  const loads = times(folds, () => 0);
  for (const [at, rows] of groups.entries()) {
    const fold = drawn ? drawn[at] : loads.indexOf(loads.reduce((a, b) => Math.min(a, b)));
    loads[fold] += rows.length;
    for (const row of rows) dealt[row] = fold;
  }
  return dealt;
};

function splitsOf(dealt: Uint32Array, folds: number): Split[] {
  return times(folds, (fold) => {
    const split: Split = { train: [], test: [] };
    for (let row = 0; row < dealt.length; row++) (dealt[row] === fold ? split.test : split.train).push(row);
    return split;
  });
}

const FOLDS = { nSplits: param(whole(2, 1_000_000), 5), ...SEED };
const ONCE = { ...FOLDS, shuffle: param(toggle, false) };
const REPEATED = { ...FOLDS, nRepeats: param(count, 10) };

abstract class Folds extends BaseSplitter<typeof ONCE> {
  constructor(params?: Given<ParamsOf<typeof ONCE>> | number) {
    super(ONCE, params);
    if (!this.params.shuffle && this.params.randomState !== null)
      throw new BoostwoodError(`Option "randomState" does nothing unless "shuffle" is set.`);
  }

  protected deal(dealer: Dealer, population: Population): Split[] {
    const { nSplits, shuffle, randomState } = this.params;
    return splitsOf(dealer(population, nSplits, shuffle ? new RandomState(randomState) : undefined), nSplits);
  }
}

abstract class RepeatedFolds extends BaseSplitter<typeof REPEATED> {
  constructor(params?: Given<ParamsOf<typeof REPEATED>> | number) {
    super(REPEATED, params);
  }

  protected deal(dealer: Dealer, population: Population): Split[] {
    const { nSplits, nRepeats, randomState } = this.params;
    const random = new RandomState(randomState);
    return range(0, nRepeats).flatMap(() => splitsOf(dealer(population, nSplits, random), nSplits));
  }
}

/**
 * Folds of consecutive rows, or with `shuffle` of random ones.
 *
 * @example
 * for (const { train, test } of new KFold({ nSplits: 5, shuffle: true, randomState: 0 }).split(X)) { … }
 */
export class KFold extends Folds {
  protected divide(population: Population): Split[] {
    return this.deal(dealRows, population);
  }
}

/** Folds that each have the same share of every class. */
export class StratifiedKFold extends Folds {
  protected divide(population: Population): Split[] {
    return this.deal(dealClasses, population);
  }
}

/** Folds that hold whole groups. */
export class GroupKFold extends Folds {
  get usesGroups(): boolean {
    return true;
  }

  protected divide(population: Population): Split[] {
    return this.deal(dealGroups, population);
  }
}

/** `KFold`, shuffled anew several times. */
export class RepeatedKFold extends RepeatedFolds {
  protected divide(population: Population): Split[] {
    return this.deal(dealRows, population);
  }
}

/** `StratifiedKFold`, shuffled anew several times. */
export class RepeatedStratifiedKFold extends RepeatedFolds {
  protected divide(population: Population): Split[] {
    return this.deal(dealClasses, population);
  }
}

/** `GroupKFold`, shuffled anew several times. */
export class RepeatedGroupKFold extends RepeatedFolds {
  get usesGroups(): boolean {
    return true;
  }

  protected divide(population: Population): Split[] {
    return this.deal(dealGroups, population);
  }
}
