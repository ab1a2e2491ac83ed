import { PbfWriter } from "pbf";

/** ONNX's numbers for the types of a tensor's elements. */
const ELEMENT = { float32: 1, int64: 7, bool: 9, float64: 11 };

/** The type of a tensor's elements. */
export type Element = keyof typeof ELEMENT;

/** A constant. Without a `shape` it is a list. */
export interface Tensor {
  type: Element;
  values: number[];
  shape?: number[];
}

/** An operator's setting. */
export type Attribute =
  { int: number } | { ints: number[] } | { floats: number[] } | { strings: string[] } | { tensor: Tensor };

/** An input or output of the graph. A size that is text is up to the caller. */
export interface Port {
  name: string;
  type: Element;
  shape: (number | string)[];
}

interface Node {
  operator: string;
  inputs: string[];
  outputs: string[];
  attributes: Record<string, Attribute>;
}

/** The oldest versions with all that is written here, so that the most runtimes can load it. */
const IR_VERSION = 8;
const ML = "ai.onnx.ml";
const OPERATOR_SETS = { "": 15, [ML]: 3 };
const ML_OPERATORS = ["TreeEnsembleRegressor", "LabelEncoder"];

// The numbers of the fields are those of onnx.proto.

function writeTensor({ type, values, shape = [values.length] }: Tensor, out: PbfWriter): void {
  out.writePackedVarint(1, shape);
  out.writeVarintField(2, ELEMENT[type]);
  if (type === "float32") out.writePackedFloat(4, values);
  else if (type === "float64") out.writePackedDouble(10, values);
  else out.writePackedVarint(type === "bool" ? 5 : 7, values);
}

function writeAttribute([name, value]: [string, Attribute], out: PbfWriter): void {
  const kind = (number: number) => out.writeVarintField(20, number);
  out.writeStringField(1, name);
  if ("int" in value) {
    out.writeVarintField(3, value.int);
    kind(2);
  } else if ("tensor" in value) {
    out.writeMessage(5, writeTensor, value.tensor);
    kind(4);
  } else if ("floats" in value) {
    out.writePackedFloat(7, value.floats);
    kind(6);
  } else if ("ints" in value) {
    out.writePackedVarint(8, value.ints);
    kind(7);
  } else {
    for (const text of value.strings) out.writeStringField(9, text);
    kind(8);
  }
}

function writeNode({ operator, inputs, outputs, attributes }: Node, out: PbfWriter): void {
  for (const name of inputs) out.writeStringField(1, name);
  for (const name of outputs) out.writeStringField(2, name);
  out.writeStringField(4, operator);
  for (const attribute of Object.entries(attributes)) out.writeMessage(5, writeAttribute, attribute);
  if (ML_OPERATORS.includes(operator)) out.writeStringField(7, ML);
}

function nest(out: PbfWriter, field: number, write: () => void): void {
  out.writeMessage(field, write, undefined);
}

function writePort({ name, type, shape }: Port, out: PbfWriter): void {
  const writeSizes = () => {
    for (const size of shape)
      nest(out, 1, () =>
        typeof size === "number" ? out.writeVarintField(1, size) : out.writeStringField(2, size),
      );
  };
  out.writeStringField(1, name);
  nest(out, 2, () =>
    nest(out, 1, () => {
      out.writeVarintField(1, ELEMENT[type]);
      nest(out, 2, writeSizes);
    }),
  );
}

/** An ONNX graph, built operator by operator. Values are known by their names. */
export class Graph {
  readonly #inputs: Port[] = [];
  readonly #nodes: Node[] = [];
  readonly #constants: Tensor[] = [];

  /** Adds an input. */
  input(port: Port): string {
    this.#inputs.push(port);
    return port.name;
  }

  /** Adds a constant. */
  constant(type: Element, values: number[], shape?: number[]): string {
    return `constant_${this.#constants.push({ type, values, shape }) - 1}`;
  }

  /** Adds an operator, and returns the first of its results. */
  apply(operator: string, inputs: string[], attributes: Node["attributes"] = {}, results = 1): string {
    const outputs = Array.from({ length: results }, (_, at) => `${operator}_${this.#nodes.length}_${at}`);
    this.#nodes.push({ operator, inputs, outputs, attributes });
    return outputs[0];
  }

  /** Changes a value's type. */
  cast(value: string, type: Element): string {
    return this.apply("Cast", [value], { to: { int: ELEMENT[type] } });
  }

  /** The file of a model whose output is the first result of the last operator. */
  finish(output: Port, metadata: Record<string, string>): Uint8Array<ArrayBuffer> {
    this.#nodes[this.#nodes.length - 1].outputs[0] = output.name;
    const out = new PbfWriter();
    out.writeVarintField(1, IR_VERSION);
    out.writeStringField(2, "boostwood");
    nest(out, 7, () => this.#writeGraph(output, out));
    for (const [domain, version] of Object.entries(OPERATOR_SETS)) {
      nest(out, 8, () => {
        out.writeStringField(1, domain);
        out.writeVarintField(2, version);
      });
    }
    for (const [key, text] of Object.entries(metadata)) {
      nest(out, 14, () => {
        out.writeStringField(1, key);
        out.writeStringField(2, text);
      });
    }
    return out.finish() as Uint8Array<ArrayBuffer>;
  }

  #writeGraph(output: Port, out: PbfWriter): void {
    for (const node of this.#nodes) out.writeMessage(1, writeNode, node);
    out.writeStringField(2, "boostwood");
    for (const [at, tensor] of this.#constants.entries()) {
      nest(out, 5, () => {
        writeTensor(tensor, out);
        out.writeStringField(8, `constant_${at}`);
      });
    }
    for (const port of this.#inputs) out.writeMessage(11, writePort, port);
    out.writeMessage(12, writePort, output);
  }
}
