import { LevelIndex } from "./level-index.ts";
import type { Word } from "./raw-table.ts";
import type { Feature, Library } from "./schema.ts";
import { type Decimal, readWord } from "./words.ts";

type Rules = Omit<Feature, "name">;

/** Turns a number of a table into the value that trees test. NaN is missing, on both sides. */
export type NumberRule = (value: number) => number;

/** Each library's way from a number to a category's code. A negative code is no category. */
const WHOLE_CODE: Record<Library, NumberRule> = {
  xgboost: (value) => Math.floor(Math.fround(value)),
  lightgbm: Math.trunc,
};

/** Whether a feature brings another library's rules for its cells. */
export function hasOwnRules({ missingRange, other, codes }: Rules): boolean {
  return missingRange !== undefined || other !== undefined || codes !== undefined;
}

function placeRule(categories: string[], { other, codes }: Rules): NumberRule {
  const index = LevelIndex.of(categories);
  const unknown = other ?? NaN;
  const whole = codes && WHOLE_CODE[codes.rule];
  const named = codes?.named;
  return (value) => {
    if (Number.isNaN(value)) return NaN;
    // Adding 0 turns -0 into 0.
    const code = whole ? whole(value) + 0 : value;
    const place = named ? code : index.find(code);
    return place >= 0 && place < categories.length ? place : unknown;
  };
}

/** What a feature makes of a number, or nothing if it takes numbers as they are. A category gives its level's place. */
export function numberRule(feature: Rules): NumberRule | undefined {
  const { categories, missingRange } = feature;
  const place = categories && placeRule(categories, feature);
  if (!missingRange) return place;
  const [low, high] = missingRange;
  return (value) => (value >= low && value <= high ? NaN : place ? place(value) : value);
}

/** What a category makes of a word: its level's place, NaN for missing, or nothing if only a code will do. */
export function levelRule(feature: Rules): (word: Word, decimal: Decimal) => number | undefined {
  const { categories = [], codes, other = NaN } = feature;
  const index = LevelIndex.of(categories);
  if (!hasOwnRules(feature)) return (word, decimal) => index.find(word, decimal);
  const ofNumber = numberRule(feature) as NumberRule;
  const hasNames = codes?.named ?? true;
  return (word, decimal) => {
    const place = hasNames ? index.find(word, decimal) : NaN;
    if (place >= 0) return place;
    const reading = readWord(word, decimal);
    if (reading.kind === "blank" || reading.kind === "missing") return NaN;
    if ("value" in reading) return ofNumber(reading.value);
    return hasNames ? other : undefined;
  };
}

/** Replaces each number by its value. */
export function applyRule(rule: NumberRule, numbers: Float64Array): Float64Array {
  for (let at = 0; at < numbers.length; at++) numbers[at] = rule(numbers[at]);
  return numbers;
}
