// Records what scikit-learn and mlxtend give for every case, so that tests need no Python.
// Usage: node record.js --python PYTHON
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CASES, RECORDED } from "./cases.js";
import { TABLES } from "./tables.js";

const { python } = parseArgs({ options: { python: { type: "string", default: "python3" } } }).values;
const expressions = Object.fromEntries(CASES.map(({ name, own, peer = own }) => [name, peer]));
const output = execFileSync(python, ["-B", join(import.meta.dirname, "record.py")], {
  input: JSON.stringify({ tables: TABLES, expressions }),
  stdio: ["pipe", "pipe", "inherit"],
  maxBuffer: Infinity,
});
const lines = Object.entries(JSON.parse(output)).map((entry) =>
  entry.map((part) => JSON.stringify(part)).join(":"),
);
writeFileSync(RECORDED, `{\n${lines.join(",\n")}\n}\n`);
