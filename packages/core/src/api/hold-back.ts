import type { RunOptions } from "./runtime.ts";
import { spool } from "./seekable.ts";

/** Text up to this size waits in memory. */
const HELD_BYTES = 1 << 23;
const PIECE_BYTES = 1 << 18;

/** Passes text on only once all of it exists, for a pipe cannot take any back. Long text waits on disk. */
export async function* holdBack(
  text: Iterable<string> | AsyncIterable<string>,
  spill?: RunOptions["spill"],
): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  const pieces = (async function* () {
    for await (const piece of text) yield encoder.encode(piece);
  })();
  try {
    const held: Uint8Array[] = [];
    for (let size = 0; size <= HELD_BYTES; ) {
      const { done, value } = await pieces.next();
      if (done) return yield* held;
      held.push(value);
      size += value.length;
    }
    const rest = await spool(pieces, "the output", spill);
    try {
      yield* held;
      for (let at = 0; at < rest.size; at += PIECE_BYTES)
        yield rest.read(at, Math.min(PIECE_BYTES, rest.size - at));
    } finally {
      rest.close();
    }
  } finally {
    await pieces.return();
  }
}
