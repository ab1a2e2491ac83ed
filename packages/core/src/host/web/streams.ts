import { BoostwoodError } from "../../error.ts";
import { concatenate } from "../../storage/ranges.ts";

function cannotRead(name: string, cause: unknown): BoostwoodError {
  const reason = (cause as Error).message.replace(/\.$/, "");
  return new BoostwoodError(`Cannot read ${name}: ${reason}.`, { cause });
}

/** Not every browser can iterate over a stream. */
async function* piecesOf(stream: ReadableStream<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } catch (error) {
    throw error instanceof TypeError ? cannotRead(name, error) : error;
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** The bytes at a URL, which may be relative to the page. */
export async function openBytes(url: string): Promise<AsyncIterable<Uint8Array>> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    return piecesOf(response.body ?? new Blob([]).stream(), url);
  } catch (error) {
    throw cannotRead(url, error);
  }
}

/** All the bytes at a URL. */
export async function readBytes(place: string | URL): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [new Uint8Array(0)];
  for await (const piece of await openBytes(String(place))) pieces.push(piece);
  return concatenate(pieces);
}

/** Decompresses the bytes of the gzip file `name`. */
export function gunzip(bytes: AsyncIterable<Uint8Array>, name: string): AsyncIterable<Uint8Array> {
  const pieces = bytes[Symbol.asyncIterator]();
  const compressed = new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await pieces.return?.()),
  });
  return piecesOf(compressed.pipeThrough(new DecompressionStream("gzip")), name);
}
