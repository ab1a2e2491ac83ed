import {
  createReadStream,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  columnFromArray,
  dateDay,
  tableFromArrays,
  tableFromColumns,
  tableFromIPC,
  tableToIPC,
} from "@uwdata/flechette";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { listSources, readSources, stampOf } from "../../src/api/sources.ts";
import { cellAt, readAll } from "../../src/data/raw-table.ts";
import { BoostwoodError, Dataset, train } from "../../src/index.ts";

const sample = (name) => fileURLToPath(new URL(`sources/${name}`, import.meta.url));
const bytesOf = (name) => readFileSync(sample(name));
const SAMPLES = [
  "rows.jsonl",
  "pages.parquet",
  "zstd.parquet",
  "spark.parquet",
  "pandas.parquet",
  "pandas.feather",
  "zstd.arrows",
];
const [NAMES, ...CELLS] = String(bytesOf("rows.csv"))
  .trim()
  .split("\n")
  .map((line) => line.split(","));

function folder(files) {
  const path = mkdtempSync(join(tmpdir(), "boostwood-sources-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(join(path, name, ".."), { recursive: true });
    writeFileSync(join(path, name), contents);
  }
  return (name) => join(path, name);
}

function* pieces(whole, size) {
  for (let at = 0; at < whole.length; at += size) yield whole.slice(at, at + size);
}

/** Every row as a record of the cells that are not missing. */
async function recordsOf(input, verbatim = [], options = {}) {
  const records = [];
  for await (const { table } of readSources(listSources(input), verbatim, options)) {
    const columns = readAll(table);
    for (let row = 0; row < table.rows; row++) {
      const cells = columns.map((column) => [column.name, cellAt(column, row)]);
      records.push(Object.fromEntries(cells.filter(([, cell]) => !Number.isNaN(cell))));
    }
  }
  return records;
}

async function trainOn(input, options) {
  return train(await Dataset.fromFile(input, { target: "y", ...options }), { preset: "plain", rounds: 8 });
}

async function predicted(model, input, keep = []) {
  const rows = [];
  for await (const { predictions, kept } of model.predictFile(input, { keep }))
    rows.push(...Array.from(predictions, (value, row) => [...kept.map(({ cells }) => cells[row]), value]));
  return rows;
}

describe("the same rows in any form", () => {
  const csv = bytesOf("rows.csv");
  const FORMS = {
    ...Object.fromEntries(SAMPLES.map((name) => [name, () => sample(name)])),
    ...Object.fromEntries(
      SAMPLES.map((name) => [
        `${name} in a gzip stream`,
        () => Readable.from(pieces(gzipSync(bytesOf(name)), 500)),
      ]),
    ),
    "a file URL": () => pathToFileURL(sample("rows.csv")),
    "a Node stream": () => createReadStream(sample("rows.csv")),
    "a web stream": () => new Blob([csv]).stream(),
    "pieces of text": () => pieces(String(csv), 7),
    "tabs in a buffer": () => Buffer.from(String(csv).replaceAll(",", "\t")),
    "an Arrow table": () => tableFromIPC(bytesOf("plain.arrow")),
    "a stream of records": () =>
      Readable.from(CELLS.map((row) => Object.fromEntries(NAMES.map((name, at) => [name, row[at]])))),
  };

  test.each(Object.entries(FORMS))(
    "%s trains the CSV's model, and predicts and keeps as it does",
    async (name, open) => {
      const model = await trainOn(sample("rows.csv"));
      // A JavaScript object puts the key "2024" first.
      if (!name.includes("records"))
        expect(JSON.stringify(await trainOn(open()))).toBe(JSON.stringify(model));
      const values = await predicted(model, sample("rows.csv"));
      expect(new Set(values.flat()).size).toBeGreaterThan(20);
      expect(await predicted(model, open())).toEqual(values);
      const keep = ["code", "account", "price", "day", "seen", "town"];
      const kept = (await predicted(model, open(), keep)).map((row) =>
        row.map(String).map((cell) => cell.replace(/(\.\d{6})000$/, "$1")),
      );
      expect(kept).toEqual(
        CELLS.map((row, at) => [...keep.map((name) => row[NAMES.indexOf(name)]), String(values[at][0])]),
      );
    },
  );

  test("an Arrow table in memory is a table", async () => {
    const days = [new Date("2024-01-31"), null, new Date("1960-02-29")];
    const columns = { n: [1.5, null, 3], town: ["a", "b", null], y: [1, 2, 4] };
    const arrow = tableFromColumns({
      ...Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, columnFromArray(cells)])),
      day: columnFromArray(days, dateDay()),
    });
    const [fromArrow, plain] = await Promise.all(
      [arrow, { ...columns, day: days }].map((table) =>
        train(Dataset.from(table, { target: "y" }), { preset: "plain", rounds: 2 }),
      ),
    );
    expect(fromArrow.toJSON()).toEqual(plain.toJSON());
    expect(plain.predict(arrow)).toEqual(plain.predict({ ...columns, day: days }));
  });
});

describe("globs", () => {
  const names = (input) => listSources(input).map(({ name }) => basename(name));

  test("are sorted by number and code, whatever marks the folder's name has", () => {
    const order = ["B.csv", "a.csv", "part-02.csv", "part-2.csv", "part-10.csv", "é.csv"];
    const at = folder(
      Object.fromEntries([...order, "x.txt", ".hidden.csv"].map((name) => [`[old] (1)/${name}`, ""])),
    );
    expect(names(at("[old] (1)/*.csv"))).toEqual(order);
    expect(names(at("**/part-?{,?}.csv"))).toEqual(order.slice(2, 5));
  });

  test("follow links, and pass over folders", () => {
    const at = folder({ "real/a.csv": "", "in/b.csv/c.txt": "", "in/+(d).csv": "" });
    symlinkSync(at("real"), at("in/linked"));
    symlinkSync(at("gone"), at("in/broken.csv"));
    expect(names(at("in/**/*.csv"))).toEqual(["+(d).csv", "a.csv"]);
    expect(names(at("in/+(d).*"))).toEqual(["+(d).csv"]);
  });

  test("yield to a file of that name, and refuse a folder or no match", () => {
    const at = folder({ "a[1].csv": "", "a1.csv": "", "b (1).csv": "" });
    expect(names([at("a[1].csv"), at("a[12].csv"), at("* (1).csv")])).toEqual([
      "a[1].csv",
      "a1.csv",
      "b (1).csv",
    ]);
    expect(() => names(at("*.tsv"))).toThrow(/No file matches .*\*\.tsv/);
    expect(() => names(at("."))).toThrow(/is a folder.*\*\.csv/);
  });
});

test("a stamp follows a file and its query sizes", () => {
  const at = folder({ "a.svm": "1 1:1\n", "a.query": "1\n" });
  const [{ file }] = listSources(at("a.svm"));
  expect(file).toEqual({ path: at("a.svm"), bytes: 6, stamp: stampOf(at("a.svm")) });
  writeFileSync(at("a.query"), "1 0\n");
  expect(stampOf(at("a.svm"))).not.toBe(file.stamp);
  expect(stampOf(at("gone"))).toBeUndefined();
});

describe("JSON Lines", () => {
  test("reads what JSON.parse does, wherever the stream is cut", async () => {
    const text = fc.string({ unit: "binary", minLength: 1 });
    const number = fc.oneof(
      fc.double({ min: -9e15, max: 9e15, noNaN: true }),
      fc.integer().map((n) => n / 1000),
    );
    const record = fc.dictionary(
      fc.oneof(fc.constantFrom("a", "ab", '"'), text),
      fc.oneof(number, text, fc.boolean()),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(record),
        fc.constantFrom("\n", "\r\n", " \n\n"),
        fc.integer({ min: 1, max: 99 }),
        async (records, end, size) => {
          const lines = records.map((one) => JSON.stringify(one));
          expect(await recordsOf(pieces(lines.join(end), size), [], { format: "jsonl" })).toEqual(
            lines.map((line) => JSON.parse(line)),
          );
        },
      ),
    );
  });

  test("keeps long ids and asked-for spellings, and takes Python's NaN", async () => {
    const line = '\ufeff{"id": 9007199254740993, "v": 1.10, "w": 1.10, "a": NaN, "b": -Infinity, "c": 1e20}';
    expect(await recordsOf([line].values(), ["v"])).toEqual([
      { id: "9007199254740993", v: "1.10", w: 1.1, b: -Infinity, c: 1e20 },
    ]);
  });

  test("records with no key in common make tables of bounded size", async () => {
    const lines = Array.from({ length: 5000 }, (_, at) => `{"k${at}":1}\n`);
    const sizes = [];
    for await (const { table } of readSources(listSources(lines.values()), [], {}))
      sizes.push([table.rows, table.names.length]);
    expect(sizes.reduce((sum, [rows]) => sum + rows, 0)).toBe(5000);
    expect(Math.max(...sizes.map(([rows, columns]) => rows * columns))).toBeLessThan(2e6);
  });

  test("a kept key may be absent from some records, but not from all", async () => {
    const model = await train(Dataset.from({ x: [1, 2], y: [5, 5] }, { target: "y" }), { preset: "plain" });
    const batches = [[{ x: 1 }], [{ x: 2, id: "07" }]];
    expect(await predicted(model, batches, ["id"])).toEqual([
      ["", 5],
      ["07", 5],
    ]);
    await expect(predicted(model, batches, ["key"])).rejects.toThrow(/no column "key"/);
  });
});

test.each([
  ["a.jsonl", '{"a":1}\n\n{"a":2', /Line 3 of .*a\.jsonl ends where a comma or a closing brace/],
  ["a.jsonl", '{"a":1}{"a":2}\n', /Line 1 .* where the end of the line/],
  ["a.jsonl", '{"a":1,"a":2}\n', /Line 1 .* the key "a" twice/],
  ["a.jsonl", '{"a":1}\n{"a":12abc}\n', /"12abc" at line 2 of/],
  ["a.jsonl", '{"a":007}\n', /"007" at line 1 .* not JSON/],
  ["a.jsonl", '{"a":1}\n{"a":{"b":"}"}}\n', /"a" holds an object at line 2 of .*--ignore/],
  ["a.jsonl", Buffer.from('{"a":"K\xf6ln"}\n', "latin1"), /Line 1 .* not UTF-8/],
  ["a.json", '[\n {"a": 1}\n]', /a\.json holds a JSON array/],
  ["a.json", '{\n "a": 1\n}', /one whole record on each line/],
  ["a.xlsx", "PK\x03\x04\x14\0", /a\.xlsx is a zip archive or a spreadsheet/],
  ["a.parquet", "a,b\n1,2\n3,4\n", /a\.parquet as Parquet/],
])("%s holding %j is refused", async (name, contents, message) => {
  await expect(recordsOf(folder({ [name]: contents })(name))).rejects.toThrow(message);
});

describe("Parquet and Arrow", () => {
  test("a nested column does harm only if it is used", async () => {
    const model = await trainOn(sample("rows.csv"));
    expect(await predicted(model, sample("nested.parquet"))).toEqual(
      await predicted(model, sample("rows.csv")),
    );
    await expect(recordsOf(sample("nested.parquet"))).rejects.toThrow(
      /"tags" holds nested values at row 0 of/,
    );
  });

  test("a file with no rows still has its columns, and PAR1 may name one in CSV", async () => {
    const {
      value: { table },
    } = await readSources(listSources(sample("empty.parquet")), [], {}).next();
    expect(table).toMatchObject({ rows: 0, names: NAMES, dialect: { format: "parquet" } });
    expect(await recordsOf(Buffer.from("PAR1,b\n1,2\n"))).toEqual([{ PAR1: 1, b: 2 }]);
  });

  test("a long batch is cut into blocks, whose places count on", async () => {
    const [source] = listSources(sample("long.feather"));
    const counts = [];
    let rows = 0;
    for await (const { table } of readSources([source], [], {
      onProgress: ({ done }) => counts.push(done),
    })) {
      expect(table.rows).toBeLessThan(20000);
      expect(table.place(1)).toBe(`row ${rows + 1} of ${source.name}`);
      expect(readAll(table)[0].numbers.every((value, row) => value === (rows + row) % 100)).toBe(true);
      rows += table.rows;
    }
    expect([rows, counts.at(-1)]).toEqual([40000, source.file.bytes]);
  });

  test("each batch of a stream has its own dictionary", async () => {
    const streams = [["a", "b"], ["c"]].map((town) =>
      tableToIPC(tableFromArrays({ town }), { format: "stream" }),
    );
    expect(await recordsOf(streams.values())).toEqual([{ town: "a" }, { town: "b" }, { town: "c" }]);
  });

  test.each(["pages.parquet", "pandas.feather", "zstd.arrows", "rows.csv.gz"])(
    "%s is refused by name wherever it is cut, and damage is no crash",
    async (name) => {
      const whole = name.endsWith(".gz") ? gzipSync(bytesOf("rows.csv")) : bytesOf(name);
      const at = folder({});
      const failure = (bytes) => {
        writeFileSync(at(name), bytes);
        return recordsOf(at(name)).then(
          () => undefined,
          (error) => error,
        );
      };
      await fc.assert(
        fc.asyncProperty(
          fc.integer({ min: 2, max: whole.length - 1 }),
          fc.integer({ min: 1, max: 255 }),
          async (cut, mask) => {
            const error = await failure(whole.subarray(0, cut));
            expect(error).toBeInstanceOf(BoostwoodError);
            expect(error.message).toContain(name);
            const damaged = await failure(whole.map((byte, offset) => (offset === cut ? byte ^ mask : byte)));
            expect(damaged ?? error).toBeInstanceOf(BoostwoodError);
          },
        ),
      );
    },
  );
});

describe("streams", () => {
  test("batches of every kind are copied, so that their arrays may be used again", async () => {
    function* batches() {
      const data = new Float32Array(2);
      for (const value of [1, 3]) yield { data: data.fill(value), rows: 1, columns: 2 };
      yield [[5, 6]];
      yield { 0: [7], 1: ["x"] };
      const row = [];
      for (const value of [8, 9]) yield Object.assign(row, [value, 0]);
    }
    expect((await recordsOf(batches())).map(Object.values)).toEqual([
      [1, 1],
      [3, 3],
      [5, 6],
      [7, "x"],
      [8, 0],
      [9, 0],
    ]);
    await expect(recordsOf([[{ a: 1 }], [{ a: {} }]])).rejects.toThrow(/an object at row 1 of the stream/);
  });

  test.each([
    ["text", (at) => (at === 0 ? "x\n" : "1\n".repeat(20000))],
    ["batches", () => ({ x: [1] })],
  ])("endless %s are read only as they are wanted, and closed", async (_, make) => {
    const model = await train(Dataset.from({ x: [1, 2], y: [5, 5] }, { target: "y" }), {
      preset: "plain",
      rounds: 1,
    });
    let made = 0;
    const stream = Readable.from(
      (function* () {
        for (;;) yield make(made++);
      })(),
    );
    const blocks = model.predictFile(stream, { threads: 2 });
    await blocks.next();
    await new Promise((resolve) => setTimeout(resolve, 30));
    expect(made).toBeLessThan(200);
    await blocks.return();
    expect(stream.destroyed).toBe(true);
  });

  test.each([
    ["plain", Buffer.from],
    ["gzip", gzipSync],
  ])("a silent %s stream is closed on abort", async (_, pack) => {
    const stream = new PassThrough();
    stream.write(pack("a,b\n1,2\n"));
    await expect(recordsOf(stream, [], { signal: AbortSignal.timeout(20) })).rejects.toThrow(/timeout/);
    expect(stream.destroyed).toBe(true);
  });

  test("a reader of Arrow batches is a stream, and an empty LibSVM file is an empty table", async () => {
    const reader = { schema: {}, [Symbol.iterator]: () => [tableFromArrays({ a: [1] })].values() };
    expect(await recordsOf(reader)).toEqual([{ a: 1 }]);
    const { value } = await readSources(listSources(Buffer.alloc(0)), [], { format: "libsvm" }).next();
    expect(value.table).toMatchObject({ rows: 0, names: ["label"] });
  });

  test("of several inputs, the one that lacks a column is named", async () => {
    const model = await trainOn(sample("rows.csv"));
    await expect(predicted(model, [sample("rows.csv"), sample("long.feather")])).rejects.toThrow(
      /In .*long\.feather: There is no column "size"/,
    );
  });

  test("a stream's failure is passed on, and a second reading is refused", async () => {
    await expect(recordsOf([sample("rows.csv"), createReadStream("absent.csv")])).rejects.toThrow(
      /Cannot read absent\.csv: no such file/,
    );
    const stream = createReadStream(sample("rows.jsonl"));
    await expect(recordsOf([stream, stream])).rejects.toThrow(/a second time/);
  });
});
