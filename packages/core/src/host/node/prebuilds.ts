import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import own from "../../../package.json" with { type: "json" };
import { readOrEmpty } from "./files.ts";
import { localPath } from "./paths.ts";

/** What addons are built for, such as `linux-x64`. One for glibc cannot load under musl, which is `linuxmusl`. */
export function platformName(read: (path: string) => string = readOrEmpty): string {
  const musl = process.platform === "linux" && read("/proc/self/maps").includes("/ld-musl-");
  return `${process.platform}${musl ? "musl" : ""}-${process.arch}`;
}

function packageFolder(name: string, from: string): string | undefined {
  try {
    return dirname(createRequire(from).resolve(`${name}/package.json`));
  } catch {
    return undefined;
  }
}

/** Where the addons may be, for code in the file `here`: beside a bundle, or in any package that holds them. */
function* candidates(platform: string, here: string): Generator<string> {
  yield join(dirname(here), "prebuilds", platform);
  // Under pnpm a package can be found only from one that depends on it.
  const core = packageFolder("@boostwood/core", here);
  const native = packageFolder("@boostwood/native", core ? join(core, "package.json") : here);
  if (native) {
    yield join(native, "prebuilds", platform);
    const own = packageFolder(`@boostwood/native-${platform}`, join(native, "package.json"));
    if (own) yield own;
  }
  const whole = packageFolder("boostwood", here);
  if (whole) yield join(whole, "native/prebuilds", platform);
}

/** Why a folder's addons cannot be used. Another release's kernels would take other arguments. */
function faultOf(folder: string): string | undefined {
  if (!existsSync(join(folder, "baseline.node"))) return `none in ${folder}`;
  const manifest = join(folder, "package.json");
  const found = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).version : own.version;
  return found === own.version ? undefined : `those in ${folder} are version ${found}, not ${own.version}`;
}

/** The folder of the addons for a platform. Throws if there is none, and says where it looked. */
export function findAddons(platform = platformName()): string {
  const given = process.env.BOOSTWOOD_ADDONS;
  const faults: string[] = [];
  for (const folder of given ? [resolve(given)] : candidates(platform, localPath(import.meta.url, "bytes"))) {
    const fault = faultOf(folder);
    if (!fault) return folder;
    faults.push(fault);
  }
  throw new Error(faults.join("; "));
}
