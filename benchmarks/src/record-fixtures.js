// Records the peers' held-out losses, and the trees of XGBoost's exact method, so that tests need no Python.
// Usage: node record-fixtures.js --python PYTHON --data DIR [--only PATTERN]
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { measure, stage } from "./measure.js";
import { EXACT_CASES, FIXTURES, meanLoss, PARITY_CASES, readFixture } from "./parity-cases.js";
import { PEERS } from "./peers.js";

const {
  python,
  data: shared,
  only,
} = parseArgs({
  options: {
    python: { type: "string", default: "python3" },
    data: { type: "string" },
    only: { type: "string", default: "" },
  },
}).values;
const folder = mkdtempSync(join(tmpdir(), "boostwood-fixtures-"));
const save = (name, value) =>
  writeFileSync(FIXTURES[name], `${JSON.stringify(value, null, name === "losses" ? 2 : 0)}\n`);

function runPeer(peer, data, options, trees) {
  stage(folder, data);
  return measure({ peer, python }, folder, { options, repeats: 1, trees }, data, 1);
}

/** A leaf is its value, and a split is `[column, threshold, missing goes left, gain, left, right]`. */
function compact(node) {
  if (!node.children) return node.leaf;
  const child = (id) => compact(node.children.find(({ nodeid }) => nodeid === id));
  return [
    Number(node.split.slice(1)),
    node.split_condition,
    node.missing === node.yes,
    node.gain,
    child(node.yes),
    child(node.no),
  ];
}

try {
  const earlier = existsSync(FIXTURES.losses) ? readFixture("losses") : {};
  const losses = {};
  for (const own of PARITY_CASES) {
    const peer = PEERS.xgboost(own.options, {}) ? "xgboost" : "lightgbm";
    const wanted = new RegExp(only).test(own.name) && (own.local || shared);
    losses[own.name] = wanted
      ? { peer, loss: meanLoss(own, shared, (data, options) => runPeer(peer, data, options).loss) }
      : earlier[own.name];
    if (wanted) console.error(own.name, losses[own.name]);
  }
  save("losses", losses);
  const grown = Object.entries(EXACT_CASES).map(([name, { data, options }]) => [
    name,
    runPeer("xgboost", data(), { treeMethod: "exact", rounds: 5, ...options }, true).trees.map(compact),
  ]);
  save("trees", Object.fromEntries(grown));
} finally {
  rmSync(folder, { recursive: true });
}
