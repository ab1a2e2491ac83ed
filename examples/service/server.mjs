// Scores records over HTTP, and swaps its model while it runs: node examples/service/server.mjs model.json
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { BoostwoodError, backendInfo, Model } from "boostwood";

const [path = "model.json"] = process.argv.slice(2);
const { HOST = "127.0.0.1", PORT = "8080" } = process.env;
const MOST_BYTES = 1 << 20;

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Loads the file and scores with it, so that no request pays for the first use or finds that it fails. */
async function open() {
  const bytes = await readFile(path);
  const model = await Model.load(bytes);
  const blank = Object.fromEntries(model.features.map(({ name }) => [name, null]));
  model.predictOne(blank, { offset: false });
  await model.predictAsync(Array(256).fill(blank), { offset: false });
  return { model, version: createHash("sha256").update(bytes).digest("hex").slice(0, 12) };
}

let current = await open();
let lastReload = Promise.resolve();

/** Reloads take turns, so that a slow one cannot put an older file back. */
function reload() {
  const swap = lastReload.then(async () => {
    current = await open();
    console.log(`Serving ${current.version}`);
  });
  lastReload = swap.catch((error) => console.error(`Still serving ${current.version}: ${error.message}`));
  return swap;
}

async function readJson(request) {
  const chunks = [];
  let size = 0;
  // The rest of a long body is read and dropped, for a client that is still sending would miss the answer.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MOST_BYTES) chunks.push(chunk);
  }
  if (size > MOST_BYTES) throw new Refusal(413, `The body may have ${MOST_BYTES} bytes at most.`);
  try {
    return JSON.parse(Buffer.concat(chunks));
  } catch (error) {
    throw new Refusal(400, `The body is not JSON: ${error.message}`);
  }
}

async function predict(request) {
  const body = await readJson(request);
  // A request holds on to one model, which lives for as long as any request does.
  const { model, version } = current;
  if (!Array.isArray(body)) return { version, prediction: model.predictOne(body) };
  const { classes, positive, outputs } = model;
  return { version, classes, positive, outputs, predictions: Array.from(await model.predictAsync(body)) };
}

function describe() {
  const { model, version } = current;
  const features = model.features.map(({ name, type }) => ({ name, type }));
  return { version, backend: backendInfo(), task: model.task, rounds: model.rounds, features };
}

async function route(request) {
  const wanted = `${request.method} ${request.url.split("?")[0]}`;
  if (wanted === "POST /predict") return predict(request);
  if (wanted === "GET /health") return describe();
  if (wanted !== "POST /reload") throw new Refusal(404, "Use POST /predict, POST /reload or GET /health.");
  return reload().then(describe, (error) => {
    throw new Refusal(500, `Still serving ${current.version}: ${error.message}`);
  });
}

function explain(error) {
  if (error instanceof Refusal) return [error.status, { error: error.message }];
  if (error instanceof BoostwoodError) return [400, { error: error.message }];
  if (error.code !== "ECONNRESET") console.error(error);
  return [500, { error: "The service failed." }];
}

const server = createServer({ requestTimeout: 30_000 }, async (request, response) => {
  const [status, answer] = await route(request).then((result) => [200, result], explain);
  response.writeHead(status, {
    "content-type": "application/json",
    ...(server.listening ? {} : { connection: "close" }),
  });
  response.end(JSON.stringify(answer, (_, value) => (typeof value === "bigint" ? String(value) : value)));
});

process.on("SIGHUP", reload);
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.close());

server.listen(Number(PORT), HOST, () => {
  const { name, reason } = backendInfo();
  const url = `http://${HOST}:${server.address().port}`;
  console.log(
    `Serving ${current.version} at ${url} on the ${name} backend${reason ? `, because ${reason}` : ""}`,
  );
});
