import type { Host } from "../../api/runtime.ts";
import { MemoryFile, needsDisk, noDisk } from "./disk.ts";
import { gunzip, openBytes, readBytes } from "./streams.ts";

/** Browsers hold back a chain of timers by 4 ms each, and a message not at all. */
function nextTurn(): Promise<unknown> {
  if (typeof MessageChannel === "undefined") return new Promise((resolve) => setTimeout(resolve));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    (port1 as unknown as { onmessage: unknown }).onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function refuseFile(path: string): never {
  throw needsDisk(`The file ${path}`, "Keep the data in memory: JSON.stringify(model) is a model's file");
}

/** Browsers, their workers and edge runtimes as a platform. A path is a URL to fetch, and nothing is written. */
export const webHost: Host = {
  nativeBackend: () => "this is the browser build, which loads no addon",
  defaultThreads: () => 1,
  nextTurn,
  findFiles: (place) => [String(place)],
  describeFile: () => undefined,
  openBytes,
  gunzip,
  disk: noDisk,
  createSpool: () => new MemoryFile(),
  readBytes,
  writeText: async (path) => refuseFile(path),
  peekText: refuseFile,
  writeTextSync: refuseFile,
};
