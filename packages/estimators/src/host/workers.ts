// The package's only use of Node. Browsers and CommonJS bundles have no folder, and so start no workers.

const folder: string | undefined = import.meta.dirname;

/** Whether `startWorker` may be called. */
export const CAN_START_WORKERS = folder !== undefined;

/** Starts a thread on `worker.ts`. If it fails, or a bundle has left its file behind, it just ends. */
export function startWorker(
  order: unknown,
  receive: (report: never) => void,
): { ended: Promise<unknown>; stop(): void } {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(`${folder}/estimators-worker.mjs`, { workerData: order, execArgv: [] });
  worker.on("message", (report) => receive(report as never)).on("error", () => {});
  return {
    ended: new Promise((resolve) => worker.once("exit", resolve)),
    stop: () => void worker.terminate(),
  };
}
