export { type BuildMpiOptions, buildMpi } from "./mpi/addon.ts";
export { type Cluster, mpi } from "./mpi/mpi.ts";
