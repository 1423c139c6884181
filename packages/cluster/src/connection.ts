import { QueensideError } from "@queenside/core";
import { Redis } from "ioredis";
import { type Address, parseAddress } from "./address.js";
import { describeDenial, isDenial } from "./permissions.js";
import { Route } from "./route.js";
import { unlessAborted } from "./timing.js";
import { ClusterError, type ClusterOptions } from "./types.js";

const CONNECT_MS = 10_000;
const RECONNECT_MS = 500;
/** A server that stays silent this long after a command is taken for lost, and dialled again. */
const SILENCE_MS = 30_000;

const RECONNECT_AND_RESEND = 2;
const DIAGNOSIS_MS = 2000;
/** What a primary that has become a replica answers. Redis 6 wraps it in a script's error. */
const DEMOTED = /^(ERR .* -)?(READONLY|MASTERDOWN) |^UNBLOCKED .*state changed/s;

const PLAIN_REASONS: readonly (readonly [sign: RegExp, reason: string])[] = [
  [/^NOAUTH/, "it wants a password. Give it in the URL, as redis://:PASSWORD@host"],
  [/^WRONGPASS/, "the user or the password is wrong"],
  [/RESP type|Protocol error/, "what answered there is not Redis"],
  [/wrong version number/, "what answered there does not speak TLS"],
];

/**
 * A connection to one named cluster. The first attempt must succeed, so that a mistyped URL fails at
 * once. After that it reconnects for ever, and commands wait.
 */
export class Connection {
  readonly redis: Redis;
  /** The start of all the cluster's keys. */
  readonly prefix: string;
  /** The caller's signal, which also aborts when the server denies a command for good. */
  readonly signal: AbortSignal;
  private readonly denied = new AbortController();
  private readonly address: Address;
  private readonly route: Route;
  private denial: Promise<ClusterError> | undefined;
  private redialledAt = -Infinity;
  private readonly onNote: (message: string) => void;
  private state: "connecting" | "up" | "down" | "closed" = "connecting";
  private lastRefusal: string | undefined;

  /** Runs the work with a connection, and closes it however that ends. */
  static async use<Result>(
    options: ClusterOptions,
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result> {
    const connection = new Connection(options);
    try {
      await connection.connect(options.signal);
      return await work(connection);
    } catch (error) {
      if (isRefusal(error) && isDenial(error)) throw await connection.deny(error);
      throw isRefusal(error) ? connection.failure(error) : error;
    } finally {
      connection.state = "closed";
      connection.route.close();
      connection.redis.disconnect();
    }
  }

  private constructor({ redis, name = "default", signal, onNote = () => {} }: ClusterOptions) {
    if (typeof name !== "string" || !/^[\w.-]{1,64}$/.test(name)) {
      throw new QueensideError(
        "invalid-option",
        "A cluster's name must be 1 to 64 letters, digits, dots, dashes and underscores.",
      );
    }
    this.address = parseAddress(redis);
    this.prefix = `queenside:${name}`;
    this.onNote = onNote;
    this.signal = AbortSignal.any([this.denied.signal, ...(signal ? [signal] : [])]);
    this.route = new Route(this.address, (primary) =>
      onNote(`Going on with its primary, at ${primary}.`),
    );
    this.redis = new Redis({
      ...this.address.options,
      Connector: this.route.Connector,
      // It takes INFO, which many users are not allowed.
      enableReadyCheck: false,
      // Every error reply passes through here, even those that BullMQ keeps to itself.
      reconnectOnError: (error) => this.shouldRedial(error) && RECONNECT_AND_RESEND,
      lazyConnect: true,
      maxRetriesPerRequest: null,
      socketTimeout: SILENCE_MS,
      disconnectTimeout: 0,
      retryStrategy: () => (this.state === "up" || this.state === "down" ? RECONNECT_MS : null),
    });
    this.redis.on("error", (error) => this.state === "down" && this.report(error));
    this.redis.on("close", () => {
      if (this.state === "closed" || this.hasJustRedialled()) return;
      if (this.route.isDiverted) void this.route.review();
      this.turn("up", "down", "Lost %. Trying until it is back.");
    });
    this.redis.on("ready", () => this.turn("down", "up", "% is back."));
  }

  /** What BullMQ's queues and workers are given. Its version check takes INFO. */
  get queueOptions(): { connection: Redis; prefix: string; skipVersionCheck: true } {
    return { connection: this.redis, prefix: this.prefix, skipVersionCheck: true };
  }

  /**
   * Notes an error reply, which a full or restarting server gives for a while, unless it was just
   * noted. Returns whether the error is one.
   */
  report(error: unknown): boolean {
    if (!isRefusal(error)) return false;
    if (isDenial(error)) {
      void this.deny(error);
      return true;
    }
    const kind = error.message.split(" ")[0];
    if (kind !== this.lastRefusal) this.onNote(`${this.failure(error).message} Trying again.`);
    this.lastRefusal = kind;
    return true;
  }

  /** The work's result, or nothing if the server refused it for now. */
  async tolerateRefusal<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return work.catch((error: unknown) => {
      if (!this.report(error)) throw error;
      return undefined;
    });
  }

  private shouldRedial(error: Error): boolean {
    if (this.state === "closed") return false;
    if (isDenial(error)) void this.deny(error);
    if (DEMOTED.test(error.message)) {
      if (!this.hasJustRedialled()) {
        this.onNote(`Redis at ${this.address.shown} is no longer the primary. Reconnecting.`);
      }
      void this.route.review();
    } else if (error.message.startsWith("LOADING")) this.report(error);
    else return false;
    this.redialledAt = performance.now();
    return true;
  }

  private hasJustRedialled(): boolean {
    return performance.now() - this.redialledAt < 4 * RECONNECT_MS;
  }

  /** Ends the work with an error that names what the user lacks. */
  private deny(error: Error): Promise<ClusterError> {
    // Deferred, so that the diagnosis is not sent from within the handling of a reply.
    return (this.denial ??= Promise.resolve().then(async () => {
      const diagnosis = describeDenial(error, this.redis, this.prefix);
      const reason = await unlessAborted(diagnosis, AbortSignal.timeout(DIAGNOSIS_MS)).catch(() =>
        reasonFor(error, this.address.options.password),
      );
      const failure = new ClusterError(
        "refused",
        `Redis at ${this.address.shown} refused: ${reason}.`,
      );
      this.denied.abort(failure);
      return failure;
    }));
  }

  private async connect(signal: AbortSignal | undefined): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const ready = new Promise<void>((resolve, reject) => {
      const fail = (error: Error): void => reject(this.failure(error));
      timer = setTimeout(() => fail(new Error("it did not answer")), CONNECT_MS);
      this.redis.once("error", fail);
      this.redis.connect().then(resolve, fail);
    });
    await unlessAborted(ready, signal).finally(() => clearTimeout(timer));
    this.state = "up";
  }

  private turn(from: "up" | "down", to: "up" | "down", message: string): void {
    if (this.state !== from) return;
    this.state = to;
    this.onNote(message.replace("%", () => `Redis at ${this.address.shown}`));
  }

  /** Only the message is kept: the error itself holds the failed command, password and all. */
  private failure(error: Error): ClusterError {
    const { shown, options } = this.address;
    const reason = reasonFor(error, options.password);
    return isRefusal(error)
      ? new ClusterError("refused", `Redis at ${shown} refused: ${reason}.`)
      : new ClusterError("unreachable", `Could not reach Redis at ${shown}: ${reason}.`);
  }
}

function reasonFor(error: Error, password: string | undefined): string {
  const plain = PLAIN_REASONS.find(([sign]) => sign.test(error.message));
  if (plain) return plain[1];
  // A server may go on to quote the command's arguments, or a place in a script.
  const reason = error.message.trim().replace(/(, with args beginning|\.? script: ).*|\.$/s, "");
  if (password && isRefusal(error)) return reason.replaceAll(password, "***");
  return reason || String((error as NodeJS.ErrnoException).code);
}

function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === "ReplyError";
}
