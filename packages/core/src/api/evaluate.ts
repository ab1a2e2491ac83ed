import { requireSameOffsets } from "../boosting/assignment.ts";
import { readNumbers } from "../data/column-reader.ts";
import { collectExamples, type Examples, type Roles, roleReferences, settleRoles } from "../data/examples.ts";
import { listWeighted, selectTableRows } from "../data/kept-rows.ts";
import { ColumnNames } from "../data/names.ts";
import { namedColumns } from "../data/role-columns.ts";
import { categoryNames } from "../data/schema.ts";
import { TableWriter } from "../data/table-writer.ts";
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
import { Shelf } from "../storage/shelf.ts";
import type { Values } from "../storage/values.ts";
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
}

/** Evaluating a file needs no more than this, however much is free. */
const STREAMING_BYTES = 256 << 20;

function panelOf(model: ModelData, { metric }: EvaluateOptions): Panel {
  const { objective, schema, loss } = model;
  const task = taskOf({ ...schema, objective });
  return new Panel(metric ?? [objectiveOf(model).metric, ...USUAL_METRICS[task]], {
    task,
    raw: objective === "custom",
    loss: { ...PLAIN_SETTINGS, ...loss },
  });
}

function judgeOf(
  { store }: Engine,
  { objective, schema }: ModelData,
  panel: Panel,
  examples: Examples,
): (predictions: Values) => Scores {
  requireSameOffsets(schema, examples, "The data to evaluate");
  return panel.judge(
    { ...examples, targets: encodeTargets(examples, { objective, ...schema }, panel.domains) },
    store,
  );
}

/** Measures a model on a data set. */
export function evaluate(
  model: ModelData,
  predictor: Predictor,
  data: unknown,
  given: EvaluateOptions,
): Scores {
  const options = checkOptions(given, { ...EVALUATE_OPTIONS, ...RUN_OPTIONS });
  const panel = panelOf(model, options);
  const {
    engine,
    sets: [set],
    end,
  } = startJob([[data, "The data to evaluate"]], options, false);
  try {
    const judge = judgeOf(engine, model, panel, set.examples);
    const inputs = finishSync(set.inputsFor(model.schema));
    return judge(predictor.scoreAll(engine, inputs, set.examples.offsets, options, objectiveOf(model).link));
  } finally {
    end();
  }
}

/** Measures a model on files or streams. It keeps only each row's prediction and truth, on disk if they are many. */
export async function evaluateFile(
  model: ModelData,
  predictor: Predictor,
  input: Input,
  given: EvaluateFileOptions,
): Promise<Evaluation> {
  const options = checkOptions(given, {
    ...EVALUATE_ROLES,
    ...EVALUATE_OPTIONS,
    ...FILE_OPTIONS,
    ...RUN_OPTIONS,
  });
  const { features, targets, target = targets, classes, offset } = model.schema;
  const listed = Object.keys(EVALUATE_ROLES).find(
    (name) => name in options && !namedColumns(name, Reflect.get(options, name)),
  );
  if (listed) throw new BoostwoodError(`For a file, option "${listed}" must name a column.`);
  const panel = panelOf(model, options);
  const budget = budgetOf(options);
  const engine = limitedEngine(options, { ...budget, bytes: Math.min(budget.bytes, STREAMING_BYTES) });
  const { store } = engine;
  store.allowances.shelves = store.arrayLimit;
  let roles: Roles = { target, ...options, like: { features: [], classes, offset } };
  const isRole = (names: ColumnNames) => (position: number) =>
    roleReferences(roles).some(([reference]) => names.find(reference) === position);
  const writer = new TableWriter({ shelf: new Shelf(store), engine }, isRole);
  const predictions = new Collector<Float64Array>(store);
  const verbatim = [
    ...categoryNames(features),
    ...(typeof options.group === "string" ? [options.group] : []),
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
      const rows = weights?.includes(0) ? selectTableRows(table, listWeighted(weights)) : table;
      predictions.add(
        await predictor.scoreAsync(
          rows,
          { ...options, offset: roles.offset ?? false },
          objectiveOf(model).link,
        ),
      );
    }
    const examples = await finish(engine, collectExamples(writer.finish(), roles), options);
    return {
      rows: examples.inputs.rows,
      scores: judgeOf(engine, model, panel, examples)(predictions.finish()),
    };
  } finally {
    store.close();
  }
}
