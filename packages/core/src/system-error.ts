import { BoostwoodError } from "./error.ts";

/** What went wrong, without the code and the call that the operating system's message has. */
export function reasonOf(error: Error): string {
  return error.message.replace(/^\w+: /, "").replace(/, \w+( '.*)?$/, "");
}

/** Names the file in an error from the operating system or from zlib, and passes any other on. */
export function explain(error: unknown, action: string, path: string): unknown {
  if (!(error instanceof Error && "errno" in error)) return error;
  return new BoostwoodError(`Cannot ${action} ${path}: ${reasonOf(error)}.`, { cause: error });
}
