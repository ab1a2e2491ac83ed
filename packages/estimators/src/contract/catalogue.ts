/** A class whose objects can be made again from their parameters. */
export type Class = new (params: never) => object;

const names = new Map<unknown, string>();

/** The package's own classes, by the names that they are saved under. */
export const CLASSES = new Map<string, Class>();

/** Adds classes to those. The package's entry does so. */
export function enlist(classes: Record<string, Class>): void {
  for (const [name, type] of Object.entries(classes)) {
    names.set(type, name);
    CLASSES.set(name, type);
  }
}

/** Whether an object is of one of the package's own classes. One of a user's subclass is not. */
export function isOwn(value: object): boolean {
  return names.has(value.constructor);
}

/** The name of an object's class. */
export function nameOf(value: object): string {
  return names.get(value.constructor) ?? value.constructor?.name ?? "Object";
}
