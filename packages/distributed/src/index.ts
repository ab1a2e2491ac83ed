export { type BuildMpiOptions, buildMpi } from "./mpi/addon.ts";
export { type Cluster, mpi } from "./mpi/mpi.ts";
export { connectQueue, type Queue, type QueueOptions, runWorker, type WorkerOptions } from "./queue/index.ts";
