/** Some bytes, and where they lie in a file. */
export interface Extent {
  bytes: Uint8Array;
  position: number;
}

/** An open file. Every call blocks. */
export interface DiskFile {
  read(extent: Extent): void;
  write(extent: Extent): void;
  /** Lengthens it with zeros. */
  resize(bytes: number): void;
  close(): void;
}

/** Reads and writes on other threads. A file's transfers happen in the order in which they were sent. */
export interface Courier {
  /** The bytes must be shared memory. The result blocks until they have been moved. */
  send(file: DiskFile, direction: "read" | "write", extents: Extent[]): () => void;
  stop(): void;
}

/** What paging needs from the platform. */
export interface Disk {
  /** The bytes of memory that the machine, or the container, has left. */
  freeMemory(): number;
  /** A folder for temporary files that is not itself memory. */
  defaultFolder(): string;
  /** Throws unless the folders can take so many bytes, shared evenly. */
  requireRoom(folders: readonly string[], bytes: number): void;
  /** A file with no name, so that it vanishes however the process ends. */
  createFile(folder: string): DiskFile;
  /** Opens a file to read it. */
  openFile(path: string): DiskFile;
  startCourier(): Courier;
  /** Gives memory back now, rather than at some later collection. */
  discard(buffer: ArrayBuffer): void;
}
