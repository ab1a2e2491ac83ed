import { BoostwoodError } from "../error.ts";
import { type ArrayType, bytesOf, type Typed } from "./ranges.ts";

/** What carries messages between the processes of a job. All of them make the same calls, in the same order. */
export interface Transport {
  rank: number;
  size: number;
  /** The ranks on this machine, this one included. They divide its memory. */
  neighbours: number;
  /** This rank's part of the machine's cores. */
  threads?: number;
  /** Replaces each value by its sum, or its largest, over all the ranks. */
  reduce(values: Float64Array, operation: "sum" | "max"): void;
  /** Copies the bytes of `root` over those of every other rank. */
  broadcast(bytes: Uint8Array, root: number): void;
}

const encode = (value: unknown) => new TextEncoder().encode(JSON.stringify([value]));
const decode = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes))[0] ?? undefined;

/**
 * The processes that work on one data set. Every exchange starts with a roll call, at which a rank that has failed can say so,
 * so that none waits for ever. With one process, nothing is exchanged.
 */
export class Cluster {
  /** This process's number, from 0. */
  readonly rank: number;
  /** How many processes there are. */
  readonly size: number;
  readonly #transport: Transport;
  readonly #call = new Float64Array(4);
  #failure?: { error: unknown };
  #busy = false;

  constructor(transport: Transport) {
    this.rank = transport.rank;
    this.size = transport.size;
    this.#transport = transport;
  }

  /** This rank's part of the machine. */
  get means(): Pick<Transport, "neighbours" | "threads"> {
    return this.#transport;
  }

  /** Replaces each value by its sum over the ranks. The order is not fixed, so they must be whole, or 0 on all ranks but one. */
  sum(values: Float64Array): Float64Array {
    return this.#reduce(values, "sum");
  }

  /** Replaces each value by its largest on any rank. */
  max(values: Float64Array): Float64Array {
    return this.#reduce(values, "max");
  }

  /** The least of each number on any rank. */
  least(...values: number[]): number[] {
    if (this.size === 1) return values;
    return Array.from(this.max(Float64Array.from(values, (value) => -value)), (value) => -value);
  }

  /** For each flag, whether any rank has set it. */
  any(flags: ArrayLike<boolean | number>): boolean[] {
    return Array.from(this.max(Float64Array.from(flags, Number)), Boolean);
  }

  /** A time in milliseconds that is the same on every rank. */
  now(): number {
    return -this.least(-performance.now())[0];
  }

  /** The array that one rank makes. */
  arrayFrom<T extends Typed>(root: number, type: ArrayType<T>, make: () => T): T {
    if (this.size === 1) return make();
    const own = root === this.rank ? make() : undefined;
    const size = this.#rollCall(-1 - root, own?.byteLength);
    const array = own ?? new type(new ArrayBuffer(size), 0, size / type.BYTES_PER_ELEMENT);
    this.#transport.broadcast(bytesOf(array), root);
    return array;
  }

  /** The same for anything that JSON can hold. */
  valueFrom<Value>(root: number, make: () => Value): Value {
    if (this.size === 1) return make();
    return decode(this.arrayFrom<Uint8Array>(root, Uint8Array, () => encode(make())));
  }

  /** Every rank's value, in order. */
  gather<Value>(own: Value): Value[] {
    return Array.from({ length: this.size }, (_, rank) => this.valueFrom(rank, () => own));
  }

  /** Refuses to go on unless every rank describes something as the first does. */
  requireSame(what: string, describe: () => string): void {
    if (this.size > 1 && this.valueFrom(0, describe) !== describe())
      throw new BoostwoodError(`Rank ${this.rank} has other ${what} than rank 0. All need the same.`);
  }

  /** Does work that ends well on every rank, or else fails on all with the message of the first that failed. */
  async together<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return this.#succeed(await work());
    } catch (error) {
      throw this.#fail(error);
    }
  }

  /** The same for work that blocks. */
  togetherSync<Result>(work: () => Result): Result {
    try {
      return this.#succeed(work());
    } catch (error) {
      throw this.#fail(error);
    }
  }

  /** Claims the ranks for one job, and gives what frees them. The messages of two jobs would be mixed up. */
  claim(): () => void {
    if (this.#busy) throw new BoostwoodError("A cluster runs one job at a time. Await each before the next.");
    this.#busy = this.size > 1;
    return () => {
      this.#busy = false;
    };
  }

  #reduce(values: Float64Array, operation: "sum" | "max"): Float64Array {
    if (this.size === 1) return values;
    this.#rollCall(1 + 2 * values.length + Number(operation === "max"));
    this.#transport.reduce(values, operation);
    return values;
  }

  #succeed<Result>(result: Result): Result {
    if (this.size > 1) this.#rollCall(0);
    return result;
  }

  /** `tag` says what is about to be exchanged. It returns the largest `size`. */
  #rollCall(tag: number, size = 0): number {
    if (this.#failure) throw this.#failure.error;
    const [failed, most, least, largest] = this.#answer(0, tag, size);
    if (failed > 0) throw this.#hear(failed);
    if (most === -least) return largest;
    this.#failure = { error: new BoostwoodError("The ranks are out of step. All must make the same calls.") };
    throw this.#failure.error;
  }

  #answer(failed: number, tag = 0, size = 0): Float64Array {
    this.#call.set([failed, tag, -tag, size]);
    this.#transport.reduce(this.#call, "max");
    return this.#call;
  }

  #fail(error: unknown): unknown {
    if (this.size === 1 || this.#failure) return error;
    return this.#hear(this.#answer(this.size - this.rank)[0], error);
  }

  /** Passes on the error of the first rank that failed. Nothing is exchanged afterwards. */
  #hear(failed: number, own?: unknown): unknown {
    const root = this.size - failed;
    const said = own instanceof BoostwoodError ? own.message : `Rank ${root} failed with ${own}`;
    const bytes = root === this.rank ? encode(said) : undefined;
    const message = bytes ?? new Uint8Array(this.#answer(0)[3]);
    if (bytes) this.#answer(0, 0, bytes.length);
    this.#transport.broadcast(message, root);
    this.#failure = { error: bytes ? own : new BoostwoodError(decode(message)) };
    return this.#failure.error;
  }
}

/** One process by itself. */
export const ALONE = new Cluster({ rank: 0, size: 1, neighbours: 1, reduce() {}, broadcast() {} });

/** The error for what only one process can do. */
export function unsharedError(what: string): BoostwoodError {
  return new BoostwoodError(`${what} does not work on rows that are spread over ranks. Use one process.`);
}
