/** A first position and an end position. */
export type Range = [begin: number, end: number];

/** The arrays that hold something for each row. */
export type Typed = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** The constructor of such an array. */
export interface ArrayType<T> {
  BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
}

/** Cuts some rows, from `first` on, into ranges of `step`. */
export function cutRows(rows: number, step: number, first = 0): Range[] {
  const ranges: Range[] = [];
  for (let begin = first; begin < rows; begin += step) ranges.push([begin, Math.min(rows, begin + step)]);
  return ranges;
}

/** Where some rows lie in an array that has `width` items for each. */
export function widen([begin, end]: Range, width: number): Range {
  return [begin * width, end * width];
}

/** Where one output lies in such an array, if each page holds its rows output by output. */
export function outputOf([begin, end]: Range, outputs: number, output: number): Range {
  const first = begin * outputs + output * (end - begin);
  return [first, first + end - begin];
}

/** A part of an array. All of it needs no new view. */
export function partOf<T extends Typed>(all: T, [begin, end]: Range): T {
  return begin === 0 && end >= all.length ? all : (all.subarray(begin, end) as T);
}

/** The memory of an array. */
export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** Arrays of one type, one after another. A single one is returned as it is. */
export function concatenate<T extends Typed>(parts: readonly T[]): T {
  if (parts.length === 1) return parts[0];
  const type = parts[0].constructor as new (length: number) => T;
  const all = new type(parts.reduce((length, part) => length + part.length, 0));
  for (let part = 0, at = 0; part < parts.length; at += parts[part++].length) all.set(parts[part], at);
  return all;
}
