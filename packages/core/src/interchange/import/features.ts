import { ColumnNames } from "../../data/names.ts";
import { type Feature, type Label, type Library, MAX_LEVELS } from "../../data/schema.ts";
import { readWord } from "../../data/words.ts";
import { BoostwoodError, quote } from "../../error.ts";
import { MAX_COLUMNS } from "../../options/csv-table.ts";
import type { Draft, DraftColumn, ModelFile } from "./draft.ts";

/** What the trees ask of one column. */
interface Use {
  /** Set if a split lists categories: all their codes. */
  codes?: Set<number>;
  hasThresholds?: boolean;
  /** Whether a split sends missing values along with the listed categories, and so apart from unknown ones. */
  partsUnknown?: boolean;
}

/** One feature of an imported model. */
export interface ImportedFeature {
  feature: Feature;
  /** Its column in the library's model. */
  position: number;
  /** For a category, the place of each code that has one. */
  places?: Map<number, number>;
  /** For a category, the codes that count as missing. */
  missingRange?: Feature["missingRange"];
}

function surveyTrees({ trees, width }: Draft, file: ModelFile): Map<number, Use> {
  const uses = new Map<number, Use>();
  for (const [at, { feature, test, missingLeft }] of trees.entries()) {
    for (let split = 0; split < feature.length; split++) {
      const position = feature[split];
      let use = uses.get(position);
      if (!use) {
        if (position !== position >>> 0 || position >= width)
          throw file.damaged(`tree ${at} tests feature ${position}, which the model lacks`);
        use = {};
        uses.set(position, use);
      }
      const asked = test[split];
      if (typeof asked === "number") use.hasThresholds = true;
      else {
        use.codes ??= new Set();
        for (const code of asked) use.codes.add(code);
        use.partsUnknown ||= missingLeft[split];
      }
    }
  }
  return uses;
}

/** Whether a number in a table could be one of these names, and so cannot be taken for a code. */
function readAsNumbers(names: Label[]): boolean {
  if (names.every((name, code) => String(name) === String(code))) return false;
  return names.some((name) => typeof name === "number" || "value" in readWord(name, "."));
}

function describeLevels(name: string, column: DraftColumn, use: Use, rule: Library, file: ModelFile) {
  const { names } = column;
  const listed = [...(use.codes ?? [])];
  const codes = names
    ? [...names.keys()]
    : [...new Set([...listed, ...(column.codes ?? [])])].sort((a, b) => a - b);
  if (codes.length >= MAX_LEVELS)
    throw file.unsupported(`has ${MAX_LEVELS} or more categories in feature ${quote(name)}`);
  if (!names && use.hasThresholds)
    throw file.unsupported(`splits feature ${quote(name)} both as a number and as a category`);
  if (names?.some((label) => typeof label === "number" && Math.abs(label) > Number.MAX_SAFE_INTEGER))
    throw file.unsupported(
      `names categories of feature ${quote(name)} by numbers beyond 2^53`,
      `Set option "categoryCodes", and give their names as text in option "categories".`,
    );
  const categories = (names ?? codes).map(String);
  const taken = new Set(categories);
  if (names && (taken.size < names.length || listed.some((code) => code >= names.length)))
    throw new BoostwoodError(
      `Feature ${quote(name)} of ${file.origin} needs a name of its own for each of its codes, but has ${taken.size} names.`,
    );
  let other = "(other)";
  while (taken.has(other)) other = `(${other})`;
  return {
    places: new Map(codes.map((code, place) => [code, place])),
    categories: use.partsUnknown ? [...categories, other] : categories,
    other: use.partsUnknown ? categories.length : undefined,
    codes: names && readAsNumbers(names) ? undefined : { rule, named: names !== undefined },
  };
}

function checkNames({ width, names: stored }: Draft, file: ModelFile): string[] | undefined {
  const { featureNames: names = stored } = file.options;
  if (names && names.length !== width)
    throw new BoostwoodError(
      `Option "featureNames" has ${names.length} names, but the model has ${width} features.`,
    );
  const seen = new Set<string>();
  const repeated = names?.find((name) => seen.size === seen.add(name).size);
  if (repeated === undefined) return names;
  throw new BoostwoodError(
    `Two features of ${file.origin} are named ${quote(repeated)}. Give each its own name in option "featureNames".`,
  );
}

/** A draft's features. One with no names and very many columns is `sparse`: it keeps only those that it tests. */
export function describeFeatures(
  draft: Draft,
  file: ModelFile,
): { all: ImportedFeature[]; named: boolean; sparse: boolean } {
  const { width, library } = draft;
  if (width < 1 || width > 2 ** 32 - 1) throw file.damaged(`it declares ${width} features`);
  const names = checkNames(draft, file);
  const uses = surveyTrees(draft, file);
  const sparse = !names && !draft.linear && width > MAX_COLUMNS;
  const positions = sparse
    ? [...uses.keys()].sort((a, b) => a - b)
    : Array.from({ length: width }, (_, position) => position);
  const ownNames = names ?? positions.map(String);
  const index = new ColumnNames(ownNames);
  const given = new Map(
    Object.entries(file.options.categories ?? {}).map(([name, list]) => [
      index.require(name, `option "categories"`),
      list,
    ]),
  );
  if (given.size > 0 && draft.linear)
    throw new BoostwoodError(`Option "categories" needs trees, but the model is linear.`);

  const all = positions.map((position, place): ImportedFeature => {
    const name = ownNames[place];
    const use = uses.get(position) ?? {};
    const column = draft.column(position, !given.has(place) && !file.options.categoryCodes);
    column.names = given.get(place) ?? column.names;
    const { missing = false, missingRange } = column;
    if (!column.names && !column.codes && !use.codes)
      return { position, feature: { name, type: "number", missing, missingRange } };
    const { places, categories, other, codes } = describeLevels(name, column, use, library, file);
    // The range is one of codes, and says nothing about names.
    const feature: Feature = {
      name,
      type: "category",
      categories,
      missing,
      missingRange: codes && missingRange,
      other,
      codes,
    };
    return { position, places, missingRange, feature };
  });
  return { all, named: names !== undefined, sparse };
}
