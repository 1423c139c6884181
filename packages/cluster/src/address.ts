import { isIP } from "node:net";
import { QueensideError } from "@queenside/core";
import type { RedisOptions } from "ioredis";

const DEFAULT_PORT = 6379;

export interface Address {
  options: { host: string; port: number } & Pick<
    RedisOptions,
    "db" | "username" | "password" | "tls"
  >;
  /** The URL without its user and password, for messages. */
  shown: string;
}

/** Reads a Redis URL strictly. No message quotes it, since a faulty one may hold a password anywhere. */
export function parseAddress(text: string): Address {
  if (typeof text !== "string" || !URL.canParse(text)) throw malformed();
  const url = new URL(text);
  const database = /^\/?(\d{0,9})$/.exec(url.pathname);
  const known = url.protocol === "redis:" || url.protocol === "rediss:";
  if (!known || !url.hostname || !database || url.search || url.hash) throw malformed();

  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = url.port === "" ? DEFAULT_PORT : Number(url.port);
  const db = Number(database[1]);
  return {
    options: {
      host,
      port,
      db,
      username: decode(url.username),
      password: decode(url.password),
      // Hosted servers pick their certificate by the name that is asked for.
      ...(url.protocol === "rediss:" && { tls: isIP(host) ? {} : { servername: host } }),
    },
    shown: `${url.protocol}//${url.hostname}:${port}${db === 0 ? "" : `/${db}`}`,
  };
}

function decode(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    throw malformed();
  }
}

function malformed(): QueensideError {
  return new QueensideError(
    "invalid-option",
    "The Redis URL must have the form redis://[[user]:password@]host[:port][/database], or " +
      "rediss://… for TLS. In a password, write / as %2F, ? as %3F, # as %23 and % as %25.",
  );
}
