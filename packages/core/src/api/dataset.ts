import { collectExamples, type Roles } from "../data/examples.ts";
import type { RawTable } from "../data/raw-table.ts";
import { categoryNames, type Feature } from "../data/schema.ts";
import { openTable, type Table } from "../data/tables.ts";
import { TrainingSet } from "../data/training-set.ts";
import { BoostwoodError, quote } from "../error.ts";
import { checkOptions } from "../options/check.ts";
import { DATA_OPTIONS } from "../options/data-table.ts";
import { FILE_OPTIONS } from "../options/file-table.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import { readFiles } from "./files.ts";
import type { FileOptions } from "./sources.ts";

/** The options that give a table's columns their roles. */
export type DatasetOptions = Roles;

/** A record whose columns are not known to the type checker. */
export type AnyRow = Record<string, unknown>;

const contents = new WeakMap<object, TrainingSet | undefined>();

/** What a data set holds. `role` names it in the error if it is not one. */
export function contentsOf(dataset: unknown, role: string): TrainingSet {
  const found = contents.get(dataset as object);
  if (found) return found;
  if (contents.has(dataset as object)) throw new BoostwoodError(`${role} has been disposed.`);
  throw new BoostwoodError(
    `${role} must be a Dataset, not ${quote(dataset)}. Make one with Dataset.from or await Dataset.fromFile.`,
  );
}

/**
 * Rows to train on or to score: features, a target and perhaps weights.
 *
 * @example
 * const loans = await Dataset.fromFile("loans.csv", { target: "default" });
 * const points = Dataset.from([{ x: 1, y: 2 }, { x: 2, y: 4 }], { target: "y" });
 */
export class Dataset<Row extends object = AnyRow> {
  /** Carries the record type to the model. It is never set. */
  declare readonly rowType?: Row;

  private constructor(table: RawTable, roles: Roles) {
    contents.set(
      this,
      new TrainingSet(
        collectExamples(table, {
          offset: roles.like?.offset?.length ? roles.like.offset : undefined,
          ...roles,
        }),
        roles.like && { features: roles.like.features },
      ),
    );
  }

  /** Makes a data set from a table. Float arrays are borrowed, and read again by each fit. */
  static from<Row extends object = AnyRow>(table: Table<Row>, options: DatasetOptions): Dataset<Row> {
    const roles = checkOptions(options, DATA_OPTIONS);
    return new Dataset(openTable(table), roles);
  }

  /** Reads one CSV or LibSVM file, or several that have the same columns. */
  static async fromFile<Row extends object = AnyRow>(
    paths: string | readonly string[],
    options: DatasetOptions & FileOptions = {},
  ): Promise<Dataset<Row>> {
    const checked = checkOptions(options, { ...DATA_OPTIONS, ...FILE_OPTIONS, ...RUN_OPTIONS });
    const { categorical = [], like, group } = checked;
    const verbatim = [
      ...categorical,
      ...categoryNames(like?.features ?? []),
      ...(typeof group === "string" ? [group] : []),
    ];
    return new Dataset(await readFiles(paths, verbatim, checked), checked);
  }

  /** The number of rows, not counting those of weight 0. */
  get rows(): number {
    return contentsOf(this, "The data set").examples.inputs.rows;
  }

  /** The name and type of each feature. */
  get features(): Feature[] {
    return structuredClone(contentsOf(this, "The data set").features);
  }

  /** If the target is a few whole numbers, and so might be classes, how many. */
  get wholeTargets(): number | undefined {
    const { targets } = contentsOf(this, "The data set").examples;
    return targets.length === 1 ? targets[0].countWholeValues() : undefined;
  }

  /** If its rows have offsets, the columns that held them. */
  get offset(): string[] | undefined {
    return contentsOf(this, "The data set").examples.offsetNames?.slice();
  }

  /** Lets go of the rows and their bins. A fit that is under way finishes first. */
  dispose(): void {
    contents.set(this, undefined);
  }
}
