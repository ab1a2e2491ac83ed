import * as v from "valibot";
import type { Label } from "../../data/schema.ts";
import { BoostwoodError, quote, quoteList } from "../../error.ts";
import { LOAD_OPTIONS } from "../../options/load-table.ts";
import { type Draft, MAX_OUTPUTS, type ModelFile } from "./draft.ts";
import { parseLenientJson } from "./lenient-json.ts";
import { readLightGBMObjective } from "./lightgbm-objectives.ts";
import { MissingRules, readLightGBMTree, readLines } from "./lightgbm-trees.ts";
import { type ColumnInfo, placeLists, readColumnInfo } from "./pandas-categories.ts";

const PANDAS = "pandas_categorical:";
const pandasLists = v.nullable(v.array(LOAD_OPTIONS.classes.schema));

/** Whether what follows the trees stops inside one of its parts. */
function isCut(footer: string): boolean {
  const last = footer.slice(footer.lastIndexOf("\n") + 1);
  const open = /^parameters:\r?$/m.test(footer) && !footer.includes("\nend of parameters");
  return open || (last !== "" && PANDAS.startsWith(last));
}

/** By column, the names that pandas gave its codes. */
function readPandasNames(footer: string, infos: ColumnInfo[], file: ModelFile): Map<number, Label[]> {
  const names = new Map<number, Label[]>();
  const start = footer.lastIndexOf(`\n${PANDAS}`);
  if (start < 0 || file.options.categoryCodes) return names;
  const lists = parseLenientJson(footer.slice(start + 1 + PANDAS.length));
  if (!v.is(pandasLists, lists)) throw file.damaged("its pandas_categorical is not a list of lists");
  for (const [at, position] of placeLists(lists ?? [], infos).entries()) {
    const list = lists?.[at] ?? [];
    if (position !== undefined) names.set(position, list);
    // Text is refused where codes are expected, but numbers would pass for them.
    else if (list.some((name, code) => typeof name !== "string" && Number(name) !== code))
      throw new BoostwoodError(
        `${file.origin} does not show which column has the categories ${quoteList(list)}. Set option "categoryCodes", and give either codes in the table or their names in option "categories".`,
      );
  }
  return names;
}

/** Reads what LightGBM's `save_model` wrote. */
export function readLightGBM(text: string, file: ModelFile): Draft {
  const end = text.indexOf("\nend of trees");
  const footer = text.slice(end);
  if (end < 0 || isCut(footer)) throw file.damaged("it is cut short");
  const [head, ...parts] = text.slice(0, end).split("\nTree=");
  const header = readLines(head);
  // A name may hold any space but the plain one.
  const words = (key: string) => (header.get(key) ?? "").split(" ").filter(Boolean);
  const parameter = (name: string) => new RegExp(String.raw`^\[${name}: (.*)\]`, "m").exec(footer)?.[1];

  const version = header.get("version") ?? "";
  if (!/^v[234]$/.test(version)) throw file.unsupported(`has LightGBM's format version ${quote(version)}`);
  const outputs = Number(header.get("num_tree_per_iteration") ?? header.get("num_class"));
  const width = Number(header.get("max_feature_idx")) + 1;
  const [names, described] = [words("feature_names"), words("feature_infos")];
  if (outputs > MAX_OUTPUTS) throw file.unsupported(`has more than ${MAX_OUTPUTS} classes`);
  if (!Number.isInteger(outputs) || outputs < 1 || outputs !== Number(header.get("num_class")))
    throw file.damaged("its num_class does not fit its num_tree_per_iteration");
  if (names.length !== width || described.length !== width)
    throw file.damaged("its feature_names and feature_infos do not fit its max_feature_idx");
  if (header.has("tree_sizes") && words("tree_sizes").length !== parts.length)
    throw file.damaged(`it does not hold the ${words("tree_sizes").length} trees that it declares`);

  const averaged = header.has("average_output");
  const rules = new MissingRules();
  const trees = parts.map((part, at) => readLightGBMTree(part, { at, output: at % outputs }, rules, file));
  const declared = new Set(parameter("categorical_feature")?.split(","));
  const infos = described.map((word, position) => readColumnInfo(word, declared.has(String(position))));
  const pandas = readPandasNames(footer, infos, file);
  return {
    library: "lightgbm",
    ...readLightGBMObjective(header.get("objective") ?? "custom", averaged, parameter, file),
    booster: averaged ? "forest" : "tree",
    // The first round's leaves hold the starting score.
    baseScores: new Array(outputs).fill(0),
    trees,
    width,
    names: names.some((name, position) => name !== `Column_${position}`) ? names : undefined,
    column(position, withNames) {
      const { codes } = infos[position];
      return {
        ...(codes ? {} : rules.of(position, file)),
        codes,
        names: withNames ? pandas.get(position) : undefined,
      };
    },
  };
}
