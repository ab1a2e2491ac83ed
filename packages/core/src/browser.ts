import { installHost } from "./api/runtime.ts";
import { webHost } from "./host/web/index.ts";

installHost(webHost);

export * from "./api/index.ts";
