import { createRequire } from "node:module";
import { join } from "node:path";
import type { Backend, KernelName } from "../../kernels/backend.ts";
import { findAddons, platformName } from "./prebuilds.ts";

type Exported<Result> = Record<KernelName | "prepareMemory", (threads: number, ...args: unknown[]) => Result>;

interface Addon {
  /** How many of `INSTRUCTION_SETS` this CPU can run. */
  instructionSets: number;
  /** For each of a kernel's arguments, the fields that are passed in its place, if any: `"bytes stride rows ,,"`. */
  fields: Record<KernelName, string>;
  blocking: Exported<unknown>;
  background: Exported<Promise<unknown>>;
}

const INSTRUCTION_SETS = ["baseline", "avx2", "avx512"];

/** Smaller buffers gain nothing from being aligned. */
const ALIGNED_BYTES = 1 << 14;

function loadAddon(folder: string, instructionSet: string): Addon {
  return createRequire(process.execPath)(join(folder, `${instructionSet}.node`));
}

/** How many instruction sets `BOOSTWOOD_ISA` allows. None if it names none. */
function allowedSets(): number {
  return 1 + INSTRUCTION_SETS.indexOf(process.env.BOOSTWOOD_ISA?.toLowerCase() || "avx512");
}

/** The instruction sets that this machine can run and may use, the best last. Throws if there is no addon. */
export function usableInstructionSets(folder = findAddons()): string[] {
  return INSTRUCTION_SETS.slice(0, Math.min(loadAddon(folder, "baseline").instructionSets, allowedSets()));
}

/** What turns a kernel's arguments into the addon's. */
function flattener(
  fields: Addon["fields"],
): (name: KernelName, threads: number, args: unknown[]) => unknown[] {
  const layouts = new Map<KernelName, string[][]>();
  return (name, threads, args) => {
    let layout = layouts.get(name);
    if (!layout) {
      layout = fields[name].split(",").map((own) => own.match(/\w+/g) ?? []);
      layouts.set(name, layout);
    }
    const flat: unknown[] = [threads];
    for (let at = 0; at < args.length; at++) {
      if (layout[at].length === 0) flat.push(args[at]);
      else for (const field of layout[at]) flat.push((args[at] as Record<string, unknown>)[field]);
    }
    return flat;
  };
}

/** The native backend for one of those instruction sets. */
export function addonBackend(instructionSet: string, folder = findAddons()): Backend {
  const { fields, blocking, background } = loadAddon(folder, instructionSet);
  const flatten = flattener(fields);
  return {
    info: { name: "native", instructionSet },
    pageCells: 1 << 30,
    call: (name, threads, args) => Reflect.apply(blocking[name], undefined, flatten(name, threads, args)),
    start: (name, threads, args) => Reflect.apply(background[name], undefined, flatten(name, threads, args)),
    allocate(size) {
      if (size < ALIGNED_BYTES) return new Uint8Array(size);
      const bytes = new Uint8Array(size + 64);
      const offset = blocking.prepareMemory(1, bytes) as number;
      return bytes.subarray(offset, offset + size);
    },
  };
}

/** The best native backend, no better than `BOOSTWOOD_ISA` if that is set, or why there is none. */
export function findNativeBackend(): Backend | string {
  if (allowedSets() === 0) return `BOOSTWOOD_ISA is not one of ${INSTRUCTION_SETS.join(", ")}`;
  let folder: string | undefined;
  try {
    folder = findAddons();
    const usable = usableInstructionSets(folder);
    return addonBackend(usable[usable.length - 1], folder);
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0];
    const remedy = folder
      ? "a build from source, with CMake and a C++ compiler, would fit this system"
      : "a bundled program needs the prebuilds folder beside it, and an install needs its optional dependencies or, from git, CMake and a C++ compiler";
    return `the addon for ${platformName()} did not load (${cause}); ${remedy}`;
  }
}
