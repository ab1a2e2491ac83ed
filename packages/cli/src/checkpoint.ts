import { accessSync, constants, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** The checkpoint that a run gets without asking, and what removes it once the result is safe. */
export interface OwnCheckpoint {
  path?: string;
  remove(folds?: number): void;
}

/** Beside the output, or else in the current folder under a name that the same command finds again. */
function choosePath(out: string | undefined, ending: string): string | undefined {
  const isFile = out !== undefined && statSync(out, { throwIfNoEntry: false })?.isFile() !== false;
  const command = () =>
    process.getBuiltinModule("node:crypto").hash("sha256", process.argv.slice(2).join("\0")).slice(0, 8);
  const path = `${isFile ? out : `boostwood-${command()}`}.${ending}`;
  try {
    accessSync(dirname(path), constants.W_OK);
    return path;
  } catch {
    return undefined;
  }
}

/** A run has one unless it names its own, or `--no-checkpoint` makes that false. */
export function ownCheckpoint(
  {
    out,
    checkpoint,
  }: {
    out?: string;
    checkpoint?: string | false;
  },
  kind = "checkpoint",
): OwnCheckpoint {
  const path = checkpoint === undefined ? choosePath(out, kind) : undefined;
  return {
    path,
    remove(folds) {
      const endings =
        folds === undefined ? [""] : Array.from({ length: folds }, (_, fold) => `.fold-${fold}`);
      for (const ending of path === undefined ? [] : endings)
        for (const state of ["", ".partial"]) rmSync(path + ending + state, { force: true });
    },
  };
}

/** The flag that turns it off, and its help. */
export const NO_CHECKPOINT = [
  "--no-checkpoint",
  "Write no checkpoint. Otherwise a run of over ten seconds keeps one beside its output until it is done.",
] as const;
