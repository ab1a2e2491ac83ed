import { BoostwoodError } from "./error.ts";

/** Names the file in an error from the operating system or from zlib, and passes any other on. */
export function explain(error: unknown, action: string, path: string): unknown {
  if (!(error instanceof Error && "errno" in error)) return error;
  const reason = error.message.replace(/^\w+: /, "").replace(/, \w+( '.*)?$/, "");
  return new BoostwoodError(`Cannot ${action} ${path}: ${reason}.`, { cause: error });
}
