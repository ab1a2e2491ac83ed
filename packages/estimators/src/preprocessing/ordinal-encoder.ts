import { type Given, numberThat, optional, type ParamsOf, param } from "../contract/params.ts";
import { Transformer } from "../contract/transformer.ts";
import { BoostwoodError, choice } from "../core.ts";
import type { Content } from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { CATEGORIES, type Categories, categoriesOf, placeCells } from "./categories.ts";

const code = numberThat((value) => Number.isInteger(value) || Number.isNaN(value), "a whole number or NaN");
const PARAMS = {
  ...CATEGORIES,
  handleUnknown: param(choice("error", "use_encoded_value"), "error"),
  unknownValue: optional(code),
  encodedMissingValue: param(code, NaN),
};

type Params = ParamsOf<typeof PARAMS>;

interface Code extends Pick<Params, "unknownValue" | "encodedMissingValue"> {
  categories: Categories[];
}

/** Numbers each column's categories from 0. Missing cells stay missing. */
export class OrdinalEncoder extends Transformer<Params, Code> {
  declare readonly name: "OrdinalEncoder";

  constructor(params?: Given<Params>) {
    super(params, PARAMS);
  }

  /** Each column's categories. */
  get categories(): Categories[] {
    return this.state.categories.map((own) => own.slice());
  }

  protected learn({ frame }: Examples): Code {
    const { handleUnknown, unknownValue, encodedMissingValue } = this.params;
    if ((handleUnknown === "error") !== (unknownValue === null))
      throw new BoostwoodError(
        `Option "unknownValue" goes with "handleUnknown: use_encoded_value". Set both, or neither.`,
      );
    const categories = categoriesOf(frame, this.params.categories).map((own) =>
      own.filter((category) => category !== null),
    );
    for (const value of [unknownValue ?? NaN, encodedMissingValue])
      if (categories.some(({ length }) => value >= 0 && value < length))
        throw new BoostwoodError(
          `${value} is the number of a category, so it cannot stand for an unknown or a missing one. Use -1.`,
        );
    return { categories, unknownValue, encodedMissingValue };
  }

  protected change(frame: Frame): Content {
    const { categories, unknownValue, encodedMissingValue } = this.state;
    const data = placeCells(
      frame,
      categories,
      (category) => (category === null ? encodedMissingValue : (unknownValue ?? undefined)),
      "use_encoded_value",
    );
    return { data, rows: frame.rows, columns: frame.width };
  }
}
