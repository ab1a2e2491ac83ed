import { host } from "./runtime.ts";

/** Text up to this many characters waits in memory. */
const HELD_CHARACTERS = 1 << 22;
const PIECE_BYTES = 1 << 18;

/** Passes text on only once all of it exists, for a pipe cannot take any back. Long text waits on disk. */
export async function* holdBack(
  text: Iterable<string> | AsyncIterable<string>,
): AsyncGenerator<string | Uint8Array> {
  const pieces = (async function* () {
    yield* text;
  })();
  try {
    let held = "";
    while (held.length <= HELD_CHARACTERS) {
      const { done, value } = await pieces.next();
      if (done) return yield held;
      held += value;
    }
    const rest = await host.spool(pieces, "the output");
    try {
      yield held;
      for (let at = 0; at < rest.size; at += PIECE_BYTES)
        yield rest.read(at, Math.min(PIECE_BYTES, rest.size - at));
    } finally {
      rest.close();
    }
  } finally {
    await pieces.return();
  }
}
