// Flechette decodes only whole files through its main entry. These are its parts that read one message.
declare module "@uwdata/flechette/src/decode/block.js" {
  export * from "@uwdata/flechette/dist/types/decode/block.js";
}
declare module "@uwdata/flechette/src/decode/message.js" {
  export * from "@uwdata/flechette/dist/types/decode/message.js";
}
declare module "@uwdata/flechette/src/decode/schema.js" {
  export * from "@uwdata/flechette/dist/types/decode/schema.js";
}
declare module "@uwdata/flechette/src/decode/table-from-ipc.js" {
  export * from "@uwdata/flechette/dist/types/decode/table-from-ipc.js";
}
declare module "@uwdata/flechette/src/compression.js" {
  export * from "@uwdata/flechette/dist/types/compression.js";
}
declare module "@uwdata/flechette/src/util/read.js" {
  export * from "@uwdata/flechette/dist/types/util/read.js";
}

declare module "lz4js" {
  const lz4: {
    /** Returns the offset in `out` after the last byte written. */
    decompressBlock(bytes: Uint8Array, out: Uint8Array, at: number, length: number, outAt: number): number;
  };
  export default lz4;
}
