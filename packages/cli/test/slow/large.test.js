import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { CLI, workspace } from "../run.js";

const line = (row) =>
  `T${row},${(row * 37) % 101},${"abcd"[row % 4]},${(row % 4) + ((row * 37) % 101) / 50 + Math.sin(row)}\n`;
const csv = (begin, end) =>
  `ticket,price,shop,units\n${Array.from({ length: end - begin }, (_, at) => line(begin + at)).join("")}`;
const files = {
  "all.csv": csv(0, 5000),
  "part-2.csv.gz": gzipSync(csv(0, 1234)),
  "part-10.csv.gz": gzipSync(csv(1234, 5000)),
};
const FIT = "--target units --preset plain --rounds 5";

test("a glob within a budget, standard input and a cache all give the model of one file in memory", () => {
  const { cwd, boostwood } = workspace(files);
  const whole = boostwood(`train all.csv ${FIT}`);
  expect(whole.stderr).toMatch(/left out +ticket \(identifier\)/);
  const paged = boostwood(`train part-*.csv.gz ${FIT} --memory 64KB --spill .`);
  expect([whole.stderr.includes("out of core"), paged.stderr.includes("out of core")]).toEqual([false, true]);
  const piped = spawnSync(process.execPath, [CLI, "train", "-", ...FIT.split(" ")], {
    cwd,
    input: files["all.csv"],
    encoding: "utf8",
  });
  const cached = [
    boostwood(`train all.csv ${FIT} --cache rows`),
    boostwood("train rows --preset plain --rounds 5"),
  ];
  for (const { stdout } of [paged, piped, ...cached]) expect(stdout).toBe(whole.stdout);
  expect(readdirSync(cwd).sort()).toEqual([...Object.keys(files), "rows"].sort());
  expect(boostwood(`train all.csv ${FIT} --cache new --out new`).stderr).toMatch(
    "--out and --cache name the same file",
  );
});

test.each(["SIGINT", "SIGKILL"])(
  "after %s only a checkpoint is left, from which the same command finishes",
  async (signal) => {
    const { cwd, boostwood } = workspace(files);
    mkdirSync(join(cwd, "pages"));
    const fit = "train all.csv --target units --preset plain --rounds 60 --max-depth 2 --subsample 0.8";
    const command = `${fit} --memory 64KB --spill pages --checkpoint-every 10 --out model.json`;
    const child = spawn(process.execPath, [CLI, ...command.split(" ")], { cwd });
    while (!existsSync(join(cwd, "model.json.checkpoint"))) await setTimeout(1);
    child.kill(signal);
    await once(child, "exit");
    const added = () =>
      readdirSync(cwd, { recursive: true }).filter((name) => !(name in files) && name !== "pages");
    expect(added().filter((name) => signal === "SIGINT" || name !== "model.json.checkpoint.partial")).toEqual(
      ["model.json.checkpoint"],
    );
    expect(boostwood(command).status).toBe(0);
    expect(added()).toEqual(["model.json"]);
    expect(readFileSync(join(cwd, "model.json"), "utf8")).toBe(boostwood(fit).stdout);
  },
);

test("inspect shows how files were read, and evaluate takes several", () => {
  const { boostwood } = workspace({
    ...files,
    "german.csv": `Umsatz 2024\n\n${csv(0, 99).replaceAll(",", ";").replaceAll(".", ",")}`,
  });
  const { stdout } = boostwood("inspect german.csv");
  expect(stdout).toMatch(/ticket +category +0 +left out: identifier/);
  expect(stdout).toMatch(/german.csv +format csv, encoding utf-8, separator ";", decimal ",".* headerLine 3/);
  expect(JSON.parse(boostwood("inspect part-*.gz --json --dialects").stdout).dialects).toHaveLength(2);
  boostwood(`train all.csv ${FIT} --out model.json`);
  const scores = ["all.csv", "part-*.gz"].map((input) =>
    JSON.parse(boostwood(`evaluate model.json ${input} --json`).stdout),
  );
  expect([scores[1], scores[0].rows]).toEqual([scores[0], 5000]);
});

test("a locale with decimal commas changes neither the model nor its predictions", () => {
  const { boostwood } = workspace(files);
  const results = [{}, { LC_ALL: "de_DE.UTF-8" }].map((env) => {
    boostwood(`train all.csv ${FIT} --out model.json`, env);
    return boostwood("predict model.json part-2.csv.gz", env).stdout;
  });
  expect(results[0]).toMatch(/^prediction\n\d\.\d/);
  expect(results[1]).toBe(results[0]);
});
