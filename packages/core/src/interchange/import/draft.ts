import type { Feature, Label, Library } from "../../data/schema.ts";
import { BoostwoodError } from "../../error.ts";
import { damaged } from "../../model/faults.ts";
import type { ModelHeader } from "../../model/model-data.ts";
import type { Tree } from "../../model/tree.ts";
import type { LoadOptions } from "../../options/load-table.ts";

/** The most classes, targets or quantiles of an imported model. */
export const MAX_OUTPUTS = 100_000;

/** The file that is being imported, and the ways to refuse it. */
export class ModelFile {
  readonly origin: string;
  readonly bytes: number;
  readonly options: LoadOptions;

  constructor(origin: string, bytes: number, options: LoadOptions) {
    this.origin = origin;
    this.bytes = bytes;
    this.options = options;
  }

  /** The error for a file that its library cannot have written. */
  damaged(fault: string): BoostwoodError {
    return damaged(this.origin, fault);
  }

  /** The error for something that the file is or has, which `what` says as a predicate. */
  unsupported(what: string, advice = ""): BoostwoodError {
    return new BoostwoodError(`${this.origin} ${what}, which Boostwood cannot import. ${advice}`.trim());
  }
}

/** What a file says about one column. */
export interface DraftColumn extends Pick<Feature, "missing" | "missingRange"> {
  /** Set for a category: codes that it is known to have, apart from those that the trees list. */
  codes?: number[];
  /** The names of its codes 0, 1 and so on. */
  names?: Label[];
}

/** A tree whose features are still columns, and whose lists of categories are still rising codes. */
export interface DraftTree extends Tree {
  /** Set if a leaf has a value for every output: for each output, those of all the leaves. */
  vectors?: number[][];
}

/** The loss of a model, and its way from scores to predictions. */
export type DraftObjective = Pick<ModelHeader, "objective" | "link"> & Partial<Pick<ModelHeader, "loss">>;

/** A model as either library's reader gives it, before it has a schema. */
export interface Draft extends DraftObjective, Omit<ModelHeader, "schema" | "loss"> {
  library: Library;
  /** The number of columns, and their names if the file has any. */
  width: number;
  names?: string[];
  /** Unless `withNames`, the names of its categories are not looked at. */
  column(position: number, withNames: boolean): DraftColumn;
  classes?: Label[];
  trees: DraftTree[];
}
