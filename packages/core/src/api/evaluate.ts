import { requireSameOffsets } from "../boosting/assignment.ts";
import { type ColumnRates, ColumnTally } from "../data/column-rates.ts";
import { readNumbers } from "../data/column-reader.ts";
import { collectExamples, type Examples, type Roles, roleReferences, settleRoles } from "../data/examples.ts";
import { listWeighted, selectTableRows } from "../data/kept-rows.ts";
import { ColumnNames } from "../data/names.ts";
import type { RawTable } from "../data/raw-table.ts";
import { namedColumns } from "../data/role-columns.ts";
import { categoryNames } from "../data/schema.ts";
import { TableWriter } from "../data/table-writer.ts";
import { hasTextClasses } from "../data/target.ts";
import { setAside } from "../data/unnamed-columns.ts";
import { BoostwoodError } from "../error.ts";
import { type Engine, finishSync } from "../kernels/engine.ts";
import { USUAL_METRICS } from "../metrics/index.ts";
import { Panel } from "../metrics/panel.ts";
import type { ModelData } from "../model/model-data.ts";
import { objectiveOf } from "../objectives/index.ts";
import { encodeTargets, taskOf } from "../objectives/problem.ts";
import { checkOptions } from "../options/check.ts";
import { EVALUATE_OPTIONS, EVALUATE_ROLES } from "../options/data-table.ts";
import { FILE_OPTIONS } from "../options/file-table.ts";
import type { Scores } from "../options/loss-table.ts";
import { PLAIN_SETTINGS } from "../options/settings.ts";
import type { OptionsOf } from "../options/spec.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import { Collector } from "../storage/collector.ts";
import { type Range, widen } from "../storage/ranges.ts";
import { Shelf } from "../storage/shelf.ts";
import { read, type Values } from "../storage/values.ts";
import { startJob } from "./dataset.ts";
import { budgetOf, limitedEngine } from "./job.ts";
import type { Predictor } from "./predictor.ts";
import { finish, type RunOptions } from "./runtime.ts";
import { type FileOptions, type Input, listSources, readSources } from "./sources.ts";

/** The options of `evaluate`. */
export type EvaluateOptions = OptionsOf<typeof EVALUATE_OPTIONS> & RunOptions;

/** The options of `evaluateFile`. */
export type EvaluateFileOptions = EvaluateOptions & FileOptions & OptionsOf<typeof EVALUATE_ROLES>;

/** How a model scored on some rows, not counting those of weight 0. */
export interface Evaluation {
  rows: number;
  scores: Scores;
  /** Each feature's missing values and unseen categories. */
  columns: ColumnRates[];
}

/** One of the models that are measured on the same rows. The first says what the truth is, and what `rounds` cuts. */
export interface Entrant {
  model: ModelData;
  predictor: Predictor;
  /** Puts some rows' predictions into the form of the first model's. */
  align?(predictions: Float64Array): Float64Array;
  /** Is shown each block of a file, with its predictions. */
  onRows?(table: RawTable, predictions: Float64Array, roles: Roles): void;
}

/** The options that `evaluate` takes, and those of `evaluateFile`. */
export const EVALUATING = { ...EVALUATE_OPTIONS, ...RUN_OPTIONS };
export const EVALUATING_FILE = { ...EVALUATE_ROLES, ...EVALUATING, ...FILE_OPTIONS };

/** What messages call the rows. */
export const EVALUATED = "The data to evaluate";

/** Evaluating a file needs no more than this, however much is free. */
const STREAMING_BYTES = 256 << 20;

/** The chosen metrics; or else the loss that the models share, if they do, and the task's usual ones. */
export function panelOf(entrants: Entrant[], { metric }: EvaluateOptions): Panel {
  const { objective, schema, loss } = entrants[0].model;
  const task = taskOf({ ...schema, objective });
  const [own, ...others] = entrants.map(({ model }) => objectiveOf(model).metric);
  const shared = others.every((other) => other === own) ? [own] : [];
  return new Panel(metric ?? [...shared, ...USUAL_METRICS[task]], {
    task,
    raw: objective === "custom",
    loss: { ...PLAIN_SETTINGS, ...loss },
  });
}

/** The schema that decides whether the rows need offsets. */
function offsetSchema(entrants: Entrant[]): ModelData["schema"] {
  return (entrants.find(({ model }) => model.schema.offset) ?? entrants[0]).model.schema;
}

/** What measures each model's predictions for some examples. */
export function judgeOf(
  { store }: Engine,
  entrants: Entrant[],
  panel: Panel,
  examples: Examples,
): (entrant: Entrant, predictions: Values) => Scores {
  const { objective, schema, baseScores } = entrants[0].model;
  requireSameOffsets(offsetSchema(entrants), examples, EVALUATED);
  const targets = encodeTargets(examples, { objective, ...schema }, panel.domains);
  const judge = panel.judge({ ...examples, targets }, store);
  return ({ model, align }: Entrant, predictions: Values): Scores => {
    // A baseline's probabilities may have been turned round, to be those of the other class.
    const threshold =
      model.threshold === undefined
        ? undefined
        : (align?.(Float64Array.of(model.threshold))[0] ?? model.threshold);
    if (!align) return judge(predictions, threshold);
    const aligned = (range: Range) => align(read(predictions, widen(range, model.baseScores.length)));
    return judge(store.tabulate(examples.inputs.rows, aligned, baseScores.length), threshold);
  };
}

/** Says which model a fault in the rows concerns, if that is not the first. */
function blame(at: number, cause: unknown): never {
  if (at === 0 || !(cause instanceof BoostwoodError)) throw cause;
  throw new BoostwoodError(`For the baseline: ${cause.message}`, { cause });
}

/** Each model's scores on a data set. */
export function scoreDataset(
  entrants: Entrant[],
  panel: Panel,
  data: unknown,
  options: EvaluateOptions,
): Scores[] {
  const {
    engine,
    sets: [set],
    end,
  } = startJob([[data, EVALUATED]], options, false);
  try {
    const judge = judgeOf(engine, entrants, panel, set.examples);
    return entrants.map((entrant, at) => {
      const { model, predictor } = entrant;
      const offsets = model.schema.offset ? set.examples.offsets : [];
      const own = at === 0 ? options : { ...options, rounds: undefined };
      try {
        const inputs = finishSync(set.inputsFor(model.schema));
        return judge(
          entrant,
          predictor.scoreAll(engine, inputs, offsets, own, objectiveOf(model).link, set.share),
        );
      } catch (error) {
        return blame(at, error);
      }
    });
  } finally {
    end();
  }
}

/** Measures models in one pass over an input. It keeps only each row's predictions and truth, on disk if they are many. */
export async function scoreInput(
  entrants: Entrant[],
  panel: Panel,
  input: Input,
  options: EvaluateFileOptions,
): Promise<Evaluation[]> {
  const schemas = entrants.map(({ model }) => model.schema);
  const { targets, target = targets, classes } = schemas[0];
  const listed = Object.keys(EVALUATE_ROLES).find(
    (name) => name in options && !namedColumns(name, Reflect.get(options, name)),
  );
  if (listed) throw new BoostwoodError(`For a file, option "${listed}" must name a column.`);
  const budget = budgetOf(options);
  const engine = limitedEngine(options, { ...budget, bytes: Math.min(budget.bytes, STREAMING_BYTES) });
  const { store } = engine;
  store.allowances.shelves = store.arrayLimit;
  const like = { columns: [], features: [], classes, offset: offsetSchema(entrants).offset };
  let roles: Roles = { target, ...options, like };
  const isRole = (names: ColumnNames) => (position: number) =>
    roleReferences(roles).some(([reference]) => names.find(reference) === position);
  const writer = new TableWriter({ shelf: new Shelf(store), engine }, isRole);
  const predictions = entrants.map(() => new Collector<Float64Array>(store));
  const tallies = schemas.map((schema) => new ColumnTally(schema));
  const verbatim = [
    ...schemas.flatMap(({ features }) => categoryNames(features)),
    ...(typeof options.group === "string" ? [options.group] : []),
    ...(hasTextClasses(like) ? [roles.target ?? []].flat() : []),
  ];
  try {
    for await (const { table, source, starts } of readSources(listSources(input), verbatim, options)) {
      if (starts) writer.startSource(source.name);
      if (table.rows === 0) continue;
      const names = new ColumnNames(table.names);
      if (writer.rows === 0) roles = settleRoles(table, roles).roles;
      for (const [reference, role] of roleReferences(roles)) names.require(reference, role);
      writer.add({ ...table, sparse: undefined });
      const weights =
        roles.weight === undefined
          ? undefined
          : readNumbers(table, table.read([names.find(roles.weight as string)])[0]);
      const rows = setAside(
        weights?.includes(0) ? selectTableRows(table, listWeighted(weights)) : table,
        roleReferences(roles).map(([reference]) => reference),
      );
      for (const [at, { model, predictor, onRows }] of entrants.entries()) {
        const rounds = at === 0 ? options.rounds : undefined;
        const own = { ...options, rounds, offset: model.schema.offset ? options.offset : (false as const) };
        const scoring = predictor.scoreAsync(rows, own, objectiveOf(model).link);
        const scored = await scoring.catch((error) => blame(at, error));
        onRows?.(rows, scored, roles);
        predictions[at].add(scored);
        tallies[at].add(rows);
      }
    }
    const examples = await finish(engine, collectExamples(writer.finish(), roles), options);
    const judge = judgeOf(engine, entrants, panel, examples);
    return entrants.map((entrant, at) => ({
      rows: examples.inputs.rows,
      scores: judge(entrant, predictions[at].finish()),
      columns: tallies[at].rates,
    }));
  } finally {
    store.close();
  }
}

/** Measures a model on a data set. */
export function evaluate(
  model: ModelData,
  predictor: Predictor,
  data: unknown,
  given: EvaluateOptions,
): Scores {
  const options = checkOptions(given, EVALUATING);
  const entrants = [{ model, predictor }];
  return scoreDataset(entrants, panelOf(entrants, options), data, options)[0];
}

/** Measures a model on files or streams. */
export async function evaluateFile(
  model: ModelData,
  predictor: Predictor,
  input: Input,
  given: EvaluateFileOptions,
): Promise<Evaluation> {
  const options = checkOptions(given, EVALUATING_FILE);
  const entrants = [{ model, predictor }];
  return (await scoreInput(entrants, panelOf(entrants, options), input, options))[0];
}
