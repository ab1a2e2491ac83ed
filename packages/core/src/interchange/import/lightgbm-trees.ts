import { nextUp } from "../../numeric/float32.ts";
import type { DraftColumn, DraftTree, ModelFile } from "./draft.ts";
import { layOut, TANGLED } from "./nodes.ts";

/** LightGBM takes every value that is no larger than this for 0. */
const ZERO = Math.fround(1e-35);

const DECISION = { categorical: 1, defaultLeft: 2 };
const MISSING_TYPE = { none: 0, zero: 1, nan: 2 };

/** The `key=value` lines of a part of the file. A line with no `=` is a key. */
export function readLines(text: string): Map<string, string> {
  const lines = new Map<string, string>();
  for (const line of text.split("\n")) {
    const mark = line.indexOf("=");
    lines.set(
      mark < 0 ? line.trim() : line.slice(0, mark),
      mark < 0 ? "" : line.slice(mark + 1).replace(/\r$/, ""),
    );
  }
  return lines;
}

function readNumbers(text = ""): number[] {
  const words = text.trim();
  return words
    ? words
        .split(" ")
        .map((word) => Number(word.endsWith("inf") ? word.replace("inf", "Infinity") : word || NaN))
    : [];
}

/** What the splits show of how each feature treats 0 and missing values. */
export class MissingRules {
  /** Features with a split that sends 0 the way of missing values, against its threshold. */
  readonly #joined = new Set<number>();
  /** Features with a split that parts 0 from missing values. */
  readonly #parted = new Set<number>();
  readonly #trainedOnNaN = new Set<number>();

  /** Notes a split on categories, where 0 is a code like any other. */
  listsCodes(feature: number): void {
    this.#parted.add(feature);
  }

  /** Whether missing values go left at a split whose threshold sends 0 left or not. */
  missingLeft(feature: number, decision: number, zeroLeft: boolean): boolean {
    const type = decision >> 2;
    if (type === MISSING_TYPE.none) return zeroLeft;
    const defaultLeft = (decision & DECISION.defaultLeft) !== 0;
    if (type === MISSING_TYPE.nan) this.#trainedOnNaN.add(feature);
    if (defaultLeft !== zeroLeft) (type === MISSING_TYPE.zero ? this.#joined : this.#parted).add(feature);
    return defaultLeft;
  }

  /** A number's rules. 0 is missing only if some split needs it to be. */
  of(feature: number, file: ModelFile): Pick<DraftColumn, "missing" | "missingRange"> {
    const joined = this.#joined.has(feature);
    if (joined && this.#parted.has(feature))
      throw file.unsupported(
        `takes 0 as missing in only some splits of feature ${feature}`,
        "Train every round with the same zero_as_missing.",
      );
    return {
      missing: this.#trainedOnNaN.has(feature),
      missingRange: joined ? [-ZERO, ZERO] : undefined,
    };
  }
}

/** The threshold below which are the values that pass `x <= limit`, once those that count as 0 have become 0. */
function thresholdOf(limit: number): number {
  if (limit >= -ZERO && limit < 0) return -ZERO;
  return nextUp(limit >= 0 ? Math.max(limit, ZERO) : limit);
}

function setBits(words: number[]): number[] {
  const codes: number[] = [];
  for (const [at, word] of words.entries())
    for (let rest = word | 0; rest !== 0; rest &= rest - 1)
      codes.push(32 * at + 31 - Math.clz32(rest & -rest));
  return codes;
}

/** The codes of each of a tree's bitsets, or nothing if those do not follow one another. */
function readBitsets(lines: Map<string, string>): (number[] | undefined)[] | undefined {
  const edges = readNumbers(lines.get("cat_boundaries"));
  const words = readNumbers(lines.get("cat_threshold"));
  const fit =
    words.every((word) => word === word >>> 0) &&
    edges.every((edge, at) => Number.isInteger(edge) && edge >= (edges[at - 1] ?? 0)) &&
    (edges.at(-1) ?? 0) === words.length;
  return fit ? edges.slice(1).map((end, at) => setBits(words.slice(edges[at], end))) : undefined;
}

/** Converts the text of the tree at place `at`. */
export function readLightGBMTree(
  text: string,
  { at, output }: { at: number; output: number },
  rules: MissingRules,
  file: ModelFile,
): DraftTree {
  const fault = (words: string) => file.damaged(`tree ${at} ${words}`);
  const lines = readLines(text);
  if (!lines.has(String(at))) throw fault("is not there");
  if (Number(lines.get("is_linear")))
    throw file.unsupported("has linear trees", "Train it without linear_tree.");
  const splits = Number(lines.get("num_leaves")) - 1;
  const list = (key: string, length = splits) => {
    const numbers = readNumbers(lines.get(key));
    if (numbers.length !== length || numbers.includes(NaN))
      throw fault(`has a ${key} that does not fit its num_leaves`);
    return numbers;
  };
  const value = list("leaf_value", splits + 1);
  const [features, limits, decisions] = ["split_feature", "threshold", "decision_type"].map((key) =>
    list(key),
  );
  // A leaf is written as the complement of its number. Here the leaves follow the splits.
  const [left, right] = ["left_child", "right_child"].map((key) =>
    list(key)
      .map((child) => (child < 0 ? splits - 1 - child : child < splits ? child : Infinity))
      .concat(value.map(() => -1)),
  );
  const [gains, innerCovers, leafCovers, innerCounts, leafCounts] = [
    "split_gain",
    "internal_weight",
    "leaf_weight",
    "internal_count",
    "leaf_count",
  ].map((key) => readNumbers(lines.get(key)));
  const cover = (node: number) => (node < splits ? innerCovers[node] : leafCovers[node - splits]);
  const bitsets = readBitsets(lines);

  const laidOut = layOut({
    left,
    right,
    split(node) {
      const [feature, limit, decision] = [features[node], limits[node], decisions[node]];
      if (!Number.isInteger(decision) || decision < 0 || decision >> 2 > MISSING_TYPE.nan || decision > 15)
        throw fault(`has an unknown decision_type at split ${node}`);
      if (decision & DECISION.categorical) {
        const test = bitsets?.[limit];
        if (!bitsets || !test) throw fault(`has no categories for split ${node}`);
        // No two splits have one bitset.
        bitsets[limit] = undefined;
        rules.listsCodes(feature);
        return { feature, test, missingLeft: false, swapped: false };
      }
      const missingLeft = rules.missingLeft(feature, decision, limit >= 0);
      // Even an infinite value is at most `inf`, and only -Infinity is a threshold that no value is below.
      if (limit === Infinity && !missingLeft)
        return { feature, test: -Infinity, missingLeft: true, swapped: true };
      return { feature, test: thresholdOf(limit), missingLeft, swapped: false };
    },
    gain: (node) => gains[node],
    // Older versions leave the root's weight at 0.
    cover: (node) => cover(node) || cover(left[node]) + cover(right[node]),
    count: (node) => (node < splits ? innerCounts[node] : leafCounts[node - splits]),
  });
  if (laidOut?.leaves.length !== value.length) throw fault(TANGLED);
  return { output, ...laidOut.shape, value };
}
