// Compares each setting's held-out loss on the shared data with a peer's recorded one, and fails if any is
// over 1% above it. Usage: node parity.js --data DIR [--only PATTERN]
import { parseArgs } from "node:util";
import * as boostwood from "boostwood";
import { meanLoss, ownLoss, PARITY_CASES, readFixture } from "./parity-cases.js";
import { percent, printTable } from "./report.js";

const { data, only } = parseArgs({
  options: { data: { type: "string" }, only: { type: "string", default: "" } },
}).values;
const recorded = readFixture("losses");
const rows = PARITY_CASES.filter(({ name, local }) => (only ? new RegExp(only).test(name) : !local)).map(
  (own) => {
    const loss = meanLoss(own, data, (part, options) => ownLoss(boostwood, part, options));
    const { peer, loss: theirs } = recorded[own.name];
    if (!(loss <= own.limit * theirs)) process.exitCode = 1;
    return [own.name, peer, theirs.toPrecision(4), percent(loss, theirs)];
  },
);
printTable("Held-out loss against a peer's", ["setting", "peer", "its loss", "Boostwood"], rows);
