import type { readSync, writeSync } from "node:fs";
import type { MessagePort, Worker } from "node:worker_threads";
import { BoostwoodError } from "../../error.ts";
import type { Courier, Extent } from "../../storage/disk.ts";
import { builtin } from "./builtin.ts";
import type { OpenFile } from "./disk.ts";

type Move = (
  descriptor: number,
  bytes: Uint8Array,
  offset: number,
  length: number,
  position: number,
) => number;

interface Order {
  descriptor: number;
  direction: "read" | "write";
  extents: Extent[];
}

/** What a thread shares: that it has started, the orders that it has finished, and the length and text of its first failure. */
const BOARD = { started: 0, done: 1, failure: 2, text: 3, size: 256 } as const;

/** A thread that fails to start says so only through the event loop, which waiting for it would block for ever. */
const START_MS = 60_000;

/** Reads or writes all of an extent. The threads run its source too, so it may refer to nothing outside. */
export function moveAll(move: Move, descriptor: number, { bytes, position }: Extent): void {
  for (let done = 0, count = 0; done < bytes.length; done += count) {
    count = move(descriptor, bytes, done, Math.min(bytes.length - done, 2 ** 30), position + done);
    if (count === 0) throw new Error("the file ends too early");
  }
}

/** The whole program of a thread. It is passed as source, so that it needs no file of its own in any bundle. */
function serve(
  files: { readSync: typeof readSync; writeSync: typeof writeSync },
  { parentPort, workerData: board }: { parentPort: MessagePort; workerData: Int32Array },
  move: typeof moveAll,
  fields: typeof BOARD,
): void {
  Atomics.store(board, fields.started, 1);
  Atomics.notify(board, fields.started);
  parentPort.on("message", ({ descriptor, direction, extents }: Order) => {
    try {
      for (const extent of board[fields.failure] > 0 ? [] : extents)
        move(direction === "read" ? files.readSync : files.writeSync, descriptor, extent);
    } catch (error) {
      const text = Buffer.from(board.buffer, 4 * fields.text);
      Atomics.store(board, fields.failure, text.write((error as Error).message));
    }
    Atomics.add(board, fields.done, 1);
    Atomics.notify(board, fields.done);
  });
}

/** One thread, which works through the transfers of one folder. */
class Runner {
  readonly #board = new Int32Array(new SharedArrayBuffer(4 * BOARD.size));
  readonly #worker: Worker;
  #sent = 0;

  constructor() {
    const threads = builtin("node:worker_threads");
    const source = `Promise.all([import("node:fs"), import("node:worker_threads")]).then((modules) =>
      (${serve})(...modules, ${moveAll}, ${JSON.stringify(BOARD)}))`;
    this.#worker = new threads.Worker(source, {
      eval: true,
      workerData: this.#board,
      execArgv: [],
      env: {},
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.#worker.on("error", () => {}).unref();
    if (Atomics.wait(this.#board, BOARD.started, 0, START_MS) === "timed-out")
      throw new BoostwoodError(
        `The thread that reads temporary pages did not start. Raise option "memory", so that none is needed.`,
      );
  }

  send(file: OpenFile, direction: Order["direction"], extents: Extent[]): () => void {
    const order = ++this.#sent;
    this.#worker.postMessage({ descriptor: file.descriptor, direction, extents });
    return () => {
      this.#reach(order);
      const length = Atomics.load(this.#board, BOARD.failure);
      if (length > 0)
        throw file.explain(new Error(Buffer.from(this.#board.buffer, 4 * BOARD.text, length).toString()));
    };
  }

  stop(): void {
    this.#reach(this.#sent);
    this.#worker.terminate();
  }

  // Waiting blocks, so that one trainer serves `train` and `trainSync`. It lasts no longer than a page takes to read.
  #reach(order: number): void {
    for (
      let done = Atomics.load(this.#board, BOARD.done);
      done < order;
      done = Atomics.load(this.#board, BOARD.done)
    )
      Atomics.wait(this.#board, BOARD.done, done);
  }
}

/** A courier with a thread for each folder. */
export function startCourier(): Courier {
  const runners = new Map<string, Runner>();
  return {
    send(file, direction, extents) {
      const { place } = file as OpenFile;
      const runner = runners.get(place) ?? new Runner();
      runners.set(place, runner);
      return runner.send(file as OpenFile, direction, extents);
    },
    stop() {
      for (const runner of runners.values()) runner.stop();
    },
  };
}
