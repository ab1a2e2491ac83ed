import { BoostwoodError, LOAD_OPTIONS, type LoadOptions, Model } from "@boostwood/core";
import { flagName, pick } from "./flags.ts";

/** The flag that names the previous model, and its help. */
export const LIKE = [
  "--like <model>",
  "The previous model. The new one has its features and their types, its target, objective and classes.",
] as const;

/** The earlier model that a fit starts from, if there is one, opened as the flags say. */
export async function openEarlier(path: string | undefined, flags: object): Promise<Model | undefined> {
  const options = pick<LoadOptions>(flags, LOAD_OPTIONS);
  if (path !== undefined) return Model.load(path, options);
  const [stray] = Object.keys(options);
  if (stray) throw new BoostwoodError(`${flagName(stray)} is for an imported model, such as that of --like.`);
  return undefined;
}
