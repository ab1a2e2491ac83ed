// Most of core's start-up is V8 parsing it, so what scoring does not need is parsed on first use. `import()` cannot
// do that for synchronous calls such as `trainSync`. In CommonJS, `require` can.

/** The starts of the paths, under core's src/, of the modules that only training and reading files need. */
const TRAINING = {
  api: "evaluate feed fold-plan importance ingest out-of-fold predict-file prepared read-source share-sources threshold",
  boosting: "",
  cart: "",
  data: "cuts examples features groups join kept role shelved sketch sorted table-writer target tiling training",
  explain: "",
  formats: "batch blocks byte csv-b csv-f csv-h csv-l csv-r csv-s detect json-lines libsvm prepared text",
  kernels:
    "cart cells column csv entries histogram impurity leaves level moments packing partition quantize recode sampling shap shared sketch slots split-scan splits tiles",
  metrics: "auc deviance errors index log panel rank threshold",
  options: "conflicts",
  tree: "",
};
const starts = Object.entries(TRAINING).flatMap(([folder, names]) =>
  names.split(" ").map((name) => `/core/src/${folder}/${name}`),
);

/** The chunk that waits, and the entry with all else that is imported statically. */
export const codeSplitting = {
  includeDependenciesRecursively: false,
  groups: [
    { name: "training", test: (id) => starts.some((start) => id.replaceAll("\\", "/").includes(start)) },
    { name: "core" },
  ].map((group) => ({ ...group, tags: ["$initial"] })),
};

const DEFERRED = /^(?:const (\w+) = )?(require\(['"]\.\/training-.+\));\n/gm;

/** Moves each `require` of a deferred chunk to where it is used. A use while core itself loads throws. */
function requireOnUse(code) {
  let text = code.replace(DEFERRED, "");
  for (const [, name, load] of code.matchAll(DEFERRED)) {
    if (name) text = `${text.replaceAll(`${name}.`, `(${name} ??= ${load}).`)}\nlet ${name};\n`;
  }
  return text;
}

/** Reads core's exports once. Looking one up by name in every turn of a loop would be slow. */
function bindCore(code) {
  const used = new Set(code.match(/(?<=\brequire_core\.)[\w$]+/g));
  const bindings = [...used].map((name) => `${name}: core$${name}`).join(", ");
  return code
    .replaceAll("require_core.", () => "core$")
    .replace("const require_core =", () => `const { ${bindings} } =`);
}

/** Makes the training chunk wait. */
export const deferChunks = {
  name: "defer-chunks",
  transform(code, id) {
    // `host` is set while core loads, before any chunk can read it.
    if (id.endsWith(".ts") && /^export let (?!host\b)/m.test(code))
      this.error(`${id} exports a variable, whose changes a deferred chunk would not see.`);
  },
  renderChunk(code, { isEntry, fileName }) {
    if (!fileName.endsWith(".cjs")) return null;
    return isEntry ? requireOnUse(code) : bindCore(code);
  },
};
