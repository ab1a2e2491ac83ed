// Users' names in a chart. They are only ever data or titles, never part of an expression.

/** Characters about as wide as they are tall. */
const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u3020\uff01-\uff60MWmw@%]/u;
const NARROW = /[ijlft.,:;'!|()[\] -]/;

function widthOf(character: string): number {
  return WIDE.test(character) ? 1 : NARROW.test(character) ? 0.38 : 0.66;
}

/** About how wide some text is, in multiples of its size. With no canvas, Vega would take every character to be alike. */
export function textWidth(text: string): number {
  return [...text].reduce((sum, character) => sum + widthOf(character), 0);
}

/** Any value as text of at most `most` in width. The middle is cut, since long names often differ only at their ends. */
export function shorten(value: unknown, most = 16): string {
  const characters = [
    ...String(value)
      .toWellFormed()
      .replace(/[\p{Cc}\ufffe\uffff]/gu, " "),
  ];
  const fitting = (some: string[], room: number) => {
    let used = 0;
    return some.filter((character) => {
      used += widthOf(character);
      return used <= room;
    });
  };
  if (fitting(characters, most).length === characters.length) return characters.join("");
  return `${fitting(characters, 0.6 * most - 1).join("")}…${fitting(characters.toReversed(), 0.4 * most)
    .reverse()
    .join("")}`;
}

/** Some values as labels that differ, as the places on an axis must. */
export function labelsOf(values: ArrayLike<unknown>, most?: number): string[] {
  const taken = new Set<string>();
  return Array.from(values, (value) => {
    let label = shorten(value, most);
    // Vega looks labels up in plain objects.
    while (taken.has(label) || label in Object.prototype) label += "\u200b";
    taken.add(label);
    return label;
  });
}

/** A number to three digits, or all of its whole ones. */
export function brief(value: number): string {
  return String(
    Math.abs(value) >= 1000 && Math.abs(value) < 1e9 ? Math.round(value) : Number(value.toPrecision(3)),
  );
}

/** A number of a feature, which may be a date or a category's place, as people read it. */
export function cellText(
  value: number,
  { type, categories }: { type: string; categories?: string[] },
): string {
  if (Number.isNaN(value)) return "missing";
  if (categories) return categories[value];
  return type === "date" && Math.abs(value) < 8.64e15
    ? new Date(value).toISOString().slice(0, 10)
    : brief(value);
}
