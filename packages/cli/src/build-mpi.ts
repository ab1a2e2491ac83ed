import { Command } from "commander";

/** `boostwood build-mpi`. */
export function buildMpiCommand(): Command {
  return new Command("build-mpi")
    .description("Compile the addon that train --distributed mpi needs, against this machine's MPI.")
    .option("--compiler <program>", "MPI's C++ compiler. Unset: MPICXX, or else mpicxx.")
    .action(async (flags: { compiler?: string }) => {
      const { buildMpi } = await import("@boostwood/distributed");
      process.stderr.write(`Built ${buildMpi(flags)}\n`);
    });
}
