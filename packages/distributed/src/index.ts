export { connectQueue, type Queue, type QueueOptions, runWorker, type WorkerOptions } from "./queue/index.ts";
