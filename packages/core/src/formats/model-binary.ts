import type { Feature } from "../data/schema.ts";
import { damaged, structureFault } from "../model/faults.ts";
import { type ModelData, withViews } from "../model/model-data.ts";
import type { Tree, TreeView } from "../model/tree.ts";
import { headerFromJson, headerToJson } from "./model-json.ts";
import { type PackedList, packLists, unpackLists } from "./packed-lists.ts";

/** The lists of whole numbers, and the others. Each holds something of every tree in turn. */
const WHOLE_LISTS = [
  "splits",
  "output",
  "feature",
  "levels",
  "places",
  "missingLeft",
  "left",
  "right",
] as const;
const REAL_LISTS = ["weight", "threshold", "gain", "value", "cover", "count"] as const;

type Lists<List> = Record<(typeof WHOLE_LISTS)[number] | (typeof REAL_LISTS)[number], List>;

function joined(lists: number[][]): Float64Array {
  const all = new Float64Array(lists.reduce((length, list) => length + list.length, 0));
  for (let list = 0, at = 0; list < lists.length; at += lists[list++].length) all.set(lists[list], at);
  // JSON has no negative zero, and a model must have the same bytes whether or not it went through that.
  for (let at = 0; at < all.length; at++) all[at] += 0;
  return all;
}

/** A number for every node, or only the leaves' if each split's is exactly the sum of its children's. */
function nodeList(trees: Tree[], name: "cover" | "count"): Float64Array {
  const addsUp = trees.every(({ left, right, [name]: own }) =>
    left.every((child, split) => own[split] === own[child] + own[right[split]]),
  );
  return joined(trees.map((tree) => tree[name].slice(addsUp ? tree.left.length : 0)));
}

/** A model in the compact binary form. It holds all that the JSON does. */
export function modelToBinary(model: ModelData): Uint8Array {
  const { trees } = model;
  const each = (listOf: (tree: Tree) => number[]) => joined(trees.map(listOf));
  const sets = trees.flatMap(({ test }) => test.filter((own) => typeof own !== "number"));
  return packLists(headerToJson(model), {
    splits: each(({ feature }) => [feature.length]),
    output: each(({ output }) => [output]),
    weight: each(({ weight = Infinity }) => [weight]),
    feature: each(({ feature }) => feature),
    threshold: each(({ test }) => test.filter((own) => typeof own === "number")),
    levels: joined([sets.map(({ length }) => length)]),
    places: joined(sets),
    missingLeft: each(({ missingLeft }) => missingLeft.map(Number)),
    left: each(({ left }) => left),
    right: each(({ right }) => right),
    gain: each(({ gain }) => gain),
    value: each(({ value }) => value),
    cover: nodeList(trees, "cover"),
    count: nodeList(trees, "count"),
  } satisfies Lists<Float64Array>);
}

/** A tree whose lists are views of the file. `cover` and `count` may be the leaves' alone. */
interface StoredTree extends TreeView {
  gain: PackedList;
  cover: PackedList;
  count: PackedList;
  weight: number;
}

/** Hands out a list's numbers in turn. */
class Cursor {
  readonly list: PackedList;
  readonly #fail: (fault: string) => never;
  #at = 0;

  constructor(name: keyof Lists<unknown>, list: PackedList | undefined, origin: string) {
    this.#fail = (fault) => {
      throw damaged(origin, `its list "${name}" ${fault}`);
    };
    this.list = list ?? this.#fail("is absent");
    if (!(list instanceof Float32Array || list instanceof Float64Array)) return;
    if (WHOLE_LISTS.some((whole) => whole === name)) this.#fail("is not of whole numbers");
    const barred = name === "threshold" || name === "weight" ? [NaN] : [NaN, Infinity, -Infinity];
    if (barred.some((value) => list.includes(value))) this.#fail("holds a number that is not finite");
  }

  next(): number {
    return this.list[this.#at++] ?? this.#fail("is too short");
  }

  take(count: number): PackedList {
    if (this.#at + count > this.list.length) this.#fail("is too short");
    this.#at += count;
    return this.list.subarray(this.#at - count, this.#at);
  }

  finish(): void {
    if (this.#at < this.list.length) this.#fail("is too long");
  }
}

function viewTree(lists: Lists<Cursor>, features: Feature[]): StoredTree {
  const splits = lists.splits.next();
  const feature = lists.feature.take(splits);
  const nodes = (cursor: Cursor) =>
    cursor.take(cursor.list.length === lists.value.list.length ? splits + 1 : 2 * splits + 1);
  const testOf = (place: number) =>
    features[place]?.categories ? [...lists.places.take(lists.levels.next())] : lists.threshold.next();
  return {
    output: lists.output.next(),
    feature,
    test: lists.levels.list.length === 0 ? lists.threshold.take(splits) : Array.from(feature, testOf),
    missingLeft: lists.missingLeft.take(splits),
    left: lists.left.take(splits),
    right: lists.right.take(splits),
    gain: lists.gain.take(splits),
    value: lists.value.take(splits + 1),
    cover: nodes(lists.cover),
    count: nodes(lists.count),
    weight: lists.weight.next(),
  };
}

function allNodes(stored: PackedList, { left, right }: TreeView): number[] {
  const all = [...new Float64Array(2 * left.length + 1 - stored.length), ...stored];
  for (let split = all.length - stored.length - 1; split >= 0; split--)
    all[split] = all[left[split]] + all[right[split]];
  return all;
}

function copyTree(stored: StoredTree): Tree {
  const { output, weight } = stored;
  return {
    output,
    feature: Array.from(stored.feature),
    test: Array.from(stored.test),
    missingLeft: Array.from(stored.missingLeft, Boolean),
    left: Array.from(stored.left),
    right: Array.from(stored.right),
    gain: Array.from(stored.gain),
    value: Array.from(stored.value),
    cover: allNodes(stored.cover, stored),
    count: allNodes(stored.count, stored),
    ...(Number.isFinite(weight) && { weight }),
  };
}

/** Reads that form, or says what is wrong with it. The model keeps the bytes. `origin` names it in messages. */
export function modelFromBinary(bytes: Uint8Array, origin: string): ModelData {
  const { header, lists } = unpackLists(bytes, origin, (json) => headerFromJson(json, origin));
  const named = [...WHOLE_LISTS, ...REAL_LISTS].map(
    (name) => [name, new Cursor(name, lists.get(name), origin)] as const,
  );
  const cursors = Object.fromEntries(named) as Lists<Cursor>;
  const trees: StoredTree[] = [];
  while (trees.length < cursors.splits.list.length) trees.push(viewTree(cursors, header.schema.features));
  for (const [, cursor] of named) cursor.finish();
  const fault = structureFault(header, trees);
  if (fault) throw damaged(origin, fault);
  return withViews(header, trees, () => trees.map(copyTree));
}
