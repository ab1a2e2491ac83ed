/** A fault in the caller's data, options or files. The message names it and says what to do. */
export class BoostwoodError extends Error {
  override name = "BoostwoodError";
}

/** Shows a value inside a message: quoted if it is text, and cut short if it is long. */
export function quote(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > 60 ? `${value.slice(0, 57)}...` : value);
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Shows the first few of a list of values inside a message. */
export function quoteList(values: readonly unknown[]): string {
  const shown = values.slice(0, 12).map(quote).join(", ");
  return values.length > 12 ? `${shown} and ${values.length - 12} more` : shown;
}
