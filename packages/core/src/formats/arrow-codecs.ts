import { getCompressionCodec, setCompressionCodec } from "@uwdata/flechette/src/compression.js";
import { decompressZstd } from "hyparquet-compressors";
import lz4 from "lz4js";

const LZ4_MAGIC = 0x184d2204;
const FLAG = { contentSize: 8, blockChecksums: 16 };

/** The library's own reader of frames misplaces block checksums, and checks no length. */
function decompressLz4(bytes: Uint8Array, length: number): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint32(0, true) !== LZ4_MAGIC) throw new Error("a buffer is not LZ4");
  const out = new Uint8Array(length);
  let written = 0;
  for (let at = bytes[4] & FLAG.contentSize ? 15 : 7; ; ) {
    const head = view.getInt32(at, true);
    const size = head & 0x7fffffff;
    at += 4;
    if (head === 0 || at + size > bytes.length || written > length) return out.subarray(0, written);
    if (head > 0) written = lz4.decompressBlock(bytes, out, at, size, written);
    else {
      out.set(bytes.subarray(at, at + size), written);
      written += size;
    }
    at += size + (bytes[4] & FLAG.blockChecksums ? 4 : 0);
  }
}

/** Teaches flechette the two codecs of the Arrow format, unless the program already has. */
export function installCodecs(): void {
  const codecs = [
    [0, decompressLz4],
    [1, (bytes: Uint8Array) => decompressZstd(bytes)],
  ] as const;
  for (const [type, decompress] of codecs) {
    if (getCompressionCodec(type)) continue;
    setCompressionCodec(type, {
      decode(bytes: Uint8Array, length = 0) {
        const out = decompress(bytes, length);
        if (out.length !== length) throw new Error("a compressed buffer has the wrong length");
        return out.byteOffset === 0 ? out : out.slice();
      },
      encode() {
        throw new Error("To write compressed Arrow, give flechette a codec with setCompressionCodec.");
      },
    });
  }
}
