import type { GivenOptions } from "../options/settings.ts";
import { binary } from "./binary.ts";
import { multiclass } from "./multiclass.ts";
import type { Objective } from "./objective.ts";
import { squared } from "./squared.ts";

/** The name of an objective. */
export type ObjectiveName = NonNullable<GivenOptions["objective"]>;

/** The objectives by name. */
export const OBJECTIVES: Record<ObjectiveName, Objective> = { squared, binary, multiclass };
