import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statfsSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { budgetOf } from "../../src/api/job.ts";
import { firstRealDisk, nodeDisk, OpenFile } from "../../src/host/node/disk.ts";
import { columnRates, crossValidate, Dataset, inspectFile, train, trainSync } from "../../src/index.ts";
import { selectByWeight } from "../../src/numeric/quantile.ts";
import { parseSize } from "../../src/storage/sizes.ts";
import { Store } from "../../src/storage/store.ts";
import { edit, read, valueAt, write } from "../../src/storage/values.ts";
import {
  mixedRecords,
  mixedRoles,
  scratchFile,
  scratchFolder,
  seeded,
  times,
  toCsv,
} from "../support/samples.js";

const records = mixedRecords(6000, 5);
const roles = mixedRoles("value");
const plain = { preset: "plain", rounds: 3 };
const text = (model) => JSON.stringify(model);
const expected = text(trainSync(Dataset.from(records, roles), plain));

/** The files in a folder that this process has open, named or not. */
function openIn(folder) {
  const targetOf = (descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`);
    } catch {
      return "";
    }
  };
  return readdirSync("/proc/self/fd")
    .map(targetOf)
    .filter((target) => target.startsWith(folder));
}

function mock(object, name, replacement) {
  const spy = vi.spyOn(object, name).mockImplementation(replacement);
  onTestFinished(() => spy.mockRestore());
}

test.each([false, true])("an array on disk acts as one in memory (other threads: %s)", (readsAhead) => {
  const step = fc.tuple(fc.constantFrom(read, edit, write), fc.nat(19), fc.integer({ min: 1, max: 4 }));
  const store = new Store(undefined, { ...budgetOf({ memory: "64KB" }), readsAhead });
  store.allowances.cold = 0;
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) =>
      store.within(() => {
        const [oracle, values] = [new Int32Array(200), store.create(Int32Array, 200)];
        for (const [at, [open, first, length]] of steps.entries()) {
          const range = [10 * first, Math.min(200, 10 * (first + length))];
          const [part, own] = [open(values, range), oracle.subarray(...range)];
          if (open !== write) expect([...part]).toEqual([...own]);
          if (open !== read) for (const array of [part, own]) array.fill(at + 1, open === edit ? 3 : 0);
          if (at % 7 === 0) expect(valueAt(values, at)).toBe(oracle[at]);
        }
        expect(values.slice()).toEqual(oracle);
      }),
    ),
  );
  store.close();
});

test("selecting by weight finds what sorting does", () => {
  const row = fc.tuple(fc.oneof(fc.double({ noNaN: true }), fc.integer({ min: -2, max: 2 })), fc.nat(3));
  fc.assert(
    fc.property(fc.array(row), fc.nat(), (rest, draw) => {
      const rows = [[1.5, 1], ...rest];
      const sorted = rows
        .flatMap(([value, weight]) => times(weight, () => value + 0))
        .sort((a, b) => (a < b ? -1 : Number(a > b)));
      const [values, weights] = [0, 1].map((field) => Float64Array.from(rows, (own) => own[field]));
      expect(selectByWeight(values, weights, 1 + (draw % sorted.length))).toBe(sorted[draw % sorted.length]);
    }),
  );
});

test("sizes are read as people write them", () => {
  expect(["512MB", "512m", " 0.5 GiB", 2 ** 29].map(parseSize)).toEqual(times(4, () => 2 ** 29));
  for (const memory of ["512", "lots", "-1GB", 0.5])
    expect(() => trainSync(Dataset.from(records, roles), { memory })).toThrow(/"memory" must be a size/);
});

describe.runIf(process.platform === "linux")("temporary pages", () => {
  const limits = (count = 1) => ({ memory: "64KB", spill: times(count, scratchFolder) });

  test("are spread over the folders, have no names, and are closed with their data set", async () => {
    const own = limits(2);
    const data = await Dataset.fromFile(scratchFile(toCsv(records)), { ...roles, ...own });
    const before = own.spill.map((folder) => openIn(folder).length);
    const onRound = () => {
      for (const [at, folder] of own.spill.entries())
        expect([readdirSync(folder), openIn(folder).length > before[at]]).toEqual([[], true]);
    };
    expect(text(await train(data, { ...plain, onRound }))).toBe(expected);
    expect(own.spill.map((folder) => openIn(folder).length)).toEqual(before);
    data.dispose();
    expect(own.spill.flatMap(openIn)).toEqual([]);
  });

  test("are gone after a cancellation, a failing callback or a bad row", async () => {
    const own = limits();
    const data = Dataset.from(records, roles);
    const stop = new AbortController();
    await expect(train(data, { ...own, signal: stop.signal, onRound: () => stop.abort() })).rejects.toThrow(
      /abort/,
    );
    expect(() => trainSync(data, { ...own, onRound: () => expect.unreachable("mine") })).toThrow("mine");
    await expect(
      Dataset.fromFile(scratchFile(`${toCsv(records)}x${toCsv(records).split("\n")[1]}`), {
        ...roles,
        ...own,
      }),
    ).rejects.toThrow(/line 6002/);
    expect(openIn(own.spill[0])).toEqual([]);
  });

  test("that cannot be written end the job with a message, on this thread or another", async () => {
    const own = limits();
    const full = openSync("/dev/full", "r+");
    // The first files are sound. After two, the failure comes from a thread that moves the pages.
    for (let sound of [0, 2]) {
      mock(nodeDisk, "createFile", (folder) => {
        const file = new OpenFile(folder, true);
        if (sound-- > 0) return file;
        file.close();
        return Object.assign(file, { descriptor: full, resize() {} });
      });
      await expect(train(Dataset.from(records, roles), { ...plain, ...own })).rejects.toThrow(
        /^Cannot keep temporary pages in .*: no space left on device.*option "spill"/,
      );
    }
    closeSync(full);
    expect(openIn(own.spill[0])).toEqual([]);
  });

  test("start by themselves when half of the free memory is too little, after a check for room", async () => {
    const data = Dataset.from(
      { data: new Float32Array(300_000 * 4).map(seeded(1)), rows: 300_000, columns: 4 },
      { target: 0 },
    );
    const held = trainSync(data, plain);
    mock(nodeDisk, "freeMemory", () => 40 << 20);
    const paged = trainSync(data, plain);
    expect([held.training.outOfCore, paged.training.outOfCore, text(paged) === text(held)]).toEqual([
      false,
      true,
      true,
    ]);
    const folder = scratchFolder();
    expect(() =>
      nodeDisk.requireRoom([folder, folder], 1.5 * statfsSync(folder).bavail * statfsSync(folder).bsize),
    ).toThrow(/they need about .* and only .* is free/);
    expect(() => trainSync(data, { ...plain, spill: join(folder, "none") })).toThrow(
      /Cannot keep temporary pages in .*none: no such file/,
    );
  });

  test.runIf(process.platform === "linux" && statfsSync("/dev/shm").type === 0x01021994)(
    "never go to a folder that is memory",
    () => {
      expect(firstRealDisk(["/dev/shm", "/no/such", process.cwd()])).toBe(process.cwd());
      expect(() => firstRealDisk(["/dev/shm"])).toThrow(/option "spill"/);
    },
  );
});

describe("a prepared data set", () => {
  /** The model of some input, and whether any text was parsed for it. */
  async function open(input, options) {
    const phases = new Set();
    const data = await Dataset.fromFile(input, { ...options, onProgress: ({ phase }) => phases.add(phase) });
    return [text(trainSync(data, plain)), phases.has("reading")];
  }
  const edited = records.with(5, { ...records[5], value: records[6].value });

  test("is reopened with its roles, or with others, and without parsing", async () => {
    const [path, saved] = [scratchFile(toCsv(records)), join(scratchFolder(), "rows")];
    await (await Dataset.fromFile(path, { ...roles, memory: "64KB" })).save(saved);
    expect(await open(saved, {})).toEqual([expected, false]);
    const other = { target: "a", ignore: roles.ignore };
    expect(await open(saved, other)).toEqual([(await open(path, other))[0], false]);
    await expect(open(saved, { target: "high" })).rejects.toThrow(/without the ignored column "high"/);
    await expect(open(saved, { ...roles, categorical: ["b"] })).rejects.toThrow(
      /spelling as categories is lost/,
    );
    expect((await inspectFile(saved)).rows).toBe(6000);
    writeFileSync(path, toCsv(edited));
    await expect(open(saved, {})).rejects.toThrow(/is stale: .*data.csv has changed/);
  });

  test("as a cache is used only while the files and the way of reading them are the same", async () => {
    const [path, cache] = [scratchFile(toCsv(records)), join(scratchFolder(), "rows")];
    const options = { ...roles, cache };
    expect([await open(path, options), await open(path, options)]).toEqual([
      [expected, true],
      [expected, false],
    ]);
    expect((await open(path, { ...options, missing: [7] }))[1]).toBe(true);
    expect((await open([path, path], options))[1]).toBe(true);
    await open(path, options);
    writeFileSync(path, toCsv(edited));
    const fresh = text(trainSync(Dataset.from(edited, roles), plain));
    expect(await open(path, options)).toEqual([fresh, true]);
    truncateSync(cache, 5000);
    expect(await open(path, options)).toEqual([fresh, true]);
    await expect(open(path, { ...roles, cache: path })).rejects.toThrow(
      /not a prepared data set, and would be lost/,
    );
    await expect(open([Buffer.from(toCsv(records))], options)).rejects.toThrow(/"cache" needs files/);
    await expect((await Dataset.fromFile(path, roles)).save(path)).rejects.toThrow(/would be lost/);
  });

  test("is refused if any byte of it is changed or cut", async () => {
    const saved = join(scratchFolder(), "rows");
    await (await Dataset.fromFile([records.slice(0, 60)], roles)).save(saved);
    const whole = readFileSync(saved);
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 16, max: whole.length - 5 }), fc.boolean(), async (at, cut) => {
        writeFileSync(
          saved,
          cut ? whole.subarray(0, at) : whole.map((byte, place) => byte ^ Number(place === at)),
        );
        await expect(Dataset.fromFile(saved)).rejects.toThrow(
          /^The prepared data set .* (is damaged|was written by another)/,
        );
      }),
    );
  });
});

test("progress runs through each phase to its total", async () => {
  const path = scratchFile(toCsv(records));
  const last = {};
  const onProgress = ({ phase, done, total }) => Object.assign(last, { [phase]: done / total });
  await train(await Dataset.fromFile(path, { ...roles, onProgress }), { ...plain, onProgress });
  expect(Object.entries(last)).toEqual(
    ["reading", "checking", "sketching", "binning"].map((phase) => [phase, 1]),
  );
});

test("a checkpoint resumes under another budget, and so do the folds of a cross-validation", async () => {
  const data = await Dataset.fromFile(scratchFile(toCsv(records)), { ...roles, memory: "64KB" });
  const saving = { ...plain, checkpoint: join(scratchFolder(), "state"), checkpointEvery: 1 };
  const stopAt = (fold) => (report) =>
    report.round === 2 && report.fold === fold && expect.unreachable("stop");
  const seen = [];
  const onRound = ({ fold = "all", round }) => seen.push(`${fold} ${round}`);
  await expect(
    train(data, { ...saving, checkpointMode: "lazy", seed: 9, onRound: stopAt() }),
  ).rejects.toThrow("stop");
  await expect(train(data, { ...saving, checkpointMode: "lazy", onRound: stopAt() })).rejects.toThrow("stop");
  expect(text(await train(data, { ...saving, memory: "1GB", onRound }))).toBe(expected);
  await expect(crossValidate(data, { ...saving, folds: 2, onRound: stopAt(1) })).rejects.toThrow("stop");
  const [resumed, fresh] = [
    await crossValidate(data, { ...saving, folds: 2, onRound }),
    await crossValidate(data, { ...plain, folds: 2 }),
  ];
  expect(text(resumed) === text(fresh)).toBe(true);
  expect(seen).toEqual(["all 3", "1 3"]);
});

test("evaluating a file gives what evaluating its rows does, under any budget", async () => {
  const rows = records.map((record, row) => ({
    ...record,
    start: record.b,
    weight: row % 9 ? record.weight : 0,
    a: row % 9 ? record.a : "junk",
    query: row >> 4,
  }));
  const own = { ...mixedRoles("high", true), offset: "start", group: "query" };
  const data = Dataset.from(rows, own);
  const model = trainSync(data, plain);
  const metric = ["logLoss", "auc", "prAuc", "ndcg"];
  const paths = [rows.slice(0, 700), rows.slice(700)].map((part) => scratchFile(toCsv(part)));
  for (const memory of [undefined, "64KB"])
    expect(await model.evaluateFile(paths, { weight: "weight", group: "query", metric, memory })).toEqual({
      rows: data.rows,
      scores: model.evaluate(data, { metric }),
      columns: columnRates(model, data),
    });
  await expect(model.evaluateFile(paths, { target: "hig" })).rejects.toThrow(/Did you mean "high"/);
});
