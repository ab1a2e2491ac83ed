import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { expect, test } from "vitest";
import { inRepository } from "../../../tools/workspace.mjs";

test("the built types catch a wrong option or grid key, and accept the examples", () => {
  const flags = [
    "--ignoreConfig",
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--types",
    "node",
    "--allowImportingTsExtensions",
  ];
  const files = ["packages/estimators/test/types.ts", ...globSync(inRepository("examples/*.ts"))];
  const checked = spawnSync(
    process.execPath,
    [inRepository("node_modules/typescript/bin/tsc"), ...flags, ...files],
    { cwd: inRepository("."), encoding: "utf8" },
  );
  // The declarations of TensorFlow.js, which one example uses, have errors of their own.
  const errors = checked.stdout
    .split("\n")
    .filter((line) => /error TS/.test(line) && !line.startsWith("node_modules"));
  expect([checked.stderr, ...errors]).toEqual([""]);
});
