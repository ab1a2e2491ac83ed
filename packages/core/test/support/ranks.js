// Threads as the ranks of a cluster, over shared memory, so that the trainer's side of it is tested without MPI.
import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { crossValidate, Dataset, toolkit, train } from "../../src/index.ts";

const ROOM = 16 << 20;

function transportOf({ rank, size, gate, memory }) {
  const meet = () => {
    const turn = Atomics.load(gate, 1);
    if (Atomics.add(gate, 0, 1) < size - 1) {
      while (Atomics.load(gate, 1) === turn) Atomics.wait(gate, 1, turn);
      return;
    }
    Atomics.store(gate, 0, 0);
    Atomics.add(gate, 1, 1);
    Atomics.notify(gate, 1);
  };
  return {
    rank,
    size,
    neighbours: size,
    threads: 1,
    reduce(values, operation) {
      const all = Array.from(
        { length: size },
        (_, own) => new Float64Array(memory, own * ROOM, values.length),
      );
      all[rank].set(values);
      meet();
      values.set(all[0]);
      for (const other of all.slice(1)) {
        if (operation === "sum") for (let at = 0; at < values.length; at++) values[at] += other[at];
        else for (let at = 0; at < values.length; at++) values[at] = Math.max(values[at], other[at]);
      }
      meet();
    },
    broadcast(bytes, root) {
      const shared = new Uint8Array(memory, 0, bytes.length);
      if (rank === root) shared.set(bytes);
      meet();
      bytes.set(shared);
      meet();
    },
  };
}

function squared(scores, targets) {
  return { gradients: scores.map((score, at) => score - targets[at]), hessians: scores.map(() => 1) };
}

/** Does a job that is plain data, and gives all that came of it or the message of its error. */
export async function perform({ files, reading, validation, options, byRank = [], stopAt, folds }, cluster) {
  const own = {
    ...options,
    ...byRank[cluster?.rank],
    ...(options.objective === "own" && { objective: squared }),
  };
  const rounds = [];
  own.onRound = ({ round }) => {
    if (round === stopAt && (!cluster || cluster.rank === cluster.size - 1)) throw new Error("Stopped.");
    rounds.push(round);
  };
  try {
    const { memory } = own;
    using data = await Dataset.fromFile(files, { ...reading, memory, cluster });
    if (folds) return { scores: (await crossValidate(data, { ...own, folds })).mean };
    using held = validation && (await Dataset.fromFile(validation, { ...reading, like: data, cluster }));
    const model = await train(data, { ...own, validation: held });
    const { heldOut, latest, validation: scores } = model.training;
    return { model: JSON.stringify(model), heldOut, latest, scores, own: model.evaluate(data), rounds };
  } catch (error) {
    return { error: error.message };
  }
}

/** Starts so many ranks. `run` gives what each made of a job. */
export function startRanks(size) {
  const shared = {
    size,
    gate: new Int32Array(new SharedArrayBuffer(8)),
    memory: new SharedArrayBuffer(size * ROOM),
  };
  const workers = Array.from(
    { length: size },
    (_, rank) => new Worker(new URL(import.meta.url), { workerData: { ...shared, rank }, execArgv: [] }),
  );
  return {
    run(job) {
      for (const worker of workers) worker.postMessage(job);
      return Promise.all(workers.map(async (worker) => (await once(worker, "message"))[0]));
    },
    stop: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}

if (workerData?.gate)
  parentPort.on("message", async (job) =>
    parentPort.postMessage(await perform(job, new toolkit.Cluster(transportOf(workerData)))),
  );
