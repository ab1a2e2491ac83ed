import { RUN_OPTIONS } from "@boostwood/core";
import type { Queue, WorkerOptions } from "@boostwood/distributed";
import type { Command } from "commander";
import { addFlags, pick } from "./flags.ts";

/** The flag that hands a command's work to workers, and its help. */
export const QUEUE = [
  "--queue <url>",
  "Have `boostwood worker` processes do the work, through redis://host:port.",
] as const;

/** Connects to the queue of that flag, if it was given. */
export async function openQueue(url: string | undefined): Promise<Queue | undefined> {
  if (url === undefined) return undefined;
  const { connectQueue } = await import("@boostwood/distributed");
  return connectQueue(url, { onMessage: console.error });
}

async function run(flags: { queue: string; folder?: string }): Promise<void> {
  const options = pick<WorkerOptions>(flags, RUN_OPTIONS);
  const { runWorker } = await import("@boostwood/distributed");
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    // The usual exit waits a moment, so that the job in hand can go back to the queue.
    const exits = process.listeners(name);
    process.removeAllListeners(name).once(name, () => {
      stop.abort();
      for (const exit of exits) setTimeout(exit, 3000, name).unref();
    });
  }
  await runWorker(flags.queue, {
    ...options,
    folder: flags.folder,
    signal: stop.signal,
    onMessage: console.error,
  });
}

/** `boostwood worker`. */
export function define(command: Command): Command {
  command
    .requiredOption(QUEUE[0], "The Redis or Valkey server, as redis://host:port.")
    .option(
      "--folder <folder>",
      "Where the data files are. Jobs can name no others. Unset: the current folder.",
    );
  return addFlags(command, RUN_OPTIONS, { readsData: false }).action(run);
}
