/** A small array that is reused: allocating one costs more than the kernel call that it is for. */
export class Scratch<Typed extends Uint16Array | Uint32Array | Float64Array> {
  readonly #type: new (
    length: number,
  ) => Typed;
  readonly #byLength: Typed[] = [];

  constructor(type: new (length: number) => Typed) {
    this.#type = type;
  }

  /** An array of this length, holding whatever its last user left. */
  of(length: number): Typed {
    if (length > 4096) return new this.#type(length);
    this.#byLength[length] ??= new this.#type(length);
    return this.#byLength[length];
  }
}
