import { hash } from "../numeric/random.ts";

/** A 32-bit checksum that depends on every word and its position. */
export function fingerprint(words: Uint32Array): number {
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum = (sum + hash(words[at] | 0, at)) | 0;
  return sum >>> 0;
}
