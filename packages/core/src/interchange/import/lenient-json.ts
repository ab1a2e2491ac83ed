/** A string, which must be passed over, or one of the two words. An open string ends the text, so no start is tried twice. */
const STRING_OR_WORD = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|NaN|Infinity/g;

const SPELLINGS: Record<string, string> = { NaN: "null", Infinity: "1e999" };

/** Parses JSON that may hold `Infinity`, and `NaN`, which becomes null. It gives nothing if the text is no such JSON. */
export function parseLenientJson(text: string): unknown {
  try {
    const hasWords = text.includes("NaN") || text.includes("Infinity");
    return JSON.parse(
      hasWords
        ? text.replace(STRING_OR_WORD, (found) => (found[0] === '"' ? found : SPELLINGS[found]))
        : text,
    );
  } catch {
    return undefined;
  }
}
