/** Text as a quoted string of ASCII, which is as safe in JSON, in a script and inside an HTML page. */
export function stringLiteral(text: string): string {
  return asciiOnly(JSON.stringify(text));
}

/** Escapes whatever some JSON holds that is not plain ASCII, or that could open or close an HTML tag. */
export function asciiOnly(json: string): string {
  return json.replace(/[^ -~]|[<>]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Text as the key of an object literal, in which a plain `__proto__` would set the prototype. */
export function keyLiteral(key: string): string {
  return key === "__proto__" ? '["__proto__"]' : stringLiteral(key);
}

/** A value as JavaScript. The keys of its objects must be the writer's own. */
export function literal(value: unknown): string {
  if (typeof value === "string") return stringLiteral(value);
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `[${value.map(literal)}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const given = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${given.map(([key, item]) => `${key}:${literal(item)}`)}}`;
}
