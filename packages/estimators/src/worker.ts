// The program of a thread that helps with trials.

import { parentPort, workerData } from "node:worker_threads";
import "./index.ts";
import { serve } from "./selection/run-trials.ts";

await serve(workerData, (report) => parentPort?.postMessage(report));
