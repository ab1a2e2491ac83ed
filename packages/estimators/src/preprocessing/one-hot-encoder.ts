import { type Given, optional, type ParamsOf, param } from "../contract/params.ts";
import { Transformer } from "../contract/transformer.ts";
import { choice, type SparseMatrix, toggle, total } from "../core.ts";
import { buildSparse, type Content, toDense } from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { CATEGORIES, type Categories, categoriesOf, placeCells } from "./categories.ts";

const PARAMS = {
  ...CATEGORIES,
  drop: optional(choice("first", "if_binary")),
  handleUnknown: param(choice("error", "ignore"), "error"),
  sparseOutput: param(toggle, true),
};

type Params = ParamsOf<typeof PARAMS>;

interface Code extends Pick<Params, "handleUnknown" | "sparseOutput"> {
  categories: Categories[];
  /** How many of each column's first categories have no column: 0 or 1. */
  dropped: number[];
}

/** A column of 0 and 1 for each category, and for a missing cell if the fit had one. The result is sparse unless `sparseOutput` is false. */
export class OneHotEncoder extends Transformer<Params, Code, number[][] | SparseMatrix> {
  declare readonly name: "OneHotEncoder";

  constructor(params?: Given<Params>) {
    super(params, PARAMS);
  }

  /** Each column's categories. */
  get categories(): Categories[] {
    return this.state.categories.map((own) => own.slice());
  }

  protected learn({ frame }: Examples): Code {
    const { drop, handleUnknown, sparseOutput } = this.params;
    const categories = categoriesOf(frame, this.params.categories);
    const dropped = categories.map(({ length }) =>
      Number(drop === "first" || (drop === "if_binary" && length === 2)),
    );
    return { categories, dropped, handleUnknown, sparseOutput };
  }

  protected change(frame: Frame): Content {
    const { categories, dropped, handleUnknown, sparseOutput } = this.state;
    const { rows, width } = frame;
    const places = placeCells(
      frame,
      categories,
      () => (handleUnknown === "ignore" ? -1 : undefined),
      "ignore",
    );
    const sizes = categories.map(({ length }, at) => length - dropped[at]);
    const sparse = buildSparse(rows, total(sizes), places.length, (row, put) => {
      for (let at = 0, first = 0; at < width; first += sizes[at++]) {
        const place = places[row * width + at] - dropped[at];
        if (place >= 0) put(first + place, 1);
      }
    });
    return sparseOutput ? sparse : toDense(sparse);
  }

  protected rename({ categories, dropped }: Code, names: string[]): string[] {
    return categories.flatMap((own, at) =>
      own.slice(dropped[at]).map((category) => `${names[at]}_${category ?? "nan"}`),
    );
  }
}
