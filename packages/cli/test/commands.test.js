import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Dataset, Model, train } from "@boostwood/core";
import Papa from "papaparse";
import { describe, expect, test, vi } from "vitest";
import { CLI, inRepository, workspace } from "./run.js";

const loans = Array.from({ length: 300 }, (_, row) => {
  const [amount, purpose] = [(row * 37) % 1000, ["car", "house", "boat"][row % 3]];
  return {
    id: String(row).padStart(4, "0"),
    amount,
    purpose,
    status: amount > 800 || purpose === "boat" ? "late" : "paid",
  };
});
const files = { "loans.csv": Papa.unparse(loans) };
const TRAIN = "train loans.csv --target status --ignore id --rounds 30 --out model.json";
const parse = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

function trained(more = {}) {
  const space = workspace({ ...files, ...more });
  return { ...space, training: space.boostwood(TRAIN) };
}

describe("train", () => {
  test("writes the model that the library trains, and a summary", async () => {
    const { cwd, training } = trained();
    const model = await train(Dataset.from(loans, { target: "status", ignore: ["id"] }), { rounds: 30 });
    expect(readFileSync(join(cwd, "model.json"), "utf8")).toBe(`${JSON.stringify(model)}\n`);
    expect(training).toMatchObject({ status: 0, stdout: "" });
    const lines = [
      /^task +binary .* positive class late$/m,
      /^rows +300$/m,
      /^columns +2 \(1 number, 1 category\)$/m,
      /^backend +native/m,
      /^time +[\d.]+ s$/m,
      /^score +logLoss/m,
    ];
    for (const line of lines) expect(training.stderr).toMatch(line);
  });

  test("learns the example data, and stops early on a validation file", () => {
    const [header, ...rows] = readFileSync(inRepository("examples/concrete/train.csv"), "utf8")
      .trimEnd()
      .split("\n");
    const part = (held) => [header, ...rows.filter((_, row) => (row % 5 === 0) === held)].join("\n");
    const { boostwood } = workspace({ "a.csv": part(false), "b.csv": part(true) });
    const { stderr } = boostwood("train a.csv --target compressive_strength --validation b.csv --out m.json");
    const { rmse } = JSON.parse(boostwood("evaluate m.json b.csv --json").stdout);
    // A linear model's error on this data is about 10.
    expect(rmse).toBeLessThan(5.5);
    expect(Number(/rmse ([\d.]+) \(validation\)/.exec(stderr)[1])).toBeCloseTo(rmse, 4);
  });

  test("says how to make whole numbers classes", () => {
    const { boostwood } = workspace({ "a.csv": "x,y\n1,1\n2,2\n3,3\n" });
    expect(boostwood("train a.csv --target y").stderr).toContain("--objective multiclass");
    expect(
      JSON.parse(boostwood("train a.csv --target y --objective multiclass").stdout).schema.classes,
    ).toEqual([1, 2, 3]);
  });

  test("without the addon gives the same model and says why", () => {
    const { boostwood } = workspace(files);
    const line = TRAIN.replace(" --out model.json", "");
    const missing = { BOOSTWOOD_ADDONS: "nowhere" };
    const fallback = boostwood(line, missing);
    expect(fallback.stdout).toBe(boostwood(line, { BOOSTWOOD_ISA: "baseline" }).stdout);
    expect(fallback.stderr).toMatch(/backend +typescript, because the addon .* did not load/);
    expect(boostwood(`${line} --backend native`, missing)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("did not load"),
    });
  });

  test("draws a progress bar only on a terminal", () => {
    const { node } = workspace({
      ...files,
      "terminal.cjs": "Object.assign(process.stderr, { isTTY: true, columns: 100 });",
    });
    expect(node(["--require", "./terminal.cjs", CLI, ...TRAIN.split(" ")]).stderr).toMatch(
      /training \[.*\] 1 of 30/,
    );
    expect(node([CLI, ...TRAIN.split(" ")]).stderr).toMatch(/^task/);
  });

  test.each([
    ["train loans.csv --out m.json", "--target"],
    ["train loans.csv --target statu --out m.json", 'Did you mean "status"'],
    ["train absent.csv --target status --out m.json", "Cannot read absent.csv"],
    ["train loans.csv --target status --out m.json --n-estimators 5", "Did you mean --rounds"],
    ["train loans.csv --target status --out m.json --max-depth deep", "--max-depth must be a whole number"],
    ["train loans.csv --target status --out absent/m.json", "Cannot write absent/m.json"],
    ["train loans.csv --target status --out ./loans.csv", "also an input"],
    ["predict loans.csv loans.csv --out p.csv", "not a Boostwood model"],
  ])("%s fails and writes nothing", (line, message) => {
    const { cwd, boostwood } = workspace(files);
    const { status, stdout, stderr } = boostwood(line);
    expect([status, stdout, readdirSync(cwd)]).toEqual([1, "", ["loans.csv"]]);
    expect(stderr).toContain(message);
    expect(stderr.trimEnd()).not.toContain("\n");
  });
});

describe("predict", () => {
  test("writes kept columns, classes and probabilities that read back exactly", async () => {
    const { cwd, boostwood } = trained();
    const model = await Model.load(join(cwd, "model.json"));
    const { stdout } = boostwood("predict model.json loans.csv --keep id");
    expect(stdout.split("\n")[0]).toBe("id,prediction,p_late,p_paid");
    expect(parse(stdout).map(({ id, prediction }) => [id, prediction])).toEqual(
      loans.map(({ id, status }) => [id, status]),
    );
    expect(parse(stdout).map((row) => Number(row.p_late))).toEqual([...model.predict(loans)]);
  });

  test("of a file with no rows writes only the header", () => {
    expect(trained({ "none.csv": "purpose,amount\n" }).boostwood("predict model.json none.csv").stdout).toBe(
      "prediction,p_late,p_paid\n",
    );
  });

  test("keeps text from running as a formula", () => {
    const rows = [
      { note: "@SUM(A1)", x: 0, y: "=1+1" },
      { note: "-5", x: 1, y: 'a,"b"' },
    ];
    const { boostwood } = workspace({ "a.csv": Papa.unparse(rows) });
    boostwood("train a.csv --target y --ignore note --min-child-weight 0 --out m.json");
    const written = parse(boostwood("predict m.json a.csv --keep note").stdout);
    expect(written.map(({ note, prediction }) => [note, prediction])).toEqual([
      ["'@SUM(A1)", "'=1+1"],
      ["-5", 'a,"b"'],
    ]);
  });

  const long = `amount,purpose\n${"500,car\n".repeat(400_000)}`;

  test.each([" --out p.csv", ""])("leaves no output after a bad row late in the file, with%s", (out) => {
    const { cwd, boostwood } = trained({ "long.csv": `${long}oops,car\n`, "p.csv": "old" });
    const { status, stdout, stderr } = boostwood(`predict model.json long.csv${out}`);
    expect([status, stdout, readFileSync(join(cwd, "p.csv"), "utf8")]).toEqual([1, "", "old"]);
    expect(stderr).toContain('"oops" at line 400002');
    expect(readdirSync(cwd)).toEqual(["loans.csv", "long.csv", "model.json", "p.csv"]);
  });

  test("sends every row through a pipe, and ends quietly if that closes", () => {
    const { cwd } = trained({ "long.csv": long });
    const piped = (reader) =>
      spawnSync(
        "bash",
        ["-o", "pipefail", "-c", `"$0" "$1" predict model.json long.csv | ${reader}`, process.execPath, CLI],
        { cwd, encoding: "utf8" },
      );
    expect(Number(piped("wc -l").stdout)).toBe(400_001);
    expect(piped("head -1")).toMatchObject({ status: 0, stderr: "" });
  });

  test("leaves no partial file when it is interrupted", async () => {
    const { cwd } = trained();
    spawnSync("mkfifo", ["waiting.csv"], { cwd });
    const feeder = spawn("sh", ["-c", "(echo amount,purpose; yes 500,car) > waiting.csv"], { cwd });
    const child = spawn(process.execPath, [CLI, "predict", "model.json", "waiting.csv", "--out", "p.csv"], {
      cwd,
    });
    await vi.waitFor(() => expect(readdirSync(cwd).join()).toContain(".partial"), 20_000);
    child.kill("SIGINT");
    await Promise.all([once(child, "exit"), once(feeder, "exit")]);
    expect(readdirSync(cwd)).toEqual(["loans.csv", "model.json", "waiting.csv"]);
  });
});

test("evaluate reports the task's metrics, or the chosen ones", () => {
  const { boostwood } = trained();
  expect(JSON.parse(boostwood("evaluate model.json loans.csv --json").stdout)).toEqual({
    rows: 300,
    logLoss: expect.closeTo(0, 1),
    accuracy: 1,
    auc: 1,
  });
  expect(boostwood("evaluate model.json loans.csv --metric auc").stdout).toBe(
    "rows      300\nauc       1\npositive  late\n",
  );
});

test("inspect describes a data file and a model", () => {
  const { boostwood } = trained({ "a.csv": "a,b,c\n1,x,2024-01-02\n,y,\n3,,2024-01-03\n" });
  const columns = [
    ["a", "number"],
    ["b", "category"],
    ["c", "date"],
  ].map(([name, type]) => ({ name, type, missing: 1 }));
  expect(JSON.parse(boostwood("inspect a.csv --json").stdout)).toEqual({ rows: 3, columns });
  expect(JSON.parse(boostwood("inspect loans.csv --json --no-header --categorical 0,1").stdout).rows).toBe(
    301,
  );
  expect(boostwood("inspect model.json").stdout).toMatch(/rounds +30\n[\s\S]*purpose +category +3\n/);
});
