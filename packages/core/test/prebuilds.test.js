import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { ownPlatform } from "../../../native/platforms.mjs";
import { findNativeBackend } from "../src/host/node/addon.ts";
import { findAddons, platformName } from "../src/host/node/prebuilds.ts";
import { scratchFolder } from "./support/samples.js";

afterEach(() => vi.unstubAllEnvs());

function loadFrom(folder) {
  vi.stubEnv("BOOSTWOOD_ADDONS", folder);
  return findNativeBackend();
}

test("the loader and the build agree on this platform's name", () => {
  expect(platformName()).toBe(ownPlatform());
});

test.runIf(process.platform === "linux").each([
  ["linuxmusl", "7f4c1e014000-7f4c1e06b000 r-xp 00014000 00:2f 1315 /lib/ld-musl-x86_64.so.1"],
  [
    "linux",
    "7f4c1e014000-7f4c1e06b000 r-xp 00001000 fe:01 1315 /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2",
  ],
  ["linux", ""],
])("the platform is %s where the process has mapped %j", (system, maps) => {
  expect(platformName(() => maps)).toBe(`${system}-${process.arch}`);
});

test("a platform with no addons is told where they were sought", () => {
  vi.stubEnv("BOOSTWOOD_ADDONS", "");
  expect(() => findAddons("aix-ppc64")).toThrow(/none in .*native.prebuilds.aix-ppc64/);
});

test("an addon that the system refuses gives the system's reason, and a remedy", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "baseline.node"), "This is no library. ".repeat(20));
  expect(loadFrom(folder)).toMatch(
    /^the addon for \S+ did not load \(.*baseline\.node.*\); a build from source/,
  );
});

test("the addons of another version are not loaded", () => {
  const folder = scratchFolder();
  copyFileSync(join(findAddons(), "baseline.node"), join(folder, "baseline.node"));
  writeFileSync(join(folder, "package.json"), '{ "version": "99.0.0" }');
  expect(loadFrom(folder)).toContain("are version 99.0.0");
});
