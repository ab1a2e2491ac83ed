import * as twins from "./index.ts";

/** Every loop over rows, bins or bytes. */
export type Kernels = typeof twins;

/** The name of a kernel. */
export type KernelName = keyof Kernels;

/** Which kernels are running, and why. */
export interface BackendInfo {
  name: "native" | "typescript";
  /** The native kernels' instruction set: `baseline`, `avx2` or `avx512`. */
  instructionSet?: string;
  /** Why the TypeScript backend is in use. */
  reason?: string;
}

/** One implementation of the kernels. */
export interface Backend {
  info: BackendInfo;
  /** The most cells that a page of bins should hold. */
  pageCells: number;
  /** Runs a kernel on this thread, with up to `threads - 1` helpers. */
  call(name: KernelName, threads: number, args: unknown[]): unknown;
  /** Runs a kernel off this thread. Its arrays must be left alone until it settles. */
  start?(name: KernelName, threads: number, args: unknown[]): Promise<unknown>;
  /** Zeroed memory, placed as the kernels like it. */
  allocate(bytes: number): Uint8Array<ArrayBuffer>;
}

/** The backend that runs anywhere. */
export function typescriptBackend(reason: string): Backend {
  return {
    info: { name: "typescript", reason },
    // These kernels hold the event loop while they run, and small pages keep each call short.
    pageCells: 1 << 21,
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every kernel is needed
    call: (name, _threads, args) => Reflect.apply(twins[name], undefined, args),
    allocate: (bytes) => new Uint8Array(bytes),
  };
}
