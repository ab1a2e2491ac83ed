import { installHost } from "./api/runtime.ts";
import { nodeHost } from "./host/node/index.ts";

installHost(nodeHost);

export * from "./api/index.ts";
