import { setImmediate } from "node:timers/promises";
import type { Host } from "../../api/runtime.ts";
import type { Backend } from "../../kernels/backend.ts";
import { findNativeBackend } from "./addon.ts";
import { usableCpus } from "./cpus.ts";
import { peekText, readBytes, readText, writeText, writeTextSync } from "./files.ts";

let native: Backend | string | undefined;
let cpus: number | undefined;

/** Node.js as a platform. */
export const nodeHost: Host = {
  nativeBackend: () => (native ??= findNativeBackend()),
  defaultThreads: () => (cpus ??= usableCpus()),
  nextTurn: () => setImmediate(),
  readBytes,
  readText,
  writeText,
  peekText,
  writeTextSync,
};
