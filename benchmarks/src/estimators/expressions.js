// A line of a scikit-learn script as data, so that Boostwood and expressions.py can both run it.

/** A class's constructor or a function. A last argument that is a plain object holds the options. */
export const call = (name, ...args) => ({ call: name, args });

/** A named table or list. */
export const data = (name) => ({ data: name });

/** A method of what an expression gives. */
export const method = (of, name, ...args) => ({ of, call: name, args });

/** A property, key or position of it. */
export const get = (of, ...keys) => keys.reduce((inner, key) => ({ of: inner, get: key }), of);

/** The value of an expression in `library`. Each is worked out once for a given `known`. */
export async function evaluate(node, library, tables, known = new Map()) {
  if (node === null || typeof node !== "object") return node;
  if (!known.has(node)) known.set(node, await compute(node, library, tables, known));
  return known.get(node);
}

async function compute(node, library, tables, known) {
  const inner = (part) => evaluate(part, library, tables, known);
  if ("data" in node) return tables[node.data];
  if ("get" in node) return (await inner(node.of))[node.get];
  if ("call" in node) {
    const [owner, args] = [node.of ? await inner(node.of) : library, await inner(node.args)];
    return /^[A-Z]/.test(node.call) ? new owner[node.call](...args) : owner[node.call](...args);
  }
  const copy = Array.isArray(node) ? [] : {};
  for (const [key, part] of Object.entries(node)) copy[key] = await inner(part);
  return copy;
}
