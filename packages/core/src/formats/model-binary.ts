import { damaged, modelFault } from "../model/faults.ts";
import type { ModelData } from "../model/model-data.ts";
import type { Tree } from "../model/tree.ts";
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

/** Hands out a list's numbers in turn. */
class Cursor {
  readonly list: PackedList;
  readonly #fail: (fault: string) => never;
  at = 0;

  constructor(list: PackedList, fail: (fault: string) => never) {
    this.list = list;
    this.#fail = fail;
  }

  next(): number {
    const value = this.list[this.at++];
    return value >= -Infinity ? value : this.#fail("is too short, or holds what is no number");
  }

  /** The next `count` finite numbers, after `room` empty places. */
  take(count: number, room = 0): number[] {
    const { list, at } = this;
    if (at + count > list.length) this.#fail("is too short");
    const taken = new Array<number>(room + count);
    for (let done = 0; done < count; done++) {
      const value = list[at + done];
      if (value - value !== 0) this.#fail("holds a number that is not finite");
      taken[room + done] = value;
    }
    this.at += count;
    return taken;
  }
}

function readNodes(cursor: Cursor, leavesOnly: boolean, left: number[], right: number[]): number[] {
  const splits = left.length;
  if (!leavesOnly) return cursor.take(2 * splits + 1);
  const all = cursor.take(splits + 1, splits);
  for (let split = splits - 1; split >= 0; split--) all[split] = all[left[split]] + all[right[split]];
  return all;
}

function readTree(lists: Lists<Cursor>, isCategory: boolean[]): Tree {
  const splits = lists.splits.next();
  const feature = lists.feature.take(splits);
  const [left, right] = [lists.left.take(splits), lists.right.take(splits)];
  const test = new Array<number | number[]>(splits);
  const missingLeft = new Array<boolean>(splits);
  for (let split = 0; split < splits; split++) {
    test[split] = isCategory[feature[split]]
      ? lists.places.take(lists.levels.next())
      : lists.threshold.next();
    missingLeft[split] = lists.missingLeft.next() !== 0;
  }
  const leaves = lists.value.list.length;
  const tree: Tree = {
    output: lists.output.next(),
    feature,
    test,
    missingLeft,
    left,
    right,
    gain: lists.gain.take(splits),
    value: lists.value.take(splits + 1),
    cover: readNodes(lists.cover, lists.cover.list.length === leaves, left, right),
    count: readNodes(lists.count, lists.count.list.length === leaves, left, right),
  };
  const weight = lists.weight.next();
  if (Number.isFinite(weight)) tree.weight = weight;
  return tree;
}

/** Reads that form, or says what is wrong with it. `origin` names it in messages. */
export function modelFromBinary(bytes: Uint8Array, origin: string): ModelData {
  const { header, lists } = unpackLists(bytes, origin, (json) => headerFromJson(json, origin));
  const open = (name: string, whole: boolean): [string, Cursor] => {
    const fail = (fault: string) => {
      throw damaged(origin, `its list "${name}" ${fault}`);
    };
    const list = lists.get(name) ?? fail("is absent");
    if (whole && (list instanceof Float32Array || list instanceof Float64Array))
      fail("is not of whole numbers");
    return [name, new Cursor(list, fail)];
  };
  const named = [
    ...WHOLE_LISTS.map((name) => open(name, true)),
    ...REAL_LISTS.map((name) => open(name, false)),
  ];
  const cursors = Object.fromEntries(named) as Lists<Cursor>;
  const isCategory = header.schema.features.map(({ categories }) => categories !== undefined);
  const trees: Tree[] = [];
  while (trees.length < cursors.splits.list.length) trees.push(readTree(cursors, isCategory));
  const model = { ...header, trees };
  const longer = named.find(([, { at, list }]) => at < list.length);
  const fault = longer ? `its list "${longer[0]}" is too long` : modelFault(model);
  if (fault) throw damaged(origin, fault);
  return model;
}
