import * as v from "valibot";
import type { Label } from "../../data/schema.ts";
import { BoostwoodError, quote } from "../../error.ts";
import type { ModelFile } from "./draft.ts";
import { isBefore } from "./xgboost-objectives.ts";
import { wholes } from "./xgboost-trees.ts";

/** For each column, the names of its categories: whole numbers, or text as bytes and the offsets that part them. */
export const categoryFields = v.object({
  enc: v.array(v.object({ offsets: v.optional(wholes), values: wholes })),
});

/** The names of one column's codes, if it has any. */
export function readCategoryNames(
  { offsets, values }: v.InferOutput<typeof categoryFields>["enc"][number],
  feature: string | number,
  version: number[],
  file: ModelFile,
): Label[] | undefined {
  if (!offsets) return values.length > 0 ? values : undefined;
  if (offsets.length < 2) return undefined;
  if (offsets.some((offset, at) => offset < (offsets[at - 1] ?? 0) || offset > values.length))
    throw file.damaged("the names of its categories overrun their bytes");
  const bytes = Uint8Array.from(values);
  // Those versions counted characters where they cut bytes, and so lost the ends of such names.
  if (isBefore(version, 3, 4) && bytes.some((byte) => byte > 0x7f))
    throw new BoostwoodError(
      `${file.origin} has categories of feature ${quote(feature)} that are not ASCII, and XGBoost garbled those before 3.4. Give their names in option "categories", or set option "categoryCodes".`,
    );
  const decoder = new TextDecoder();
  return offsets.slice(1).map((end, at) => decoder.decode(bytes.subarray(offsets[at], end)));
}
