import { BoostwoodError } from "../error.ts";
import { type Backend, type BackendInfo, typescriptBackend } from "../kernels/backend.ts";
import { Engine, type Steps } from "../kernels/engine.ts";
import type { OptionsOf } from "../options/spec.ts";
import type { RUN_OPTIONS } from "../options/table.ts";
import type { Disk, DiskFile } from "../storage/disk.ts";
import type { Range } from "../storage/ranges.ts";

/** The options that say how a job runs. They never change its result. */
export type RunOptions = OptionsOf<typeof RUN_OPTIONS>;

/** A regular file: its absolute path, its size, and text that changes whenever it does. */
export interface FileFacts {
  path: string;
  bytes: number;
  stamp: string;
}

/** What the library needs from the platform that it runs on. */
export interface Host {
  /** The native backend, or the reason why there is none. */
  nativeBackend(): Backend | string;
  defaultThreads(): number;
  disk: Disk;
  /** A temporary file for bytes that must be held for a while: in `folder` if there is a disk, or else in memory. */
  createSpool(folder?: string): DiskFile;
  /** Resolves once the event loop has turned. */
  nextTurn(): Promise<unknown>;
  /** The paths that a path, a glob or a `file:` URL stands for. There is at least one, and none is a folder. */
  findFiles(place: string | URL): string[];
  /** The facts of a regular file, or nothing for anything else. */
  describeFile(path: string): FileFacts | undefined;
  /** The bytes of a file, a pipe or standard input (`-`); or a range of a regular file's. */
  openBytes(path: string, range?: Range): Promise<AsyncIterable<Uint8Array>>;
  gunzip(bytes: AsyncIterable<Uint8Array>, name: string): AsyncIterable<Uint8Array>;
  /** All the bytes of a file. */
  readBytes(place: string | URL): Promise<Uint8Array>;
  /** Replaces a file all at once, or not at all. A name that ends in `.gz` gets gzip. */
  writeText(path: string, text: Iterable<string | Uint8Array> | AsyncIterable<string>): Promise<void>;
  /** A file's text, or nothing if there is no such file. It blocks. */
  peekText(path: string): string | undefined;
  /** The blocking form of `writeText`. */
  writeTextSync(path: string, text: string): void;
}

/** The platform. The package's entry sets it. */
export let host: Host;

/** Sets the platform. */
export function installHost(platform: Host): void {
  host = platform;
}

function chooseBackend(choice: RunOptions["backend"]): Backend {
  if (choice === "typescript") return typescriptBackend("it was asked for");
  const native = host.nativeBackend();
  if (typeof native !== "string") return native;
  if (choice === "native") throw new BoostwoodError(`Option "backend" is native, but ${native}.`);
  return typescriptBackend(native);
}

/** The backend that runs by default, and if that is not the native one, why. */
export function backendInfo(): BackendInfo {
  return { ...chooseBackend("auto").info };
}

/** An engine for one job. */
export function createEngine({ backend, threads }: RunOptions): Engine {
  const chosen = chooseBackend(backend);
  return new Engine(chosen, chosen.start ? (threads ?? host.defaultThreads()) : 1);
}

/** Runs `steps` without holding up the event loop. */
export function finish<Result>(
  engine: Engine,
  steps: Steps<Result>,
  { signal }: RunOptions,
): Promise<Result> {
  return engine.finish(steps, host.nextTurn, signal);
}
