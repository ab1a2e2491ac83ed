import { spawnSync } from "node:child_process";
import { existsSync, renameSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { join, resolve } from "node:path";
import { BoostwoodError } from "@boostwood/core";

/** What mpi-addon.cpp exports. */
export interface Addon {
  start(): Int32Array;
  reduce(values: Float64Array, isMax: number): void;
  broadcast(bytes: Uint8Array, root: number): void;
  finish(): void;
}

/** The options of `buildMpi`. */
export interface BuildMpiOptions {
  /** MPI's C++ compiler. Unset: `MPICXX`, or else `mpicxx`. */
  compiler?: string;
}

function addonPath(): string {
  return resolve(process.env.BOOSTWOOD_MPI_ADDON || join(import.meta.dirname, "mpi.node"));
}

/** Compiles the addon against this machine's MPI, and gives its path: `BOOSTWOOD_MPI_ADDON`, or else one in this package. */
export function buildMpi({ compiler = process.env.MPICXX || "mpicxx" }: BuildMpiOptions = {}): string {
  const path = addonPath();
  const partial = `${path}.${process.pid}.partial`;
  const { include_dir: headers } = createRequire(import.meta.url)("node-api-headers");
  const flags = ["-std=c++17", "-O2", "-shared", "-fPIC", `-I${headers}`];
  if (process.platform === "darwin") flags.push("-undefined", "dynamic_lookup");
  const source = join(import.meta.dirname, "mpi-addon.cpp");
  const { error, status, stderr } = spawnSync(compiler, [...flags, source, "-o", partial], {
    encoding: "utf8",
  });
  if (error)
    throw new BoostwoodError(
      `Cannot run ${compiler}. Install MPI with its compiler, such as Debian's mpich and libmpich-dev, load its module, or set option "compiler".`,
      { cause: error },
    );
  if (status !== 0) {
    rmSync(partial, { force: true });
    throw new BoostwoodError(
      `${compiler} could not build ${path}. If it cannot be written there, name another file in BOOSTWOOD_MPI_ADDON.\n${stderr.trim()}`,
    );
  }
  renameSync(partial, path);
  return path;
}

/** Loads what `buildMpi` has made. */
export function loadAddon(): Addon {
  const path = addonPath();
  if (!existsSync(path))
    throw new BoostwoodError(`There is no MPI addon at ${path}. Run "boostwood build-mpi" once.`);
  const module = { exports: {} };
  try {
    // The plugins of some MPIs look for its symbols among the process's.
    process.dlopen(module, path, constants.dlopen.RTLD_NOW | constants.dlopen.RTLD_GLOBAL);
  } catch (cause) {
    throw new BoostwoodError(
      `Cannot load the MPI addon: ${(cause as Error).message}. Load the MPI that it was built with, or run "boostwood build-mpi" again.`,
      { cause },
    );
  }
  return module.exports as Addon;
}
