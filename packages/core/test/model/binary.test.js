import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { packLists, unpackLists } from "../../src/formats/packed-lists.ts";
import { BoostwoodError, Dataset, Model, trainSync } from "../../src/index.ts";
import { randomForest } from "../support/forests.js";
import { RECIPES } from "../support/recipes.js";
import { mixedRecords, mixedRoles, scratchFolder, seeded, times } from "../support/samples.js";

const records = mixedRecords(300, 1).map(({ shop, ...rest }) => rest);
const model = trainSync(Dataset.from(records, mixedRoles("grade")), { rounds: 2, maxDepth: 3 });
const text = JSON.stringify(model);
const encode = (own) => new TextEncoder().encode(own);

test.each(RECIPES)("the binary form holds all of a model: %s", async (_, table, roles, options) => {
  const trained = trainSync(Dataset.from(table, roles), { preset: "plain", ...options });
  const bytes = trained.toBytes();
  const loaded = await Model.load(bytes);
  expect(loaded.predict(table).join()).toBe(trained.predict(table).join());
  expect(JSON.stringify(loaded)).toBe(JSON.stringify(trained));
  expect(Buffer.from(Model.fromJSON(JSON.parse(JSON.stringify(trained))).toBytes()).equals(bytes)).toBe(true);
});

test("it holds infinite thresholds, empty sets, single leaves and covers that do not add up", async () => {
  const { features, trees } = randomForest(seeded(4), { trees: 40, splits: 5 });
  const odd = new Model({
    objective: "squared",
    loss: {},
    booster: "tree",
    schema: { columns: [], features },
    baseScores: [0],
    trees: trees.map((tree) => ({ ...tree, output: 0 })),
  });
  expect(JSON.parse(JSON.stringify(await Model.load(odd.toBytes())))).toEqual(
    JSON.parse(JSON.stringify(odd)),
  );
});

test("a binary file of format version 1 is the model that its JSON is", async () => {
  const [binary, json] = await Promise.all(
    ["bin", "json"].map((end) => Model.load(new URL(`version-1.${end}`, import.meta.url))),
  );
  expect(binary.toJSON()).toEqual(json.toJSON());
});

test("the name chooses the form, and the contents alone are read", async () => {
  const paths = ["m.bin", "m.BIN.gz", "m.json", "m"].map((name) => join(scratchFolder(), name));
  for (const path of paths) await model.save(path);
  expect(readFileSync(paths[0]).equals(model.toBytes())).toBe(true);
  expect(readFileSync(paths[2], "utf8")).toBe(`${text}\n`);
  const shifted = new Uint8Array([0, ...model.toBytes()]).subarray(1);
  const sorted = encode(
    `\ufeff${JSON.stringify(Object.fromEntries(Object.entries(model.toJSON()).sort()), null, 2)}`,
  );
  for (const source of [
    ...paths,
    pathToFileURL(paths[0]),
    shifted,
    model.toBytes().buffer,
    gzipSync(text),
    sorted,
  ])
    expect(JSON.stringify(await Model.load(source))).toBe(text);
  await expect(Model.load(7)).rejects.toThrow("path of a model file, or its bytes");
});

test("the bytes may be used again at once", async () => {
  const bytes = Buffer.from(gzipSync(model.toBytes()));
  const pending = Model.load(bytes);
  bytes.fill(0);
  expect(JSON.stringify(await pending)).toBe(text);
});

test("a binary file cut at any byte, or with any byte changed, is refused", async () => {
  const bytes = model.toBytes();
  for (let at = 0; at < bytes.length; at++) {
    await expect(Model.load(bytes.subarray(0, at))).rejects.toThrow(BoostwoodError);
    await expect(Model.load(bytes.with(at, bytes[at] ^ (1 << (at % 8))))).rejects.toThrow(BoostwoodError);
  }
});

const ODD = [0, 1, 2, -1, 0.5, 255, 65_536, 2 ** 31, 2 ** 32 - 1, 1e300, NaN, Infinity];

function damageJson(random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  if (random() < 0.3)
    return encode(text).with(Math.floor(random() * text.length), pick([...encode('09-e.,:"[]{}'), 0, 255]));
  const json = JSON.parse(text);
  let [holder, key] = [json, pick(["trees", "trees", ...Object.keys(json)])];
  while (Object.keys(Object(holder[key])).length > 0 && typeof holder[key] === "object" && random() < 0.9)
    [holder, key] = [holder[key], pick(Object.keys(holder[key]))];
  holder[key] = pick([...ODD, undefined, "", "Infinity", [], [0], {}, true]);
  return encode(JSON.stringify(json));
}

/** The checksum is made again, so that the damage reaches the reader behind it. */
function damageBinary(random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { header, lists } = unpackLists(model.toBytes(), "model", (json) => json);
  const own = Object.fromEntries([...lists].map(([name, list]) => [name, [...list]]));
  const list = pick(Object.values(own));
  list.splice(
    Math.floor(random() * list.length),
    pick([0, 1, 1, 1, 9]),
    ...times(pick([0, 1, 1, 1]), () => pick(ODD)),
  );
  return packLists(
    header,
    Object.fromEntries(Object.entries(own).map(([name, all]) => [name, Float64Array.from(all)])),
  );
}

test.each([damageJson, damageBinary])(
  "a damaged model is refused, or is one that can be used and saved (%#)",
  async (damage) => {
    const random = seeded(6);
    const rows = times(4, () => records).flat();
    const counts = { refused: 0, opened: 0 };
    for (let run = 0; run < 800; run++) {
      let opened;
      try {
        opened = await Model.load(damage(random));
        opened.predictOne(records[0]);
        opened.predict(rows);
      } catch (error) {
        if (!(error instanceof BoostwoodError)) throw error;
      }
      if (opened) expect((await Model.load(opened.toBytes())).rounds).toBe(opened.rounds);
      counts[opened ? "opened" : "refused"]++;
    }
    expect(Math.min(counts.refused, counts.opened)).toBeGreaterThan(50);
  },
);
