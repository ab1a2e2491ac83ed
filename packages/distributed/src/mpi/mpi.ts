import { cpus } from "node:os";
import { BoostwoodError, toolkit } from "@boostwood/core";
import { loadAddon } from "./addon.ts";

/** The ranks of a job. Give it to `Dataset.fromFile` as option `cluster`. */
export type Cluster = toolkit.Cluster;

/** Where launchers say how many ranks they have started. */
const LAUNCHED = ["PMI_SIZE", "OMPI_COMM_WORLD_SIZE", "SLURM_STEP_NUM_TASKS"];

/** MPI starts once in a process. */
let world: toolkit.Transport | undefined;
let running = false;

function start(): toolkit.Transport {
  const addon = loadAddon();
  const [rank, size, neighbours] = addon.start();
  // A rank that leaves in the middle of its work does not wait for the rest, and so the launcher ends them.
  process.once("exit", () => running || addon.finish());
  return {
    rank,
    size,
    neighbours,
    // A launcher may have given each rank its own cores already.
    threads: Math.max(1, Math.min(toolkit.defaultThreads(), Math.floor(cpus().length / neighbours))),
    reduce: (values, operation) => addon.reduce(values, Number(operation === "max")),
    broadcast: addon.broadcast,
  };
}

/**
 * Runs the same work on every rank that `mpirun` or `srun` has started. If it throws on one, it fails on all with that message.
 *
 * @example
 * await mpi(async (cluster) => {
 *   const model = await train(await Dataset.fromFile("parts/*.csv", { target: "y", cluster }));
 *   if (cluster.rank === 0) await model.save("model.json");
 * });
 */
export async function mpi<Result>(work: (cluster: Cluster) => Promise<Result>): Promise<Result> {
  if (running) throw new BoostwoodError("mpi() is running already. Use the cluster that it has given.");
  world ??= start();
  const launched = Number(LAUNCHED.map((name) => process.env[name]).find(Boolean));
  if (world.size === 1 && launched > 1)
    throw new BoostwoodError(
      `${launched} ranks were started, but MPI sees one. Use the launcher of the MPI that "boostwood build-mpi" was run with.`,
    );
  const cluster = new toolkit.Cluster(world);
  running = true;
  try {
    return await cluster.together(() => work(cluster));
  } finally {
    running = false;
  }
}
