import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellAt, readAll } from "../../src/data/raw-table.ts";
import { ByteQueue } from "../../src/formats/byte-queue.ts";
import { readCsv } from "../../src/formats/csv-reader.ts";
import { Engine } from "../../src/kernels/engine.ts";
import { backends, natives, twin } from "../support/backends.js";
import { times } from "../support/samples.js";

/** The place and cells of each row. After `lead` bytes, the text arrives in pieces of one block. */
async function readRows(backend, text, blockBytes, lead = 0) {
  async function* source() {
    const bytes = Buffer.from(text);
    yield bytes.subarray(0, lead);
    for (let at = lead; at < bytes.length; at += blockBytes) yield bytes.subarray(at, at + blockBytes);
  }
  const rows = [];
  for await (const table of readCsv(new Engine(backend, 3), "f", new ByteQueue(source()), {
    header: true,
    verbatim: [],
    blockBytes,
  })) {
    const columns = readAll(table);
    for (let row = 0; row < table.rows; row++)
      rows.push([table.place(row), ...columns.map((column) => cellAt(column, row))]);
  }
  return rows;
}

function parse(backend, text, separator, decimal, { end = "\n", room } = {}) {
  const bytes = Buffer.from(text + end);
  const capacity = room ?? Math.floor(bytes.length / 2) + 2;
  const cells = {
    capacity,
    numbers: new Float64Array(2 * capacity),
    ids: new Uint32Array(2 * capacity),
    lines: new Uint32Array(capacity),
    wordCells: new Uint32Array(2),
    words: new Uint8Array(bytes.length),
    report: new Uint32Array(6),
  };
  const dialect = {
    separator: separator.charCodeAt(0),
    gap: separator.length,
    decimal: decimal.charCodeAt(0),
  };
  backend.call("parseCsv", 1, [Uint8Array.from(bytes), dialect, Uint8Array.of(0, 1), cells]);
  const [status, rows, , , wordBytes] = cells.report;
  const used = (all) => [...all.subarray(0, rows), ...all.subarray(capacity, capacity + rows)];
  if (status !== 0) return { report: [...cells.report] };
  const { report, numbers, ids, lines, wordCells, words } = cells;
  return {
    report: [...report],
    numbers: used(numbers),
    ids: used(ids),
    lines: lines.slice(0, rows),
    wordCells,
    words: words.slice(0, wordBytes),
  };
}

describe.each(natives)("%s", (_, native) => {
  test("parses any text as the twin does", () => {
    const piece = fc.constantFrom(
      ...'0179.,;-e \t\r\n"aé',
      '""',
      "12",
      "1.5",
      "1,5",
      "1e5",
      "1234567890123456",
      "\ufeffa",
    );
    const cell = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(""));
    const quoted = fc.oneof(
      cell,
      cell.map((text) => `"${text.replaceAll('"', '""')}"`),
    );
    const padded = fc.oneof(
      quoted,
      quoted.map((text) => ` ${text}\t`),
    );
    const end = fc.constantFrom("\n", "\r\n", "\r");
    fc.assert(
      fc.property(
        fc.array(fc.tuple(padded, padded, end), { maxLength: 4 }),
        fc.constantFrom(",", ";", "\t", " ", "  "),
        fc.constantFrom(".", ","),
        fc.record({ end, room: fc.constantFrom(undefined, undefined, 2) }),
        (rows, separator, decimal, block) => {
          const text = rows
            .map(([first, second, newline]) => first + separator + second + newline)
            .join("")
            .slice(0, -1);
          expect(parse(native, text, separator, decimal, block)).toEqual(
            parse(twin, text, separator, decimal, block),
          );
        },
      ),
      { numRuns: 50 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("reads decimals to the doubles that JavaScript does", () => {
    const digits = fc.stringMatching(/^-?(0|[1-9]\d{0,14})(\.\d{1,30})?(e[+-]?\d{1,2})?$/, {
      size: "medium",
    });
    const printed = fc.double({ min: 1e-9, max: 1e9, noNaN: true }).map((value) => value.toPrecision(17));
    fc.assert(
      fc.property(fc.array(fc.oneof(digits, printed), { minLength: 40, maxLength: 40 }), (texts) => {
        const text = texts.map((number) => `${number};`).join("\n");
        expect(parse(native, text, ";", ".").numbers.slice(0, 40)).toEqual(texts.map(Number));
        expect(parse(native, text.replaceAll(".", ","), ";", ",").numbers.slice(0, 40)).toEqual(
          texts.map(Number),
        );
      }),
    );
  });
});

// Long enough that what follows is past the part of a file that is read in one go to find its layout.
const lead = `\ufeffn,text\r\n${`1,${"x".repeat(10_000)}\r\n`.repeat(14)}`;

describe.each(backends)("%s", (_, backend) => {
  const tail = '2,"a,b"\r\n\r\n3,"say ""hi""\r\n\r\nthen"\r\n,\r\n4.5, né€😀 \r\n,"last"';

  test("gives the same rows wherever blocks are cut", async () => {
    for (const blockBytes of times(tail.length + 8, (at) => at + 1)) {
      expect((await readRows(backend, lead + tail, blockBytes, Buffer.byteLength(lead))).slice(14)).toEqual([
        ["line 16 of f", 2, "a,b"],
        ["line 18 of f", 3, 'say "hi"\r\n\r\nthen'],
        ["line 22 of f", 4.5, "né€😀"],
        ["line 23 of f", NaN, "last"],
      ]);
    }
  });

  test.each([
    ["1,2,3", "Line 17 of f has 3 values"],
    ["1", "Line 17 of f has 1 values"],
    ['1,"open\r\n2,b', "Line 17 of f opens a quote"],
    ['1,"a"b', "Line 17 of f has text after a closing quote"],
    ["1,a\0b", "Line 17 of f holds a zero byte"],
  ])("names the fault in %j", async (row, message) => {
    for (const blockBytes of [3, 1 << 20]) {
      await expect(
        readRows(backend, `${lead}1,a\r\n${row}\r\n1,a\r\n`, blockBytes, Buffer.byteLength(lead)),
      ).rejects.toThrow(message);
    }
  });

  test("reads back the cells that were written, with any separator, line ends and blocks", async () => {
    const cell = fc
      .array(fc.constantFrom(...'ab,;| \t"é\n\r'), { maxLength: 5 })
      .map((marks) => `x${marks.join("")}x`);
    const row = fc.tuple(fc.integer(), cell, fc.constantFrom("\n", "\r\n", "\r"));
    await fc.assert(
      fc.asyncProperty(
        fc.array(row, { minLength: 1, maxLength: 30 }),
        fc.constantFrom(",", ";", "\t", " | ", " ", "   "),
        fc.integer({ min: 1, max: 60 }),
        async (rows, separator, blockBytes) => {
          const lines = rows.map(
            ([number, text, end]) => `${number}${separator}"${text.replaceAll('"', '""')}"${end}`,
          );
          const read = await readRows(backend, `n${separator}text\n${lines.join("")}`, blockBytes);
          expect(read.map((cells) => cells.slice(1))).toEqual(rows.map((cells) => cells.slice(0, 2)));
        },
      ),
    );
  });

  test("makes room for rows far shorter than the first", async () => {
    const rows = await readRows(backend, lead + "7,\n".repeat(5000), 1 << 20);
    expect(rows.slice(14)).toEqual(times(5000, (row) => [`line ${row + 16} of f`, 7, NaN]));
  });
});

test("refuses a quote or a header past the limits", async () => {
  await expect(
    readRows(backends.at(-1)[1], `${lead}1,"${`${"x".repeat(1 << 20)}\n`.repeat(20)}`, 1 << 20),
  ).rejects.toThrow("Line 16 of f opens a quote");
  await expect(readRows(backends.at(-1)[1], "a,".repeat(1 << 20), 1 << 20)).rejects.toThrow(
    "more than 100000 columns",
  );
});

test("refuses a row past the limit", async () => {
  await expect(readRows(backends.at(-1)[1], `${lead}1,${"x".repeat(40 << 20)}`, 1 << 20)).rejects.toThrow(
    "Line 16 of f is longer than 16 MB",
  );
});
