import * as v from "valibot";
import type { Label } from "../../data/schema.ts";
import type { ModelFile } from "./draft.ts";
import { wholes } from "./xgboost-trees.ts";

/** For each column, the names of its categories: whole numbers, or text as bytes and the offsets that part them. */
export const categoryFields = v.object({
  enc: v.array(v.object({ offsets: v.optional(wholes), values: wholes })),
});

/** The names of one column's codes, if it has any. */
export function readCategoryNames(
  { offsets, values }: v.InferOutput<typeof categoryFields>["enc"][number],
  file: ModelFile,
): Label[] | undefined {
  if (!offsets) return values.length > 0 ? values : undefined;
  if (offsets.length < 2) return undefined;
  if (offsets.some((offset, at) => offset < (offsets[at - 1] ?? 0) || offset > values.length))
    throw file.damaged("the names of its categories overrun their bytes");
  const bytes = Uint8Array.from(values);
  const decoder = new TextDecoder();
  return offsets.slice(1).map((end, at) => decoder.decode(bytes.subarray(offsets[at], end)));
}
