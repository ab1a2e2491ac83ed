import { absentValue, type Schema } from "../../data/schema.ts";
import { quote, quoteList } from "../../error.ts";
import type { ModelData } from "../../model/model-data.ts";
import type { ExportedColumn, Layout } from "./columns.ts";

const namesOf = (columns: ExportedColumn[]) => quoteList(columns.map(({ name }) => name));

function orderNote(schema: Schema, { columns, width, named }: Layout): string {
  if (named) return `It takes these columns, in this order: ${namesOf(columns)}. NaN is missing.`;
  const absent = schema.sparse ? ` A cell that a sparse table leaves out is ${absentValue(schema)}.` : "";
  return `It takes rows of ${width} columns, by position. NaN is missing.${absent}`;
}

function codeNotes(columns: ExportedColumn[]): (string | false)[] {
  const levelled = columns.filter(({ categories }) => categories);
  const isOwnCode = ({ categories = [], codes = [] }: ExportedColumn) =>
    categories.every((level, place) => level === String(codes[place]));
  const own = levelled.filter(isOwnCode);
  const placed = levelled.filter((column) => !isOwnCode(column));
  return [
    own.length > 0 && `The categories of ${namesOf(own)} are whole numbers, and are given as they are.`,
    placed.length > 0 &&
      `In a matrix, a category of ${namesOf(placed)} is its place, from 0, in that feature's list of categories. Give NaN for one that is not listed.`,
  ];
}

function outputNote({ schema, loss, baseScores }: ModelData): string | undefined {
  const { classes, positive = 1, targets } = schema;
  if (classes && baseScores.length === 1)
    return `It scores the class ${quote(classes[positive])} against ${quote(classes[1 - positive])}.`;
  const outputs = classes ?? targets ?? [loss.quantiles].flat();
  return baseScores.length > 1 ? `Its outputs are for ${quoteList(outputs)}, in this order.` : undefined;
}

/** How to feed a model that takes a matrix and read its results, followed by what its format adds. */
export function matrixNotes(data: ModelData, layout: Layout, more: (string | false | undefined)[]): string[] {
  const { schema } = data;
  const { columns } = layout;
  const dates = columns.filter(({ type }) => type === "date");
  const renamed = columns.flatMap(({ name }, place) =>
    name === schema.features[place].name ? [] : `${quote(schema.features[place].name)} is ${quote(name)}`,
  );
  return [
    orderNote(schema, layout),
    renamed.length > 0 && `The format forbids some characters in names, so ${renamed.join(", ")}.`,
    ...codeNotes(columns),
    dates.length > 0 && `Give the dates of ${namesOf(dates)} as milliseconds since 1970, in UTC.`,
    outputNote(data),
    data.threshold !== undefined &&
      `The format holds no threshold. Predict that class where its probability is above ${data.threshold}.`,
    ...more,
  ].filter((note) => typeof note === "string");
}
