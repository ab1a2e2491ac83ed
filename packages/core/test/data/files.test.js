import { createReadStream } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readNumbers } from "../../src/data/column-reader.ts";
import { ByteQueue } from "../../src/formats/byte-queue.ts";
import { readCsv } from "../../src/formats/csv-reader.ts";
import { Dataset, inspectFile, trainSync } from "../../src/index.ts";
import { Engine } from "../../src/kernels/engine.ts";
import { twin } from "../support/backends.js";
import { scratchFile, seeded, times } from "../support/samples.js";

const random = seeded(1);
const records = times(150, (row) => {
  const [size, town, day] = [
    row % 11 === 0 ? null : 100 * random(),
    ["Köln", "Bonn", "St Ives"][row % 3],
    new Date(Date.UTC(2024, 0, 1 + row)),
  ];
  return { size, town, day, price: (size ?? 7) + 30 * (row % 3) + row / 3 };
});
const iso = (date) => date.toISOString().slice(0, 10);
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May"];

function csv({
  separator = ",",
  newline = "\n",
  number = String,
  date = iso,
  missing = "",
  cell = (text) => text,
  header = ["size", "town", "day", "price"],
} = {}) {
  const rows = records.map(({ size, town, day, price }) => [
    size === null ? missing : number(size),
    town,
    date(day),
    number(price),
  ]);
  return [header, ...rows].map((row) => row.map(cell).join(separator) + newline).join("");
}
const spelled = (spell) => csv({ separator: ";", date: (day) => spell(day.getUTCDate(), day.getUTCMonth()) });
const comma = (value) => String(value).replace(".", ",");
const options = { preset: "plain", rounds: 4 };
const expected = trainSync(Dataset.from(records, { target: "price" }), options);

async function predictions(model, path, reading) {
  const all = [];
  for await (const block of model.predictFile(path, reading)) all.push(...block.predictions);
  return all;
}

describe.each(["native", "typescript"])("on the %s backend, a file", (backend) => {
  test.each([
    ["that is clean", csv()],
    ["with a byte-order mark and CRLF", `\ufeff${csv({ newline: "\r\n" })}`],
    ["with CR and no last newline", csv({ newline: "\r" }).trimEnd()],
    ["with tabs", csv({ separator: "\t" })],
    ["with bars and spaces", csv({ separator: " | " })],
    ["with semicolons", csv({ separator: ";" })],
    ["with semicolons and decimal commas", csv({ separator: ";", number: comma })],
    ["with quoted decimal commas", csv({ number: comma, cell: (text) => `"${text}"` })],
    ["with a sep= line", `sep=;\n${csv({ separator: ";" })}`],
    ["with a title", `Prices, by town\n\n${csv()}`],
    ["with a padded title and empty rows", `Prices,,,\n,,,\n${csv({ newline: "\n\n" })},,,\n`],
    ["with trailing separators", csv({ newline: ",,\n" })],
    ["with a saved row index", csv().replace(/^(?=.)/gm, (_, at) => (at === 0 ? "," : `${at},`))],
    ["with NA for missing", csv({ missing: "NA" })],
    ["with spreadsheet errors", csv({ missing: "#DIV/0!" })],
    ["with signs and exponents", csv({ number: (value) => `+${value.toExponential()}` })],
    ["with names in capitals", csv({ header: ["SIZE", "Town", "Day", "PRICE"] })],
    ["with decomposed accents", csv().normalize("NFD")],
    ["with times and zones", csv({ date: (day) => `${iso(day)}T02:30:00+02:30` })],
    ["with the day first", spelled((day, month) => `${day}/${month + 1}/2024`)],
    ["with the month first", spelled((day, month) => `${month + 1}/${day}/24 12:00 AM`)],
    ["with dotted dates", spelled((day, month) => `${day}.${month + 1}.2024`)],
    [
      "with month names",
      spelled((day, month) => (day % 2 ? `${MONTHS[month]} ${day}, 2024` : `${day}-${MONTHS[month]}-24`)),
    ],
    ["with mixed line ends", csv().replace(/\n/g, (_, at) => ["\n", "\r\n", "\r"][at % 3])],
    ["with spaces before quotes", csv({ separator: ", ", cell: (text) => `"${text}"` })],
    ["with single spaces", csv({ separator: " ", cell: (text) => (/^$| /.test(text) ? `"${text}"` : text) })],
    ["in aligned columns", csv({ separator: "", missing: "NA", cell: (text) => text.padStart(24) })],
    ["with a rule under the header", csv({ separator: " | " }).replace("\n", "\n----+----+----+----\n")],
    ["with details of its export", `Exported,2024-05-01\nBy,Sales\n${csv()}`],
    ["with details that are padded and set apart", `Exported,today,by,Sales\n,,,\n${csv()}`],
    ["with names of groups above the header", `Item,,Sale,\n${csv()}`],
    ["with its header repeated", csv().replace(/\n(?=.*2024-03-01)/, "\n\ufeffsize,town,day,price\n")],
    ["with empty columns", csv({ separator: ",," })],
    ["with currency signs", csv({ number: (value) => `$${value}` })],
    ["with percentages", csv({ number: (value) => `${value}e2%` })],
    ["with short dotted dates", spelled((day, month) => `${String(day).padStart(2, 0)}.0${month + 1}.24`)],
    ["that is compressed", gzipSync(csv()), "data.csv.gz"],
  ])("%s trains and predicts as its records do", async (_, contents, name) => {
    const path = scratchFile(contents, name);
    const model = trainSync(await Dataset.fromFile(path, { target: "price", backend }), options);
    expect(model.toJSON().trees).toEqual(expected.toJSON().trees);
    expect(await predictions(expected, path, { backend })).toEqual([...expected.predict(records)]);
  });

  test.each([
    ["that is empty", "", /is empty/],
    ["with only a header", "a,price\n", /no rows/],
    ["with two columns of one name", "a,a,price\n1,2,3\n", /Two columns .* named "a"/],
    ["with no header", "1.5,2,3\n4,5,6\n", /--no-header/],
    ["with no header and a text column", csv().split("\n").slice(2).join("\n"), /--no-header/],
    ["with a short header", "a,price\n1,2,3\n4,5,6\n", /Line 2 .* has 3 values/],
    ["with a totals row", `${csv()}Total,,,9\n`, /Line 152 .* totals row.*"skipFooter" to 1/],
    ["with totals in a text column", `${csv()}9,Total,,9\n\n`, /Line 152 .* totals row/],
    ["with totals that have no label", `a,price\n${"1,2\n".repeat(20)}20,40\n`, /Line 22 .* sums/],
    ["with a second table", "a,price\n1,2\n\nb,cost\n3,4\n5,6\n7,8\n", /"cost" at line 4|"b" at line 4/],
    ["with a footnote", `${csv()}\nSource: survey\n`, /Line 153 .*"skipFooter"/],
    ["with a padded footnote", `town,price\n${"a,2\n".repeat(9)}* estimate,\n`, /Line 11 .* a note/],
    ["with units under the names", csv().replace("\n", "\nm2,,,EUR\n"), /Line 2 .*"headerRows" to 2/],
    ["with thousands or decimals", "a;price\n1,234;1\n567;2\n2,500;3\n", /"1,234" at line 2.*"decimal"/],
    [
      "with text after 10,000 numbers",
      `a,price\n${"1,2\n".repeat(10_000)}n.k.,3\n`,
      /"n.k." at line 10002.*--categorical/,
    ],
    ["with letters after a number", "a,price\n1,2\n3,4\n12abc,3\n", /"12abc" at line 4/],
    ["with a hexadecimal number", "a,price\n1,2\n3,4\n0x10,3\n", /"0x10" at line 4/],
    ["with one decimal comma", 'a,price\n1,2\n3,4\n"1,5",3\n', /"1,5" at line 4/],
    ["in Latin-1", Buffer.from(csv(), "latin1"), /Line 2 .* not UTF-8.*"encoding"/],
    ["in UTF-16", Buffer.from(csv(), "utf16le"), /not UTF-8/],
    ["that is cut short", gzipSync(csv()).subarray(0, 900), /Cannot read .*unexpected end/, "data.csv.gz"],
  ])("%s is refused", async (_, contents, message, name) => {
    await expect(Dataset.fromFile(scratchFile(contents, name), { target: "price", backend })).rejects.toThrow(
      message,
    );
  });
});

test.each([
  [{ encoding: "windows-1252" }, Buffer.from(csv({ number: (value) => `\x80${value}` }), "latin1")],
  [{ encoding: "utf-16le" }, Buffer.from(`\ufeff${csv({ separator: "\t" })}`, "utf16le")],
  [{ separator: "~" }, csv({ separator: "~" })],
  [{ skipRows: 2 }, `a,b,c,d\n"open\n${csv()}`],
  [{ skipFooter: 2 }, `${csv()}9,Total,,9\n,,,\nSource: survey\n\n`],
  [{ headerRows: 2 }, csv().replace("\n", "\nm2,,,EUR\n")],
  [{ missing: ["n.k."] }, csv({ missing: "N.K." })],
  [{ missing: ["-999"] }, csv({ missing: "-999.0" })],
])("%j settles how a file is read", async (reading, contents) => {
  const path = scratchFile(contents);
  const model = trainSync(await Dataset.fromFile(path, { target: "price", ...reading }), options);
  expect(model.toJSON()).toEqual(expected.toJSON());
  expect(await predictions(expected, path, reading)).toEqual([...expected.predict(records)]);
});

test.each([
  ['x,z\n"1,234",0.5\n567,1\n', {}],
  ["x;z\n1.234;0,5\n567;1\n", {}],
  ['x,z\n1.234,"0,5"\n567,"1,5"\n', {}],
  ["x;z\n1,234;1\n567;1\n", { decimal: "point" }],
  ["x,z\n1.234,1\n567,1\n", { decimal: "," }],
])("a lone mark separates thousands in %j with %j", async (contents, reading) => {
  const model = trainSync(
    Dataset.from({ x: times(2000, (x) => x) }, { labels: times(2000, (x) => x) }),
    options,
  );
  expect(await predictions(model, scratchFile(contents), reading)).toEqual([
    ...model.predict({ x: [1234, 567] }),
  ]);
});

test.each([
  [
    'x,z\n"1,234",1\n567,1\n"2,500",1\n',
    [
      ["x", "z"],
      [1234, 567, 2500],
    ],
  ],
  [
    "x;z\n1.234;1\n567;1\n2.500;1\n",
    [
      ["x", "z"],
      [1234, 567, 2500],
    ],
  ],
  [
    "x    z\n1,5  2,5\n2,5  3,5\n",
    [
      ["x", "z"],
      [1.5, 2.5],
    ],
  ],
  [
    "# Made: today\nx,t\n1,2024-01-01 10:00 AM\n2,2024-01-02 10:00 AM\n",
    [
      ["x", "t"],
      [1, 2],
    ],
  ],
  ["x\n1,5\n2,25\n", [["x"], [1.5, 2.25]]],
  [
    "x y\n1 234\n5 678\n",
    [
      ["x", "y"],
      [1, 5],
    ],
  ],
  ["x\n1 234\n5 678\n", [["x"], [1234, 5678]]],
])("%j has the names and first column %j", async (contents, wanted) => {
  const path = scratchFile(contents);
  const queue = new ByteQueue(createReadStream(path));
  const { value: table } = await readCsv(new Engine(twin, 1), path, queue, { verbatim: [] }).next();
  expect([table.names, [...readNumbers(table, table.read([0])[0])]]).toEqual(wanted);
});

test("prediction reads dates in the order that the file shows or is given, and never guesses it", async () => {
  const dayFirst = trainSync(
    await Dataset.fromFile(scratchFile(spelled((day, month) => `${day}/${month + 1}/2024`)), {
      target: "price",
    }),
    options,
  );
  const monthFirst = scratchFile(spelled((day, month) => `${month + 1}/${day}/2024`));
  expect(await predictions(dayFirst, monthFirst)).toEqual([...expected.predict(records)]);
  const unclear = scratchFile("size,town,day\n5,Bonn,1/5/2024\n");
  const on = (day) => [...expected.predict([{ size: 5, town: "Bonn", day }])];
  expect(await predictions(dayFirst, unclear)).toEqual(on("2024-05-01"));
  expect(await predictions(expected, unclear, { dateOrder: "month-first" })).toEqual(on("2024-01-05"));
  expect(on("2024-05-01")).not.toEqual(on("2024-01-05"));
  await expect(predictions(expected, unclear)).rejects.toThrow(/"1\/5\/2024" at line 2.*"dateOrder"/);
});

test("a last row of totals is data if skipFooter is 0, or if other rows have its label", async () => {
  const rowsOf = async (text, reading) =>
    (await Dataset.fromFile(scratchFile(text), { target: "y", ...reading })).rows;
  expect(await rowsOf(`firm,y\n${"Shell,1\n".repeat(5)}Total,2\n`, { skipFooter: 0 })).toBe(6);
  expect(await rowsOf(`firm,y\n${"Shell,1\nTotal,2\n".repeat(5)}`)).toBe(10);
});

test("several files are one table, whatever their order of columns and their dialects", async () => {
  const lines = csv({ separator: ";", number: (value) => `+${comma(value)}` })
    .trimEnd()
    .split("\n");
  const reversed = [lines[0], ...lines.slice(61)].map((line) => line.split(";").reverse().join(";"));
  const paths = [csv().split("\n").slice(0, 61), reversed].map((part) => scratchFile(part.join("\n")));
  expect(trainSync(await Dataset.fromFile(paths, { target: "price" }), options).toJSON()).toEqual(
    expected.toJSON(),
  );
  await expect(
    Dataset.fromFile([paths[0], scratchFile("size,price\n1,2\n")], { target: "price" }),
  ).rejects.toThrow(/but the first file has/);
});

test.each([
  ["", "\n"],
  ["Prices\n", "\n"],
  ["Prices,,,\n,,,\n", "\n"],
  ["", ",\n"],
])(
  "a file with no header is read by position, after %j and with lines that end in %j",
  async (title, newline) => {
    const path = scratchFile(csv({ newline }).replace(/.*\n/, title));
    const model = trainSync(await Dataset.fromFile(path, { target: "3", header: false }), options);
    expect(model.toJSON().trees).toEqual(expected.toJSON().trees);
    expect(await predictions(expected, path, { header: false })).toEqual([...expected.predict(records)]);
  },
);

test("codes keep their spelling, however late the words come", async () => {
  const path = scratchFile(`code,y\n${"1.10,1\n1.1,2\n".repeat(150)}${"V1,3\n".repeat(400)}`);
  expect((await Dataset.fromFile(path, { target: "y" })).features[0].categories).toEqual([
    "1.1",
    "1.10",
    "V1",
  ]);
});

test("inspectFile reports rows, types and missing values", async () => {
  const types = [
    ["size", "number", 14],
    ["town", "category", 0],
    ["day", "date", 0],
    ["price", "number", 0],
  ];
  expect(await inspectFile(scratchFile(csv({ missing: "?" })))).toEqual({
    rows: 150,
    columns: types.map(([name, type, missing]) => ({ name, type, missing })),
  });
  await expect(inspectFile("no/such.csv")).rejects.toThrow(
    "Cannot read no/such.csv: no such file or directory.",
  );
});
