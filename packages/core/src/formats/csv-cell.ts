/** Text that a spreadsheet would run. A number with a sign is not, and nor is a lone sign. */
const FORMULA = /^(?![+-](\d*\.?\d+(e[+-]?\d+)?)?$)[=+\-@\t\r]/i;

/** Text as one cell of a CSV file, which no spreadsheet will take for a formula. */
export function csvCell(text: string): string {
  return separatedCell(text, ",");
}

/** The same for a file with any separator. */
export function separatedCell(text: string, separator: string): string {
  const safe = FORMULA.test(text) ? `'${text}` : text;
  return safe !== text || /^ |["\r\n\ufeff]| $/.test(text) || text.includes(separator)
    ? `"${safe.replaceAll('"', '""')}"`
    : text;
}
