import type { Command } from "commander";

/** `boostwood build-mpi`. */
export function define(command: Command): Command {
  return command
    .option("--compiler <program>", "MPI's C++ compiler. Unset: MPICXX, or else mpicxx.")
    .action(async (flags: { compiler?: string }) => {
      const { buildMpi } = await import("@boostwood/distributed");
      process.stderr.write(`Built ${buildMpi(flags)}\n`);
    });
}
