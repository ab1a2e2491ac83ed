// How CMake builds the portable addons of a platform. `.ci/tools` installs the compilers.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import headers from "node-api-headers";
import { constraintsOf, PLATFORMS } from "./platforms.mjs";

const SYSTEMS = { linux: "Linux", darwin: "Darwin", win32: "Windows" };
const PROCESSORS = { x64: "x86_64", arm64: "aarch64" };

/** On Windows an addon is linked against the list of what node.exe exports. */
function nodeImports(out) {
  const library = join(out, "node.lib");
  execFileSync("zig", ["dlltool", "-m", "i386:x86-64", "-d", headers.def_paths.node_api_def, "-l", library]);
  return library;
}

/** The compiler's command and CMake's variables for a build in the folder `out`. */
export function crossSettings(platform, out) {
  if (!Object.hasOwn(PLATFORMS, platform))
    throw new Error(`The platform must be one of ${Object.keys(PLATFORMS).join(", ")}.`);
  const { gcc, zig } = PLATFORMS[platform];
  const { os, cpu } = constraintsOf(platform);
  mkdirSync(out, { recursive: true });
  return {
    compiler: gcc ? `${gcc}-g++` : `zig c++ -target ${zig}`,
    variables: {
      PORTABLE: "ON",
      CMAKE_SYSTEM_NAME: SYSTEMS[os[0]],
      CMAKE_SYSTEM_PROCESSOR: PROCESSORS[cpu[0]],
      // Nothing is installed, so this tool, which CMake insists on for macOS, never runs.
      CMAKE_INSTALL_NAME_TOOL: "false",
      ...(os[0] === "win32" && { NODE_IMPORTS: nodeImports(out) }),
    },
  };
}
