import { BoostwoodError } from "../../error.ts";
import type { ModelFile } from "./draft.ts";

const SAVE_XGBOOST = `save it with save_model("model.json")`;
const SAVE_EITHER = `call save_model on its booster: "model.json" for XGBoost, or "model.txt" for LightGBM`;
const READABLE = "The files of XGBoost (JSON and UBJSON) and LightGBM (text) can be opened.";

type Kind<Clue> = [isOne: (clue: Clue) => unknown, what: string, advice: string];

/** The old binary format has no mark, but names its objective and booster right after 136 bytes of numbers. */
const OLD_BINARY = /^(?:binf|CONFIG-offset:|[\s\S]{137}\0{7}[a-z]+:[\s\S]{4,40}(?:gbtree|gblinear|dart))/;

/** Files that are known by their first bytes, which are given as Latin-1 text. */
const BY_START: Kind<string>[] = [
  [
    (start) => OLD_BINARY.test(start),
    "is in XGBoost's old binary format",
    `Open it in XGBoost 1.0 to 3.0, and ${SAVE_XGBOOST}.`,
  ],
  [
    (start) => /^(?:booster\[0\]:\s+)?(?:0:(?:\[|leaf=)|bias:)/.test(start),
    "is a text dump of XGBoost",
    `A dump lacks the objective and the base score. Instead, ${SAVE_XGBOOST}.`,
  ],
  [
    (start) => (start[0] === "\x80" && start[1] <= "\x05") || /^(?:ccopy_reg\n|x[\x5e\x9c\xda])/.test(start),
    "is a Python pickle or a joblib file",
    `Load it in Python, and ${SAVE_EITHER}.`,
  ],
  [(start) => /^(?:RDX\d\n|X\n\0)/.test(start), "is a saved R object", "Save it with xgb.save or lgb.save."],
  [(start) => start.startsWith("CBM1"), "is a CatBoost model", READABLE],
  [(start) => start[0] === "\b" && "\x12\x1a(:B".includes(start[2]), "is an ONNX model", READABLE],
  [(start) => start.includes("<PMML"), "is a PMML model", READABLE],
  [(start) => start.startsWith("PK\x03\x04"), "is a zip archive", "Unpack the model first."],
  [(start) => /^(?:\xff\xfe|\xfe\xff)/.test(start), "is UTF-16 text", "Convert it to UTF-8."],
];

/** Files that are known by their JSON. */
const BY_CONTENTS: Kind<Record<string, unknown>>[] = [
  [
    ({ 0: first }) =>
      Object(first).nodeid === 0 ||
      Object(first).bias ||
      (typeof first === "string" && first.includes("nodeid")),
    "is a JSON dump of XGBoost",
    `A dump lacks the objective and the base score. Instead, ${SAVE_XGBOOST}.`,
  ],
  [(json) => json.tree_info, "is a JSON dump of LightGBM", `Instead, save it with save_model("model.txt").`],
  [(json) => json.oblivious_trees ?? json.features_info, "is a CatBoost model", READABLE],
];

function refuse<Clue>(kinds: Kind<Clue>[], clue: Clue, file: ModelFile): never {
  const kind = kinds.find(([isOne]) => isOne(clue));
  if (kind) throw file.unsupported(kind[1], kind[2]);
  throw new BoostwoodError(`${file.origin} is not a Boostwood model, nor one of XGBoost or LightGBM.`);
}

/** Says what a file is that no reader takes. */
export function refuseBytes(bytes: Uint8Array, file: ModelFile): never {
  if (bytes.length === 0)
    throw new BoostwoodError(`${file.origin} is empty, so it is not a whole model file.`);
  return refuse(BY_START, String.fromCharCode(...bytes.subarray(0, 512)), file);
}

/** Says what some JSON is that no reader takes. */
export function refuseJson(json: unknown, file: ModelFile): never {
  return refuse(BY_CONTENTS, Object(json), file);
}
