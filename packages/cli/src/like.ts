import { Model } from "@boostwood/core";

/** The flag that names the previous model, and its help. */
export const LIKE = [
  "--like <model>",
  "The previous model. The new one has its features and their types, its target, objective and classes.",
] as const;

/** The model that the flag names, if it was given. */
export async function openLike(path: string | undefined): Promise<Model | undefined> {
  return path === undefined ? undefined : Model.load(path);
}
