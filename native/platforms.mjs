/**
 * The platforms that a release has addons for, by the names that the loader gives them. All are built on Linux x64:
 * those for glibc by GCC, whose kernels are the ones that were tuned, and the others by Zig's Clang.
 */
export const PLATFORMS = {
  "linux-x64": { gcc: "x86_64-conda-linux-gnu" },
  "linux-arm64": { gcc: "aarch64-conda-linux-gnu" },
  "linuxmusl-x64": { zig: "x86_64-linux-musl" },
  "linuxmusl-arm64": { zig: "aarch64-linux-musl" },
  "darwin-x64": { zig: "x86_64-macos.11.0" },
  "darwin-arm64": { zig: "aarch64-macos.11.0" },
  "win32-x64": { zig: "x86_64-windows-gnu" },
};

/** A platform's `os`, `cpu` and `libc`, by which package managers choose among optional dependencies. */
export function constraintsOf(platform) {
  const [system, cpu] = platform.split("-");
  const libc = { linux: ["glibc"], linuxmusl: ["musl"] }[system];
  return { os: [libc ? "linux" : system], cpu: [cpu], libc };
}

/** The name of the platform that this runs on. */
export function ownPlatform() {
  const musl = process.platform === "linux" && !process.report.getReport().header.glibcVersionRuntime;
  return `${process.platform}${musl ? "musl" : ""}-${process.arch}`;
}
