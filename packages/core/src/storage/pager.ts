import type { DiskFile } from "./disk.ts";
import type { Store } from "./store.ts";

/** Parts of a file, and where each goes in a window of `size` bytes. */
export interface View {
  file: DiskFile;
  size: number;
  parts: [position: number, offset: number, length: number][];
}

interface Window {
  bytes: Uint8Array;
  view?: View;
  dirty: boolean;
  /** The file of its last transfer, and what blocks until that is over. */
  file?: DiskFile;
  wait?: () => void;
}

function isSame(first: View | undefined, second: View): boolean {
  return first?.file === second.file && first.parts.join() === second.parts.join();
}

/** Shows a file through two windows. While one is in use, the other is written out and filled with what comes next. */
export class Pager {
  readonly #store: Store;
  #current: Window = { bytes: new Uint8Array(0), dirty: false };
  #other: Window = { ...this.#current };

  constructor(store: Store) {
    this.#store = store;
    store.own(() => {
      for (const window of [this.#current, this.#other]) this.#resize(window, 0);
    });
  }

  /** The window that is in use. */
  get bytes(): Uint8Array {
    return this.#current.bytes;
  }

  /** Moves the window, and says whether it had to. Unless `load` is set, it then holds anything. */
  open(view: View, load: boolean, next?: View): boolean {
    if (isSame(this.#current.view, view)) return false;
    this.#writeOut();
    [this.#current, this.#other] = [this.#other, this.#current];
    const ready = isSame(this.#current.view, view);
    if (!ready) this.#show(this.#current, view, load);
    this.#other.view = undefined;
    if (next && this.#store.readsAhead) this.#show(this.#other, next, true);
    this.#current.wait?.();
    return true;
  }

  /** Notes that the window has been changed. */
  touch(): void {
    this.#current.dirty = true;
  }

  /** Returns once the file holds every change. */
  flush(): void {
    this.#writeOut();
    for (const window of [this.#current, this.#other]) window.wait?.();
  }

  #writeOut(): void {
    if (this.#current.dirty) this.#transfer(this.#current, "write");
    this.#current.dirty = false;
  }

  #show(window: Window, view: View, load: boolean): void {
    if (window.bytes.length < view.size) this.#resize(window, view.size);
    window.view = view;
    if (load) this.#transfer(window, "read");
  }

  #transfer(window: Window, direction: "read" | "write"): void {
    const { file, parts } = window.view as View;
    const extents = parts.map(([position, offset, length]) => ({
      position,
      bytes: window.bytes.subarray(offset, offset + length),
    }));
    // Only transfers of one file keep their order.
    if (file !== window.file) window.wait?.();
    window.file = file;
    window.wait = this.#store.transfer(file, direction, extents);
  }

  #resize(window: Window, size: number): void {
    window.wait?.();
    window.bytes = this.#store.exchangeWindow(window.bytes, size);
  }
}
