import { availableParallelism } from "node:os";
import type { Host } from "../../api/runtime.ts";
import type { Backend } from "../../kernels/backend.ts";
import { findNativeBackend } from "./addon.ts";
import { nodeDisk } from "./disk.ts";
import { peekText, readBytes, writeText, writeTextSync } from "./files.ts";
import { describeFile, findFiles } from "./paths.ts";
import { gunzip, openBytes } from "./streams.ts";

let native: Backend | string | undefined;
let cpus: number | undefined;

/** Node.js as a platform. */
export const nodeHost: Host = {
  nativeBackend: () => (native ??= findNativeBackend()),
  defaultThreads: () => (cpus ??= Math.min(availableParallelism(), 256)),
  nextTurn: () => new Promise((resolve) => setImmediate(resolve)),
  findFiles,
  describeFile,
  openBytes,
  gunzip,
  disk: nodeDisk,
  createSpool: (folder) => nodeDisk.createFile(folder ?? nodeDisk.defaultFolder()),
  readBytes,
  writeText,
  peekText,
  writeTextSync,
};
