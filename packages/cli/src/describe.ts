import { backendInfo, type Dataset, type Feature, type Ingredient, type Model } from "@boostwood/core";
import { formatBackend, formatScore } from "./format.ts";

/** What a model predicts, in words. */
export function describeTask({ task, objective, classes, positive, target, targets }: Model): string {
  const names = targets?.join(", ") ?? target;
  const of = names === undefined ? "" : ` of ${names}`;
  if (task === "multilabel") return `multi-label classification${of}`;
  if (!classes) return `${task}${of}${objective === "squared" ? "" : `, ${objective} loss`}`;
  return `${task} classification${of}, ${positive === undefined ? `${classes.length} classes` : `positive class ${positive}`}`;
}

/** How many features there are of each type. */
export function describeFeatures(features: Feature[]): string {
  const counts = ["number", "category", "date"].map(
    (type) => [type, features.filter((feature) => feature.type === type).length] as const,
  );
  return `${features.length} (${counts
    .filter(([, count]) => count > 0)
    .map(([type, count]) => `${count} ${type}`)
    .join(", ")})`;
}

/** A line of a table for the columns that were recognised as no features, if there are any. */
export function describeLeftOut({ leftOut }: Dataset): string[][] {
  const listed = leftOut.map(({ name, reason }) => `${name} (${reason})`).join(", ");
  return leftOut.length > 0 ? [["left out", `${listed}; --include makes one a feature`]] : [];
}

/** A line of a table for the previous model's classes that no row has, if there are any. */
export function describeAbsentClasses({ absentClasses }: Dataset): string[][] {
  return absentClasses.length > 0 ? [["note", `No row has the class ${absentClasses.join(" or ")}.`]] : [];
}

/** Says so if the native backend is missing, unless a backend was chosen. */
export function warnOfFallback(chosen = "auto"): void {
  if (chosen !== "auto") return;
  const info = backendInfo();
  if (info.name !== "native") console.error(`backend: ${formatBackend(info)}`);
}

function describeStyle({ options, rounds, boosters = 1, weight }: Ingredient): string {
  const chosen = Object.entries(options).map(
    ([name, value]) =>
      `${name} ${typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value}`,
  );
  const share =
    weight === undefined
      ? ""
      : `weight ${weight.toFixed(2)}, ${boosters} booster${boosters > 1 ? "s" : ""}, best at round ${rounds}: `;
  return share + chosen.join(", ");
}

/** A line of a table for a threshold that is not the usual one. */
export function describeThreshold({ threshold = 0.5 }: Model): string[][] {
  return threshold === 0.5 ? [] : [["threshold", formatScore(threshold)]];
}

/** Lines of a table for what a preset chose, if one did. */
export function describeRecipe({ recipe }: Model): string[][] {
  if (!recipe) return [];
  const { preset, folds, styles } = recipe;
  const basis = folds === undefined ? "" : `, chosen on ${folds > 1 ? `${folds} folds` : "held-out rows"}`;
  const chosen = styles.map(describeStyle).filter(Boolean);
  return [
    ["preset", preset + basis],
    ...chosen.map((style, at) => [chosen.length > 1 ? `style ${at + 1}` : "chosen", style]),
  ];
}
