import { BoostwoodError } from "../error.ts";
import { ByteQueue, skipLines } from "./byte-queue.ts";

/** The longest row, and so the longest value. It also stops a quote that is never closed from swallowing a file. */
export const MAX_ROW_BYTES = 16 << 20;

const CHUNK_BYTES = 1 << 18;
/** How far back from the end a footer may reach. */
const FOOTER_BYTES = 1 << 20;

/** The error for a line past the limit. */
export function longLineError(file: string, line: number): BoostwoodError {
  return new BoostwoodError(`Line ${line} of ${file} is longer than ${MAX_ROW_BYTES >> 20} MB.`);
}

/** The error for bytes that are not text that can be read. `before` lines precede them. */
export function notTextError(file: string, bytes: Uint8Array, before: number): BoostwoodError {
  const text = new TextDecoder().decode(bytes);
  const at = text.search(/[\0\ufffd]/);
  const line = before + text.slice(0, at).split(/\r\n?|\n/).length;
  return new BoostwoodError(
    `Line ${line} of ${file} ${text[at] === "\0" ? "holds a zero byte, so it " : ""}is not UTF-8 text. Set option "encoding" to the file's own, such as windows-1252 or utf-16le, or save it as "CSV UTF-8".`,
  );
}

async function* transcode(queue: ByteQueue, file: string, encoding: string): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const decode = (bytes?: Uint8Array) => {
    try {
      return new TextEncoder().encode(decoder.decode(bytes, { stream: bytes !== undefined }));
    } catch {
      throw new BoostwoodError(`${file} is not ${encoding} text, as option "encoding" says.`);
    }
  };
  while (!queue.drained) yield decode(await queue.take(CHUNK_BYTES));
  yield decode();
}

async function* dropFooter(queue: ByteQueue, file: string, lines: number): AsyncGenerator<Uint8Array> {
  const held: Uint8Array[] = [];
  let size = 0;
  let whole = true;
  while (!queue.drained) {
    held.push(await queue.take(CHUNK_BYTES));
    size += held[held.length - 1].length;
    for (; size - held[0].length >= FOOTER_BYTES; whole = false) {
      size -= held[0].length;
      yield held.shift() as Uint8Array;
    }
  }
  for (const bytes of held.reverse()) queue.putBack(bytes);
  const tail = await queue.take(size);
  const isAmong = (marks: string, at: number) => marks.includes(String.fromCharCode(tail[at]));
  let end = tail.length;
  for (let line = 0; line < lines; line++) {
    while (end > 0 && isAmong(' \t\r\n,;|"', end - 1)) end--;
    while (end > 0 && !isAmong("\r\n", end - 1)) end--;
  }
  if (end === 0 && !whole)
    throw new BoostwoodError(`The footer of ${file} that option "skipFooter" names is longer than 1 MB.`);
  yield tail.subarray(0, end);
}

/** A file's table as UTF-8: with no byte-order mark, and without the lines that the options leave out. */
export async function tableBytes(
  source: ByteQueue,
  file: string,
  { encoding, skipRows = 0, skipFooter }: { encoding?: string; skipRows?: number; skipFooter?: number },
): Promise<ByteQueue> {
  let queue = encoding ? new ByteQueue(transcode(source, file, encoding)) : source;
  if (skipFooter) queue = new ByteQueue(dropFooter(queue, file, skipFooter));
  const start = await queue.take(3);
  queue.putBack(start.subarray(start[0] === 0xef && start[1] === 0xbb && start[2] === 0xbf ? 3 : 0));
  for (let skipped = 0; skipped < skipRows && !queue.drained; ) {
    const bytes = await queue.takeLines(CHUNK_BYTES, "any", MAX_ROW_BYTES);
    if (!bytes) throw longLineError(file, skipped + 1);
    const { lines, offset } = skipLines(bytes, skipRows - skipped);
    skipped += lines;
    queue.putBack(bytes.subarray(offset));
  }
  return queue;
}
