import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { randomShare } from "../../src/numeric/random.ts";
import { perform, startRanks } from "../support/ranks.js";

const ROWS = 52_000;
const folder = mkdtempSync(join(tmpdir(), "ranks-"));
const clusters = { 2: startRanks(2), 3: startRanks(3) };
afterAll(async () => {
  await Promise.all(Object.values(clusters).map(({ stop }) => stop()));
  rmSync(folder, { recursive: true });
});

/** Only the last rows have the town "far", the class "rare" and a missing `b`. */
function recordAt(row) {
  const [a, b, c, noise] = [1, 2, 3, 4].map((key) => randomShare(key, row));
  const isLate = row > ROWS - 3000;
  const shop = Math.floor(400 * c);
  const y = Math.sin(6 * a) + b * b + (shop % 7) / 5 + noise / 3;
  return {
    a: Number(a.toFixed(7)),
    b: isLate && noise < 0.2 ? null : Number(b.toFixed(7)),
    town: isLate && a < 0.5 ? "far" : `town ${shop % 5}`,
    shop: `shop ${shop}`,
    day: new Date(Date.UTC(2020, 0, 1 + (row >> 6))).toISOString().slice(0, 10),
    query: row >> 4,
    weight: row % 9 === 0 ? 0 : 1 + (row % 3),
    y: Number((row % 5000 === 7 ? 1e7 : y).toFixed(4)),
    z: Number(y.toFixed(4)),
    flag: Number(y > 1.2),
    kind: isLate && b < 0.3 ? "rare" : y > 1.5 ? "high" : "low",
  };
}
const records = Array.from({ length: ROWS }, (_, row) => recordAt(row));
const NAMES = Object.keys(records[0]);
const linesOf = (rows, names = NAMES) =>
  [names, ...rows.map((row) => names.map((name) => row[name]))].map(String);

function save(name, content) {
  writeFileSync(join(folder, name), Array.isArray(content) ? `${content.join("\n")}\n` : content);
  return join(folder, name);
}

const whole = save("whole.csv", linesOf(records));
const held = save("held.csv", linesOf(records.slice(-20_000)));
const ROLES = ["query", "weight", "y", "z", "flag", "kind"];

function jobOf(target, options, reading = {}, more = {}) {
  const ignore = ROLES.filter((name) => name !== target && !Object.values(reading).includes(name));
  return { files: whole, reading: { target, ignore, ...reading }, options, ...more };
}

const plain = (options) => ({ preset: "plain", rounds: 4, ...options });

/** Every rank must come to just what one process does. */
async function expectSame(job, size = 3) {
  const alone = await perform(job);
  expect(await clusters[size].run(job)).toEqual(Array(size).fill(alone));
  return alone;
}

test.each(
  Object.entries({
    "a class that one rank sees": jobOf("kind", plain({ classWeights: "balanced" })),
    "outliers, which need wide sums": jobOf("y", plain()),
    "sampled rows and columns": jobOf("flag", plain({ subsample: 0.05, colsampleByNode: 0.5 })),
    "sampling by gradient": jobOf("z", plain({ sampling: "goss", rounds: 6 })),
    "weights, some of them 0": jobOf("z", plain({ minLeafRows: 20 }), { weight: "weight" }),
    "large best-first trees": jobOf(
      "z",
      plain({ growPolicy: "lossguide", maxDepth: 0, maxLeaves: 300, rounds: 2 }),
    ),
    "symmetric trees": jobOf("flag", plain({ growPolicy: "symmetric" })),
    "proposed cuts": jobOf("flag", plain({ treeMethod: "approx" })),
    dropout: jobOf("z", plain({ booster: "dart", dropRate: 0.5 })),
    "a forest": jobOf("flag", plain({ booster: "forest" })),
    quantiles: jobOf("z", plain({ objective: "quantile", quantiles: [0.1, 0.9] })),
    ranking: jobOf("flag", plain({ objective: "lambdarank", subsample: 0.8 }), { group: "query" }),
    "the caller's objective": jobOf("z", plain({ objective: "own" })),
    "early stopping on validation rows": jobOf(
      "flag",
      plain({ rounds: 30, learningRate: 1, earlyStopping: 2, metric: "auc", threshold: "f1" }),
      {},
      { validation: held },
    ),
    "early stopping on held-out rows": jobOf("z", { learningRate: 0.9, earlyStopping: 2 }),
    "out of core": jobOf("kind", plain({ memory: "2MB", subsample: 0.7 }), {}, { validation: held }),
    "other threads and memory on each": jobOf(
      "z",
      plain({ growPolicy: "lossguide", maxLeaves: 40 }),
      {},
      { byRank: [{ threads: 3 }, { memory: "1MB" }, { backend: "typescript" }] },
    ),
    "cross-validation": jobOf("flag", plain(), {}, { folds: 2 }),
  }),
)("three ranks give one process's result with %s", async (_, job) => {
  const { model, scores } = await expectSame(job);
  expect(model ?? scores).toBeDefined();
});

test("two ranks give one process's blend", async () => {
  const files = save("short.csv", linesOf(records.slice(-19_000)));
  const { latest } = await expectSame({ ...jobOf("flag", { maxDepth: 2, maxBins: 16 }), files }, 2);
  expect(latest.column).toBe("day");
});

test("the model is that of the clean file, however the rows are saved and dealt", async () => {
  const job = jobOf("kind", plain());
  const { model } = await perform(job);
  const [header, ...lines] = linesOf(records);
  // No quote opens a cell plainly here, so a cut is first made inside one.
  const quoted = (start) => [
    `${header},note`,
    ...lines.map((line) => `${line},"${start}${"x\n".repeat(30)}"`),
  ];
  const forms = [
    [
      [
        save("a.csv", linesOf(records.slice(0, 11))),
        save("b.csv", [header]),
        save("c.csv", linesOf(records.slice(11), NAMES.toReversed())),
      ],
    ],
    [
      [
        save("a.csv.gz", gzipSync(linesOf(records.slice(0, 20_001)).join("\n"))),
        save(
          "b.jsonl",
          records.slice(20_001).map((row) => JSON.stringify(row)),
        ),
      ],
    ],
    [save("whole.csv.gz", gzipSync(readFileSync(whole)))],
    [
      save("titled.csv", `\ufeffSales\r\n\r\n${[header, ...lines].join("\r\n\r\n")}\r\nThe end\r\n`),
      { skipFooter: 1 },
    ],
    [save("quoted.csv", quoted("")), { ignore: [...job.reading.ignore, "note"] }],
    [save("miscut.csv", quoted("-")), { ignore: [...job.reading.ignore, "note"] }],
  ];
  const treesOf = (text) => JSON.stringify(JSON.parse(text).trees);
  for (const [files, reading] of forms) {
    const outcome = await expectSame({ ...job, files, reading: { ...job.reading, ...reading } });
    expect(treesOf(outcome.model)).toBe(treesOf(model));
  }
});

test("a column that turns to text on the last rank keeps its spelling on the first", async () => {
  const rows = records.map((row, at) => ({ ...row, town: at < 24_000 ? ["1.1", "1.10"][at % 2] : row.town }));
  const { model } = await expectSame({ ...jobOf("z", plain()), files: save("late.csv", linesOf(rows)) });
  expect(model).toContain('"1.1","1.10"');
});

const sumOf = (name) => records.reduce((sum, row) => sum + row[name], 0);

test.each([
  ["a short row", (lines) => lines.with(45_000, "1,2"), /^Line 45001 of .* has 2 values/],
  ["an open quote", (lines) => lines.with(20_000, `"${lines[20_000]}`), /^Line 20001 of .* opens a quote/],
  [
    "text among numbers",
    (lines) => lines.with(45_000, `x${lines[45_000]}`).with(44_000, ""),
    /at line 45001 of/,
  ],
  [
    "a missing target",
    (lines) => lines.with(45_000, linesOf([{ ...records[0], z: null }])[1]),
    /missing at line 45001/,
  ],
  [
    "totals",
    (lines) => [
      ...lines,
      linesOf([Object.fromEntries(["weight", "y", "z", "flag"].map((name) => [name, sumOf(name)]))])[1],
    ],
    /sums of those above/,
  ],
])("%s on one rank gives all of them one process's message", async (_, spoil, message) => {
  const { error } = await expectSame({
    ...jobOf("z", plain()),
    files: save("bad.csv", spoil(linesOf(records))),
  });
  expect(error).toMatch(message);
});

test.each([
  [{ options: plain({ booster: "linear" }) }, /linear booster does not work on rows that are spread/],
  [{ options: plain({ treeMethod: "exact" }) }, /exact does not work/],
  [{ byRank: [{}, { seed: 1 }] }, /Rank 1 has other options/],
  [{ files: save("rows.libsvm", ["1 1:2", "0 2:1"]), reading: {} }, /Sparse data does not work/],
])("%j is refused on every rank", async (change, message) => {
  const outcomes = await clusters[2].run({ ...jobOf("z", plain()), ...change });
  expect(outcomes).toEqual(Array(2).fill({ error: expect.stringMatching(message) }));
});

test("a fit that one rank stopped goes on from its checkpoint on any number", async () => {
  const job = jobOf("z", plain({ rounds: 8, subsample: 0.5 }));
  const saved = {
    ...job,
    options: { ...job.options, checkpoint: join(folder, "checkpoint"), checkpointEvery: 1 },
  };
  expect((await perform({ ...saved, stopAt: 2 })).error).toBe("Stopped.");
  expect((await clusters[3].run({ ...saved, stopAt: 5 }))[0].error).toBe(
    "Rank 2 failed with Error: Stopped.",
  );
  const [{ model, rounds }] = await clusters[2].run(saved);
  expect([model, rounds]).toEqual([(await perform(job)).model, [6, 7, 8]]);
});
