import { type Feature, type Model, type TreeNode, toolkit } from "@boostwood/core";
import { Chart, type ChartOptions, COLOURS, readOptions } from "./chart.ts";
import { brief, cellText, shorten } from "./text.ts";

/** The size of a node's box, and the room that it has. */
const BOX = { width: 150, height: 34, across: 200, down: 42 };

function question(
  { feature, threshold, categories = [] }: NonNullable<TreeNode["split"]>,
  features: Map<string, Feature>,
): string[] {
  const listed =
    categories.length > 2
      ? `${shorten(categories[0], 6)} or ${categories.length - 1} more`
      : categories.map((own) => shorten(own, 11 / categories.length)).join(" or ");
  const test =
    threshold === undefined
      ? `is ${listed || "missing"}`
      : `< ${cellText(threshold, features.get(feature) as Feature)}`;
  return [shorten(feature, 14), test];
}

/** One of a model's trees, from left to right, down to `maxDepth`. The upper branch is yes. */
export function plotTree(
  model: Model<object>,
  index = 0,
  options: ChartOptions & { maxDepth?: number } = {},
): Chart {
  const { maxDepth = 4 } = readOptions(options, { maxDepth: toolkit.whole(1, 8) });
  const features = new Map(model.features.map((feature) => [feature.name, feature]));
  const boxes: { x: number; y: number; lines: string[]; fill: string }[] = [];
  const links: Record<string, number | string>[] = [];
  let slots = 0;
  const place = ({ split, value, share }: TreeNode, depth: number): number => {
    const x = depth * BOX.across;
    if (!split || depth === maxDepth) {
      const lines = [
        `${split ? "… mean " : ""}${value < 0 ? "−" : "+"}${brief(Math.abs(value))}`,
        `${brief(100 * share)}% of the cover`,
      ];
      boxes.push({ x, y: (slots + 0.5) * BOX.down, lines, fill: value < 0 ? "#d6e9f5" : "#fae3d1" });
      return (slots++ + 0.5) * BOX.down;
    }
    const ends = [split.left, split.right].map((child) => place(child, depth + 1));
    const y = (ends[0] + ends[1]) / 2;
    boxes.push({ x, y, lines: question(split, features), fill: "#f4f4f4" });
    for (const [side, end] of ends.entries()) {
      const word = `${side ? "no" : "yes"}${split.missingLeft === (side === 0) && features.get(split.feature)?.missing ? "*" : ""}`;
      links.push({
        x: x + BOX.width,
        y,
        x2: x + BOX.across,
        y2: end,
        wordX: x + BOX.across - 16,
        wordY: end + (side ? 7 : -7),
        word,
      });
    }
    return y;
  };
  place(model.tree(index), 0);
  const [width, height] = [Math.max(...boxes.map(({ x }) => x)) + BOX.width, slots * BOX.down];
  const at = (x: string, y: string) => ({
    x: { field: x, type: "quantitative", axis: null, scale: { domain: [0, width], nice: false } },
    y: { field: y, type: "quantitative", axis: null, scale: { domain: [height, 0], nice: false } },
  });
  const values = boxes.map((box) => ({
    ...box,
    middle: box.x + BOX.width / 2,
    top: box.y - BOX.height / 2,
    x2: box.x + BOX.width,
    y2: box.y + BOX.height / 2,
  }));
  const corner = { x2: { field: "x2" }, y2: { field: "y2" } };
  const layer = [
    {
      data: { values: links },
      mark: { type: "rule", color: COLOURS.grey },
      encoding: { ...at("x", "y"), ...corner },
    },
    {
      data: { values: links },
      mark: { type: "text", fontSize: 9, color: "#333" },
      encoding: { ...at("wordX", "wordY"), text: { field: "word" } },
    },
    {
      mark: { type: "rect", cornerRadius: 4, stroke: "#bbb" },
      encoding: { ...at("x", "top"), ...corner, color: { field: "fill", scale: null } },
    },
    {
      mark: { type: "text", fontSize: 10, dy: -6, color: "black" },
      encoding: { ...at("middle", "y"), text: { field: "lines" } },
    },
  ];
  const subtitle = links.some(({ word }) => String(word).endsWith("*"))
    ? "* is where missing values go"
    : undefined;
  return new Chart({ title: `Tree ${index}`, subtitle, width, height, data: { values }, layer }, options);
}
