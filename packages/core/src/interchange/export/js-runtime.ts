// The source text of a standalone module, in pieces, so that a module holds only those that its model needs.
// No name from a model ever enters them: names reach a module only as the literals of `js.ts`.
import type { ExportLink } from "./link.ts";

/** Finds and reads a row's cells. It needs `inputs`, `columns`, `unnamed`, `width`, `absent` and `readers`. */
export const ROWS = String.raw`
const NO_VALUE = /^(?:|na|n\/a|#n\/a|<na>|nan|nat|null|nil|none|undefined|\\n|\?|\.|-+)$/;

function refuse({ name }, cell, expected) {
  const shown = typeof cell === "string" ? JSON.stringify(cell) : typeof cell === "object" ? "an object" : String(cell);
  throw new TypeError("Column " + JSON.stringify(name) + " holds " + shown + ", which is not " + expected + ".");
}

const isWord = (cell) => typeof cell === "string" || typeof cell === "boolean" || typeof cell === "bigint";
const isDate = (cell) => Object.prototype.toString.call(cell) === "[object Date]" && !Number.isNaN(+cell);
const plain = (word) => String(word).trim().toLowerCase();

function numberIn(text) {
  if (/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/.test(text)) return Number(text);
  if (/^[+-]?inf(?:inity)?$/.test(text)) return text[0] === "-" ? -Infinity : Infinity;
  return text === "true" ? 1 : text === "false" ? 0 : undefined;
}

function readNumber(cell, feature) {
  if (typeof cell === "number") return cell;
  if (!isWord(cell)) refuse(feature, cell, "a number");
  const text = plain(cell);
  return numberIn(text) ?? (NO_VALUE.test(text) ? NaN : refuse(feature, cell, "a plain number"));
}

const loose = (name) => name.toUpperCase().toLowerCase().normalize("NFC").replace(/[\s_-]+/g, "");
const trained = new Set(columns);

/** The cell of a key that a record lacks: under another letter case or spacing, or else missing. */
function lacking(row, { name, missing }) {
  if (unnamed) {
    const key = ["f" + name, "Column_" + name].find((own) => own in row);
    if (key) return row[key];
    const keys = Object.keys(row);
    if (keys.length > 0 && !keys.some((own) => /^(?:f|Column_)?\d+$/.test(own)))
      throw new TypeError("The model has no feature names, so it takes an array, or a record with positions as keys.");
  }
  if (absent !== undefined) return absent;
  const alike = Object.keys(row).filter((key) => !trained.has(key) && loose(key) === loose(name));
  if (alike.length === 1) return row[alike[0]];
  if (missing) return null;
  throw new TypeError("Column " + JSON.stringify(name) + " is absent. Give it a value, or null.");
}

const names = inputs.map(({ name }) => name);
const inherited = names.map((name) => name in Object.prototype);
const ranged = [...inputs.keys()].filter((at) => inputs[at].missingRange && !inputs[at].categories);
const cells = new Float64Array(inputs.length);

function readRow(row) {
  if (typeof row !== "object" || row === null) throw new TypeError("A row must be a record or an array.");
  const isList = Array.isArray(row) || ArrayBuffer.isView(row);
  if (isList && row.length !== width)
    throw new TypeError("The row has " + row.length + " values, but the model takes " + width + ".");
  for (let at = 0; at < names.length; at++) {
    let cell = isList ? row[inputs[at].position] : row[names[at]];
    if (!isList && (inherited[at] ? !Object.hasOwn(row, names[at]) : cell === undefined && !(names[at] in row)))
      cell = lacking(row, inputs[at]);
    if (typeof cell === "number" && readers[at] === readNumber) cells[at] = cell;
    else cells[at] = cell === null || cell === undefined ? NaN : readers[at](cell, inputs[at]);
  }
  for (const at of ranged)
    if (cells[at] >= inputs[at].missingRange[0] && cells[at] <= inputs[at].missingRange[1]) cells[at] = NaN;
}
`;

/** Reads dates. */
export const DATES = String.raw`
const DATE = /^(\d{4}|\d\d?(?=\/))([-/])(\d\d?)\2(\d{4}|\d\d?)(?:[t ](\d\d?):(\d\d)(?::(\d\d)(?:\.(\d+))?)? ?(?:z|([+-])(\d\d):?(\d\d)?)?)?$/;

function readDate(cell, feature) {
  if (isDate(cell)) return +cell;
  if (Number.isNaN(cell) || (typeof cell === "string" && NO_VALUE.test(plain(cell)))) return NaN;
  const [, a, , b, c, hour = 0, minute = 0, second = 0, fraction = "", sign, zoneHours = 0, zoneMinutes = 0] =
    (typeof cell === "string" && DATE.exec(plain(cell))) || [];
  const ordered = c?.length === 4 && feature.dayFirst !== undefined;
  const [year, month, day] = a?.length === 4 ? [a, b, c] : !ordered ? [] : feature.dayFirst ? [c, b, a] : [c, a, b];
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  if (date.getUTCDate() !== +day || date.getUTCMonth() !== month - 1 || hour > 24 || minute > 59 || second > 60)
    refuse(feature, cell, "a Date or an ISO 8601 date");
  const minutes = hour * 60 + +minute - (sign === "-" ? -1 : 1) * (zoneHours * 60 + +zoneMinutes);
  return +date + minutes * 6e4 + second * 1e3 + Math.round(fraction.padEnd(4, "0").slice(0, 4) / 10);
}
`;

/** Reads categories as the places of their levels. */
export const LEVELS = String.raw`
const tidy = (word) => String(word).trim().normalize("NFC").replace(/[\u00a0\u202f]/g, " ");

function levelReader({ categories, values, codes, other = NaN, missingRange: [low, high] = [] }) {
  const byValue = new Map(values);
  const byName = new Map();
  const byLowerCase = new Map();
  categories.forEach((level, place) => {
    const name = tidy(level);
    if (!byName.has(name)) byName.set(name, place);
    byName.set(level, place);
    byLowerCase.set(name.toLowerCase(), byLowerCase.has(name.toLowerCase()) ? undefined : place);
  });
  function ofNumber(value) {
    if (Number.isNaN(value) || (value >= low && value <= high)) return NaN;
    const code = !codes ? value : codes.rule === "xgboost" ? Math.floor(Math.fround(value)) : Math.trunc(value);
    const place = codes?.named ? code : (byValue.get(code) ?? byName.get(String(code)));
    return place >= 0 && place < categories.length ? place : other;
  }
  function ofName(word) {
    const name = tidy(word);
    const value = numberIn(name.toLowerCase());
    // A leading zero, or more digits than a double holds, makes a code and not a number.
    const isCode = /^[+-]?\d+$/.test(name) && (/^0\d/.test(name) || !Number.isSafeInteger(value));
    return byName.get(name) ?? byValue.get(isCode ? undefined : value) ?? byLowerCase.get(name.toLowerCase());
  }
  const hasNames = codes?.named ?? true;
  return (cell, feature) => {
    const exact = hasNames ? byName.get(cell) : undefined;
    if (exact !== undefined && cell !== "") return exact;
    if (typeof cell === "number" || isDate(cell)) return ofNumber(+cell);
    if (!isWord(cell)) refuse(feature, cell, "a category");
    const place = hasNames && cell !== "" ? ofName(cell) : undefined;
    if (place !== undefined || !(codes || other >= 0)) return place ?? NaN;
    const value = NO_VALUE.test(plain(cell)) ? NaN : numberIn(plain(cell));
    return value !== undefined ? ofNumber(value) : hasNames ? other : refuse(feature, cell, "the code of a category");
  };
}
`;

/**
 * Walks trees. It needs `tests`, `treeOutputs`, `packedNodes`, `nodeBytes` and `packedLeaves`. A node is 0 for
 * a leaf, or else 1 more than the place of its test. Nodes come breadth first, so their children need not be stored.
 */
export const TREES = `
function unpack(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new DataView(bytes.buffer);
}

// A walk reads slots: each cell, and its negative for the tests that send missing values the other way.
// A node goes to its second child if its slot is at least its number, or if its category's bit is set.
// A leaf is its own first child, and reads the last slot, which is always missing.
const slots = new Float64Array(2 * cells.length + 1).fill(NaN);
const { roots, links, numbers, bits } = (() => {
  const nodes = unpack(packedNodes);
  const leaves = unpack(packedLeaves);
  const count = nodes.byteLength / nodeBytes;
  const roots = new Int32Array(treeOutputs.length);
  const links = new Int32Array(2 * count);
  const numbers = new Float64Array(count);
  let words = 0;
  const starts = tests.map(([slot, test]) => {
    const start = words;
    if (typeof test !== "number") words += (inputs[slot >> 1].categories.length >> 5) + 1;
    return start;
  });
  const bits = new Int32Array(words);
  tests.forEach(([, test], at) => {
    if (typeof test !== "number") for (const bit of test) bits[starts[at] + (bit >> 5)] |= 1 << bit;
  });
  for (let node = 0, next = 0, tree = 0, leaf = 0; node < count; node++) {
    if (node === next) roots[tree++] = next++;
    const place = (nodeBytes === 2 ? nodes.getUint16(2 * node, true) : nodes.getUint32(4 * node, true)) - 1;
    if (place < 0) {
      links[2 * node] = node;
      links[2 * node + 1] = slots.length - 1;
      numbers[node] = leaves.getFloat64(8 * leaf++, true);
      continue;
    }
    const [slot, test] = tests[place];
    links[2 * node] = next;
    links[2 * node + 1] = typeof test === "number" ? slot : ~slot;
    numbers[node] = typeof test === "number" ? test : starts[place];
    next += 2;
  }
  return { roots, links, numbers, bits };
})();

function step(node) {
  const slot = links[2 * node + 1];
  if (slot >= 0) return links[2 * node] + +(slots[slot] >= numbers[node]);
  const bit = (slots[~slot] + 1) | 0;
  return links[2 * node] + ((bits[(numbers[node] | 0) + (bit >> 5)] >> bit) & 1);
}

function addLearned() {
  for (let at = 0; at < cells.length; at++) {
    slots[2 * at] = cells[at];
    slots[2 * at + 1] = -cells[at];
  }
  // Four trees are walked at once, so that their steps overlap.
  let tree = 0;
  for (; tree + 4 <= roots.length; tree += 4) {
    let a = roots[tree], b = roots[tree + 1], c = roots[tree + 2], d = roots[tree + 3];
    while ((links[2 * a] - a) | (links[2 * b] - b) | (links[2 * c] - c) | (links[2 * d] - d)) {
      a = step(a);
      b = step(b);
      c = step(c);
      d = step(d);
    }
    scores[treeOutputs[tree]] += numbers[a];
    scores[treeOutputs[tree + 1]] += numbers[b];
    scores[treeOutputs[tree + 2]] += numbers[c];
    scores[treeOutputs[tree + 3]] += numbers[d];
  }
  for (; tree < roots.length; tree++) {
    let node = roots[tree];
    while (links[2 * node] !== node) node = step(node);
    scores[treeOutputs[tree]] += numbers[node];
  }
}
`;

/** Adds up a linear model's terms. It needs `weights`. */
export const TERMS = `
function addLearned() {
  for (let at = 0, first = 0; at < cells.length; at++) {
    const cell = cells[at];
    const { categories } = inputs[at];
    if (Math.abs(cell) > 1e100) refuse(inputs[at], cell, "within the range of a linear model");
    const term = Number.isNaN(cell) ? 0 : categories ? cell + 1 : 1;
    const value = term === 0 || categories ? 1 : cell;
    for (let output = 0; output < scores.length; output++) scores[output] += value * weights[output][first + term];
    first += 1 + (categories?.length ?? 1);
  }
}
`;

/** Scores rows. It needs `baseScores`, `offsets`, `link` and `describe`. */
export const SCORING = `
const scores = new Float64Array(baseScores.length);

function addOffset(row, offset) {
  if (offset === false || (offset ?? offsets) === undefined) return;
  const given = offset === undefined ? offsets.map((name) => row[name]) : typeof offset === "object" ? offset : [offset];
  for (let output = 0; output < scores.length; output++) {
    const value = readNumber(given[output % given.length] ?? NaN, { name: "offset" });
    if (!Number.isFinite(value) || (given.length > 1 && given.length !== scores.length))
      throw new TypeError("Each row needs a finite offset, or one for each output. Give the option offset, or set it to false for none.");
    scores[output] += value;
  }
}

function score(row, offset) {
  readRow(row);
  for (let output = 0; output < scores.length; output++) scores[output] = baseScores[output];
  addOffset(row, offset);
  addLearned();
}

function scoreRows(rows, offset, linked) {
  if (!Array.isArray(rows)) throw new TypeError("Expected an array of rows. For one row, use predictOne.");
  const isList = typeof offset === "object";
  if (isList && offset.length !== rows.length) throw new TypeError("The option offset needs a value for each row.");
  const all = new Float64Array(rows.length * scores.length);
  for (let row = 0; row < rows.length; row++) {
    score(rows[row], isList ? (offset[row] ?? NaN) : offset);
    if (linked) link();
    for (let output = 0; output < scores.length; output++) all[row * scores.length + output] = scores[output];
  }
  return all;
}

function predictOne(row, options) {
  score(row, options?.offset);
  link();
  return describe();
}

const predict = (rows, options) => scoreRows(rows, options?.offset, true);
const predictRaw = (rows, options) => scoreRows(rows, options?.offset, false);
`;

const each = (formula: string) =>
  `for (let at = 0; at < scores.length; at++) { const s = scores[at]; scores[at] = ${formula}; }`;
const exp = (power: string) => `Math.exp(Math.max(-700, Math.min(${power}, 700)))`;
const HELD = each("Math.min(Math.max(s, 0), 1)");

const LINKS: Record<ExportLink["name"], string[]> = {
  identity: [],
  exponential: [each(exp("s"))],
  sigmoid: [each(`1 / (1 + ${exp("-s")})`)],
  softmax: [
    "let most = -Infinity, sum = 0;",
    "for (let at = 0; at < scores.length; at++) most = Math.max(most, scores[at]);",
    `for (let at = 0; at < scores.length; at++) sum += scores[at] = ${exp("scores[at] - most")};`,
    each("s * (1 / sum)"),
  ],
  softplus: [each(`Math.max(s, 0) + Math.log1p(${exp("-Math.abs(s)")})`)],
  signedSquare: [each("s * Math.abs(s)")],
  step: [each("+(s > 0)")],
  sorted: ["scores.sort();"],
  exponentialLessOne: [each(`${exp("s")} - 1`)],
  atLeastZero: [each("Math.max(s, 0)")],
  zeroToOne: [HELD],
  shares: [
    HELD,
    "const sum = scores.reduce((a, b) => a + b);",
    each("sum > 0 ? s / sum : 1 / scores.length"),
  ],
};

/** The function that turns `scores` into predictions, in place. */
export function linkSource({ name, scale }: ExportLink): string {
  const lines = [...(scale === 1 ? [] : [each(`s * ${scale}`)]), ...LINKS[name]];
  return `\nfunction link() {${lines.map((line) => `\n  ${line}`).join("")}\n}\n`;
}
