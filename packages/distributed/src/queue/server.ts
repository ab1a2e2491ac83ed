import { unescape as decode } from "node:querystring";
import { setTimeout } from "node:timers/promises";
import { BoostwoodError, type OptionSpec, toolkit } from "@boostwood/core";
import { Redis, type RedisOptions } from "ioredis";

/** The queue's name. Its keys start with `bull:boostwood:`. */
export const NAME = "boostwood";

/** The option that callers and workers both have. */
export const MESSAGE_OPTIONS: Record<string, OptionSpec> = {
  onMessage: {
    ...toolkit.satisfying((value) => typeof value === "function", "a function"),
    help: "Called with each line of news.",
  },
};

const PATIENCE_MS = 3000;

/** A connection, and how to speak of it without its password. */
export interface Server {
  redis: Redis;
  address: string;
  /** The library's errors hold the commands that were sent, so only their messages are passed on. */
  explain(error: unknown): BoostwoodError;
}

/** Connects, or fails within three seconds. A connection that is lost later is tried again twice a second. */
export async function connect(text: string, options: RedisOptions): Promise<Server> {
  const url = URL.parse(text);
  // A password with an unescaped / or # would be taken for a port and a path.
  if (
    !url?.hostname ||
    !/^rediss?:$/.test(url.protocol) ||
    !/^\/?\d*$/.test(url.pathname + url.search + url.hash)
  )
    throw new BoostwoodError(
      "The queue's address must be such as redis://host:6379 or rediss://user:password@host:6380/0, with any signs in the password percent-encoded.",
    );
  const password = decode(url.password) || process.env.BOOSTWOOD_QUEUE_PASSWORD || undefined;
  const address = `${url.protocol}//${url.host}${url.pathname}`;
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const redis = new Redis({
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decode(url.username) || undefined,
    password,
    tls: url.protocol === "rediss:" ? {} : undefined,
    lazyConnect: true,
    disconnectTimeout: 100,
    retryStrategy: () => 500,
    ...options,
  });
  function explain(error: unknown): BoostwoodError {
    const { message, code } = error as NodeJS.ErrnoException;
    const reason = (message || String(code)).replace(/\.$/, "");
    return new BoostwoodError(
      `Cannot use the queue at ${address}: ${password ? reason.replaceAll(password, "***") : reason}. Check that Redis or Valkey runs there, and the password.`,
    );
  }
  const fault = Promise.withResolvers<never>();
  redis.on("error", fault.reject);
  const silence = setTimeout(PATIENCE_MS, undefined, { ref: false }).then(() => {
    throw new Error("it does not answer");
  });
  try {
    await Promise.race([fault.promise, silence, redis.connect()]);
  } catch (error) {
    redis.disconnect();
    throw explain(error);
  }
  return { redis, address, explain };
}
