import { byName, optional, type ParamsOf } from "../contract/params.ts";
import { Transformer } from "../contract/transformer.ts";
import type { Content } from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { range, take } from "../data/lists.ts";
import { type Columns, columns, placesOf } from "./columns.ts";

const PARAMS = { cols: optional(columns) };

/**
 * Keeps some columns, so that each member of an ensemble can have its own.
 *
 * @example
 * makePipeline(new ColumnSelector([0, 2]), new LogisticRegression());
 */
export class ColumnSelector extends Transformer<ParamsOf<typeof PARAMS>, number[]> {
  declare readonly name: "ColumnSelector";

  constructor(cols?: Exclude<Columns, { type: string }> | { cols?: Columns | null }) {
    super(byName([cols], "cols"), PARAMS);
  }

  protected learn({ frame }: Examples): number[] {
    return placesOf(this.params.cols ?? range(0, frame.width), frame, this.name);
  }

  protected usedBy(places: number[]): number[] {
    return places;
  }

  protected change(frame: Frame): Content {
    return frame.parts.content;
  }

  protected rename(places: number[], names: string[]): string[] {
    return take(names, places);
  }
}
