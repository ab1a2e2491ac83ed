import { collectExamples, type Roles } from "../data/examples.ts";
import type { LeftOut } from "../data/features.ts";
import type { Pattern } from "../data/pattern.ts";
import type { Feature, Label } from "../data/schema.ts";
import type { LongTable } from "../data/stored-table.ts";
import { type Cell, openTable, type Table } from "../data/tables.ts";
import { TrainingSet } from "../data/training-set.ts";
import { BoostwoodError, quote } from "../error.ts";
import { type Engine, finishSync, type Steps } from "../kernels/engine.ts";
import { total } from "../numeric/mean.ts";
import { checkOptions } from "../options/check.ts";
import { CACHE_OPTIONS, CLUSTER_OPTIONS, DATA_OPTIONS } from "../options/data-table.ts";
import { FILE_OPTIONS } from "../options/file-table.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import { ALONE, type Cluster } from "../storage/cluster.ts";
import { wishesOf } from "./ingest.ts";
import { budgetOf, limitedEngine, type MemoryOptions } from "./job.ts";
import { patternOfModel, patternOfSet, withPattern } from "./like.ts";
import { dataOf } from "./model.ts";
import { type Loaded, loadTable, savePrepared } from "./prepared.ts";
import { createEngine, finish, type RunOptions } from "./runtime.ts";
import type { FileOptions, Input } from "./sources.ts";

// A program's types may have neither Node's nor the newest library's, which declare this too.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** The options that give a table's columns their roles. */
export type DatasetOptions = Omit<Roles, "like"> & { like?: { readonly features: Feature[] } };

/** The options of `Dataset.fromFile`. */
export type FromFileOptions = DatasetOptions & FileOptions & { cache?: string; cluster?: Cluster };

/** A record whose columns are not known to the type checker. */
export type AnyRow = Record<string, unknown>;

interface Contents {
  set: TrainingSet;
  /** For rows that were read: their table, and the budget for jobs that have none of their own. */
  read?: Loaded & { limits: MemoryOptions };
  /** The data set itself, and each job that is using it. */
  users: number;
}

const contents = new WeakMap<object, Contents | undefined>();

function entryOf(dataset: unknown, role: string): Contents {
  const found = contents.get(dataset as object);
  if (found) return found;
  if (contents.has(dataset as object)) throw new BoostwoodError(`${role} has been disposed.`);
  throw new BoostwoodError(
    `${role} must be a Dataset, not ${quote(dataset)}. Make one with Dataset.from or await Dataset.fromFile.`,
  );
}

function leave(entry: Contents): void {
  if (--entry.users === 0) entry.read?.table.shelf.store.close();
}

/** What a data set holds. `role` names it in the error if it is not one. */
export function contentsOf(dataset: unknown, role: string): TrainingSet {
  return entryOf(dataset, role).set;
}

/** A job on some data sets, which keep their files until it has ended. */
export interface Job {
  engine: Engine;
  sets: TrainingSet[];
  limits: MemoryOptions;
  /** The ranks that hold the first set. */
  cluster: Cluster;
  end(): void;
}

/** Starts a job on data sets, each with the role that names it in errors. The first lends its budget. */
export function startJob(
  datasets: [dataset: unknown, role: string][],
  options: RunOptions,
  readsAhead: boolean,
): Job {
  const entries = datasets.map(([dataset, role]) => entryOf(dataset, role));
  const { memory, spill } = { ...entries[0].read?.limits, ...options };
  const held = total([...new Set(entries)].map(({ read }) => read?.table.shelf.held ?? 0));
  const { cluster } = entries[0].set.share;
  if (entries.some(({ set: { share } }) => share.isSplit && share.cluster !== cluster))
    throw new BoostwoodError(`Rows for validation can have option "cluster" only if those for training do.`);
  const engine = limitedEngine(
    { ...options, threads: options.threads ?? cluster.means.threads },
    { ...budgetOf({ memory, spill }, held, cluster), readsAhead },
  );
  const free = cluster.claim();
  for (const entry of entries) entry.users++;
  return {
    engine,
    sets: entries.map(({ set }) => set),
    limits: { memory, spill },
    cluster,
    end() {
      free();
      engine.store.close();
      for (const entry of entries) leave(entry);
    },
  };
}

function* prepare(table: LongTable, roles: Roles, onProgress?: Engine["onProgress"]): Steps<TrainingSet> {
  return yield* TrainingSet.of(yield* collectExamples(table, roles), onProgress);
}

function patternOf({ like }: DatasetOptions): Pattern | undefined {
  const role = `Option "like"`;
  return (
    like && (contents.has(like) ? patternOfSet(contentsOf(like, role)) : patternOfModel(dataOf(like, role)))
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

  private constructor(set: TrainingSet, read?: Contents["read"]) {
    contents.set(this, { set, read, users: 1 });
  }

  /** Makes a data set from a table. Float arrays are borrowed, and read again by each fit. */
  static from<Row extends object = AnyRow>(table: Table<Row>, options: DatasetOptions): Dataset<Row>;
  static from(table: Record<string, ArrayLike<Cell>>, options: DatasetOptions): Dataset;
  static from(table: Table, options: DatasetOptions): Dataset {
    const checked = checkOptions(options, DATA_OPTIONS);
    const roles = withPattern(checked, patternOf(checked));
    return new Dataset(finishSync(prepare(openTable(table), roles)));
  }

  /** Reads files or streams that have the same columns, or opens a saved data set. What does not fit goes to disk. */
  static async fromFile<Row extends object = AnyRow>(
    input: Input,
    options: FromFileOptions = {},
  ): Promise<Dataset<Row>> {
    const given = checkOptions(options, {
      ...DATA_OPTIONS,
      ...FILE_OPTIONS,
      ...CACHE_OPTIONS,
      ...CLUSTER_OPTIONS,
      ...RUN_OPTIONS,
    });
    const { memory, spill, target, labels, cluster = ALONE, threads = cluster.means.threads } = given;
    const checked = { ...withPattern(given, patternOf(given)), threads };
    const engine = limitedEngine(checked, budgetOf(checked, 0, cluster));
    const free = cluster.claim();
    try {
      return await cluster.together(async () => {
        const loaded = await loadTable(
          engine,
          input,
          wishesOf(checked, given.like instanceof Dataset),
          checked,
        );
        const roles = (target ?? labels) === undefined ? { ...loaded.origin.roles, ...checked } : checked;
        const set = await finish(engine, prepare(loaded.table, roles, checked.onProgress), checked);
        return new Dataset<Row>(set, { ...loaded, limits: { memory, spill } });
      });
    } catch (error) {
      engine.store.close();
      throw error;
    } finally {
      free();
    }
  }

  /** Saves the rows that were read, with their roles, for `fromFile` to open without parsing. */
  async save(path: string): Promise<void> {
    const entry = entryOf(this, "The data set");
    if (!entry.read)
      throw new BoostwoodError(
        "Only a data set from Dataset.fromFile can be saved. It also takes a list of tables.",
      );
    entry.users++;
    await savePrepared(createEngine({}), path, entry.read).finally(() => leave(entry));
  }

  /** The columns that are no features because they are row identifiers or free text, or are new since `like`. */
  get leftOut(): LeftOut[] {
    return structuredClone(contentsOf(this, "The data set").leftOut);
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

  /** If it was read like a classifier, the classes of that which none of its rows has. */
  get absentClasses(): Label[] {
    return contentsOf(this, "The data set").examples.targets[0].absentClasses();
  }

  /** If its rows have offsets, the columns that held them. */
  get offset(): string[] | undefined {
    return contentsOf(this, "The data set").examples.offsetNames?.slice();
  }

  /** Lets go of the rows, their bins and their temporary files. A fit that is under way finishes first. */
  dispose(): void {
    const entry = contents.get(this);
    if (entry) leave(entry);
    contents.set(this, undefined);
  }

  /** The same, for `using`. */
  [Symbol.dispose](): void {
    this.dispose();
  }
}
