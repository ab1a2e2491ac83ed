// Deals the bytes of some files out to the ranks, in order and about evenly.

import { BoostwoodError } from "../error.ts";
import type { FooterWatch } from "../formats/csv-footer.ts";
import { OpenQuoteError } from "../formats/csv-layout.ts";
import { detectFormat } from "../formats/detect.ts";
import { total } from "../numeric/mean.ts";
import type { Cluster } from "../storage/cluster.ts";
import { bytesOf, cutRows, type Range } from "../storage/ranges.ts";
import { type FileFacts, host } from "./runtime.ts";
import { seekable } from "./seekable.ts";
import type { FileOptions, Source } from "./sources.ts";

/** So many bytes are looked at to find a place to cut, and no part at the end of a file is shorter. A footer is not longer. */
const WINDOW = 1 << 20;

/** From a quote that plainly opens a cell to the end of its row. */
const QUOTED_ROW = /[\n,;\t|](?="\w)(?:"[^"]*"|[^"\n])*\n/;

type File = Source & { file: FileFacts };

function bytesAt({ file, name }: File, [begin, end]: Range): Uint8Array {
  const open = seekable(host.disk.openFile(file.path), file.bytes, name);
  try {
    return open.read(begin, Math.min(end, file.bytes) - begin);
  } finally {
    open.close();
  }
}

function isPlainCsv(source: File, { encoding, format }: FileOptions): boolean {
  const start = bytesAt(source, [0, 1 << 16]);
  const isGzip = start[0] === 0x1f && start[1] === 0x8b;
  return !isGzip && !encoding && ["csv", "tsv"].includes(detectFormat(source.name, start, format));
}

/** Where a row probably starts, at or after an offset; or else the nearer end of the file. */
function findCut(source: File, offset: number, options: FileOptions): number {
  const { bytes } = source.file;
  if (offset > 0 && offset + WINDOW < bytes && isPlainCsv(source, options)) {
    const text = new TextDecoder("latin1").decode(bytesAt(source, [offset, offset + WINDOW / 4]));
    const found = QUOTED_ROW.exec(text) ?? /\n/.exec(text);
    if (found) return offset + found.index + found[0].length;
  }
  return 2 * offset < bytes ? 0 : bytes;
}

/** Looks at four bytes at a time: each that is a line feed leaves a 1 in its place, and the product adds those up. */
function countLineFeeds(words: Int32Array): number {
  let count = 0;
  for (let at = 0; at < words.length; at++) {
    const other = words[at] ^ 0x0a0a0a0a;
    const marks = ~(((other & 0x7f7f7f7f) + 0x7f7f7f7f) | other) & 0x80808080;
    count += Math.imul(marks >>> 7, 0x01010101) >>> 24;
  }
  return count;
}

function countLines({ file }: File, [begin, end]: Range): number {
  const [open, words] = [host.disk.openFile(file.path), new Int32Array(WINDOW / 16)];
  const bytes = bytesOf(words);
  let lines = 0;
  try {
    for (const [position, last] of cutRows(end, bytes.length, begin)) {
      open.read({ bytes: bytes.fill(0, last - position).subarray(0, last - position), position });
      lines += countLineFeeds(words);
    }
  } finally {
    open.close();
  }
  return lines;
}

/** This rank's range of each file that it has any of. With no `options`, no file is cut. */
function chooseRanges(cluster: Cluster, files: File[], options?: FileOptions): Map<number, Range> {
  const starts = [0];
  for (const { file } of files) starts.push(starts[starts.length - 1] + Math.max(1, file.bytes));
  const all = starts[files.length];
  const even = Math.floor((all * cluster.rank) / cluster.size);
  const at = starts.findLastIndex((start) => start <= even);
  const offset = options ? findCut(files[at], even - starts[at], options) : 0;
  const cuts = [...cluster.gather(starts[at] + offset), all];
  const [begin, end] = [1, 2].map((more) => Math.max(...cuts.slice(0, cluster.rank + more)));
  const ranges = files.map(
    (_, own): Range => [
      Math.max(begin, starts[own]) - starts[own],
      Math.min(end, starts[own + 1]) - starts[own],
    ],
  );
  return new Map([...ranges.entries()].filter(([, [first, last]]) => first < last));
}

async function readRanges<Result>(
  cluster: Cluster,
  files: File[],
  ranges: Map<number, Range>,
  read: (own: Source[]) => Promise<Result>,
): Promise<Result | undefined> {
  const unended = [...ranges].filter(([at, [, end]]) => end < files[at].file.bytes);
  const lines = cluster.gather(unended.map(([at, range]) => [at, countLines(files[at], range)]));
  const earlier = <Value>(all: [number, Value][][], at: number) =>
    all
      .slice(0, cluster.rank)
      .flatMap((own) => own.filter(([file]) => file === at).map(([, value]) => value));
  const watches = new Map<number, FooterWatch>();
  const own = [...ranges].map(([at, range]): Source => {
    const isLast = range[1] >= files[at].file.bytes;
    if (range[0] === 0 && isLast) return files[at];
    const before = total(earlier(lines as [number, number][][], at));
    return { ...files[at], part: { range, before, isLast, onWatch: (watch) => watches.set(at, watch) } };
  });
  const [outcome] = await Promise.allSettled([read(own)]);
  const isMiscut =
    outcome.status === "rejected" && outcome.reason instanceof OpenQuoteError && unended.length > 0;
  const verdicts = cluster.gather(isMiscut ? "miscut" : outcome.status);
  if (verdicts.find((verdict) => verdict !== "fulfilled") === "miscut") return undefined;
  if (outcome.status === "rejected") throw outcome.reason;
  const tallies = cluster.gather([...watches].map(([at, { tally }]): [number, typeof tally] => [at, tally]));
  for (const [at, watch] of watches) {
    if (unended.some(([file]) => file === at)) continue;
    for (const tally of earlier(tallies, at)) watch.include(tally);
    watch.check();
  }
  return outcome.value;
}

/** What `read` makes of this rank's share of some files. If a cut turns out to lie inside quotes, files are dealt whole instead. */
export async function readShare<Result>(
  cluster: Cluster,
  sources: Source[],
  options: FileOptions,
  read: (own: Source[]) => Promise<Result>,
): Promise<Result> {
  const stream = sources.find(({ file }) => !file);
  if (stream) throw new BoostwoodError(`Ranks need files that all can read, and ${stream.name} is not one.`);
  const files = sources as File[];
  cluster.requireSame("files", () => JSON.stringify(files.map(({ name, file }) => [name, file.bytes])));
  const readBy = (cutting?: FileOptions) =>
    readRanges(cluster, files, chooseRanges(cluster, files, cutting), read);
  return (await readBy(options)) ?? ((await readBy()) as Result);
}
