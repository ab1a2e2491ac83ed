import type { Planes } from "./layouts.ts";

// A plane whose bins need 1, 2 or 4 bits is folded into its first eighth, quarter or half: each byte then holds
// one row of every such part. A plane with 8 in `bits` is left as it is.

/** Packs each plane where it lies. */
export function packPlanes({ bytes, stride }: Planes, bits: Uint8Array): void {
  bits.forEach((width, plane) => {
    const own = bytes.subarray(plane * stride);
    const length = (stride * width) / 8;
    for (let part = 1; part * width < 8; part++) {
      for (let at = 0; at < length; at++) own[at] |= own[part * length + at] << (part * width);
    }
  });
}

/** Undoes `packPlanes`, given only the packed start of each plane. */
export function unpackPlanes({ bytes, stride }: Planes, bits: Uint8Array): void {
  bits.forEach((width, plane) => {
    const own = bytes.subarray(plane * stride);
    const length = (stride * width) / 8;
    for (let part = 8 / width - 1; part >= 0 && width < 8; part--) {
      for (let at = 0; at < length; at++)
        own[part * length + at] = (own[at] >> (part * width)) & ((1 << width) - 1);
    }
  });
}
