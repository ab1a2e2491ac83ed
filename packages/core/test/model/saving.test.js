import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BoostwoodError, Dataset, Model, trainSync, writeFileAtomically } from "../../src/index.ts";
import { mixedRecords, mixedRoles, scratchFile, scratchFolder } from "../support/samples.js";

const records = mixedRecords(300, 1).map(({ shop, ...rest }) => rest);
const model = trainSync(Dataset.from(records, mixedRoles("high")), { rounds: 2, maxDepth: 3 });

test("a saved model loads to the same predictions and saves to the same bytes", async () => {
  const [first, second] = ["a.json", "b.json"].map((name) => join(scratchFolder(), name));
  await model.save(first);
  const loaded = await Model.load(first);
  await loaded.save(second);
  expect(loaded.predict(records)).toEqual(model.predict(records));
  expect(readFileSync(second, "utf8")).toBe(readFileSync(first, "utf8"));
});

test("a file of format version 1 means what docs/model-format.md says", async () => {
  const loaded = await Model.load(new URL("version-1.json", import.meta.url).pathname);
  const rows = [
    { age: 29.9, town: "Bonn" },
    { age: 30, town: "Bonn" },
    { age: null, town: "Ulm" },
    { age: 50, town: "Rom" },
  ];
  expect([...loaded.predictRaw(rows)]).toEqual([-0.75, 2.25, 0.75, 0.75]);
  expect(loaded.predictClass(rows)).toEqual(["paid", "late", "late", "late"]);
});

test("a file cut anywhere is refused", async () => {
  const text = JSON.stringify(model);
  const path = scratchFile("", "model.json");
  for (let length = 0; length < text.length; length += 7) {
    writeFileSync(path, text.slice(0, length));
    await expect(Model.load(path)).rejects.toThrow(BoostwoodError);
  }
});

test.each([
  ["a newer version", (json) => Object.assign(json, { version: 2 }), /version 2.*Upgrade/],
  ["another format", (json) => Object.assign(json, { format: "other" }), /not a Boostwood model/],
  ["a cycle", (json) => json.trees[0].left.fill(0, 1, 2), /tree 0 gives split 1 a child/],
  ["a child out of range", (json) => json.trees[1].right.fill(99, 0, 1), /tree 1 gives split 0 a child/],
  ["a feature out of range", (json) => json.trees[0].feature.fill(99), /feature 99/],
  ["a category out of range", (json) => json.trees[0].test.fill([99]), /does not fit its feature/],
  ["a lost leaf", (json) => json.trees[0].value.pop(), /different lengths/],
  ["a null leaf", (json) => json.trees[0].value.fill(null), /trees.0.value/],
  ["an output out of range", (json) => Object.assign(json.trees[0], { output: 1 }), /an output/],
  ["a lost class", (json) => json.schema.classes.pop(), /do not fit its objective/],
])("a model with %s is refused", (_, damage, message) => {
  const json = model.toJSON();
  damage(json);
  expect(() => Model.fromJSON(json)).toThrow(message);
});

test("a write that fails midway leaves the old file and nothing else", async () => {
  const path = scratchFile("old", "model.json");
  function* failing() {
    yield "new".repeat(100_000);
    throw new Error("midway");
  }
  await expect(writeFileAtomically(path, failing())).rejects.toThrow("midway");
  expect([readFileSync(path, "utf8"), readdirSync(join(path, ".."))]).toEqual(["old", ["model.json"]]);
  await expect(model.save(join(path, "..", "absent", "model.json"))).rejects.toThrow(
    /Cannot write .*no such file/,
  );
});

test("saving over a file keeps its permissions and a link to it", async () => {
  const path = scratchFile("old", "model.json");
  const link = join(path, "..", "current.json");
  chmodSync(path, 0o600);
  symlinkSync(path, link);
  await model.save(link);
  expect([
    lstatSync(link).isSymbolicLink(),
    statSync(path).mode & 0o777,
    (await Model.load(path)).rounds,
  ]).toEqual([true, 0o600, 2]);
});
