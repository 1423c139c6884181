import type { Failure, Port } from "./protocol.js";

export type Body = (...args: unknown[]) => unknown;
export type GeneratorBody = (...args: unknown[]) => Generator<unknown, unknown, unknown>;

/** Thrown in place of `process.exit`, so that the probe decides what ends. */
export class Exit extends Error {}

const TICK_MS = 2;
const ALIVE_EVERY_MS = 100;

/** Scrambles a value into a hash. */
export function mix(hash: number, value: number): number {
  const scrambled = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value + 0x6d2b79f5;
  return Math.imul(scrambled ^ (scrambled >>> 13), 0x297a2d39);
}

/** What every probe shares: a cheap clock, the program's random numbers, and the ways to end. */
export abstract class Probe<Result = unknown> {
  /** Calls to go before the clock is read again. Timed code counts this down itself. */
  fuel = 0;
  /** Behind `Math.random`. Each call reseeds it by its place in the tree, so a body can be rerun. */
  protected randomState: number;
  protected usesRandom = false;
  protected readonly port: Port;
  private readonly mostFuel: number;
  private tank = 0;
  private spent = 0;
  private started: number | undefined;
  private lastTickMs = 0;
  private nextAliveMs = 0;

  constructor(port: Port, seed: number, mostFuel: number = 64) {
    this.port = port;
    this.randomState = mix(seed, seed / 2 ** 32);
    this.mostFuel = mostFuel;
  }

  /** What was found, if the program were to end now. */
  abstract result(): Result;

  /** Whether a recursive function is running. */
  protected abstract get isInside(): boolean;

  /** Called every few milliseconds while calls are being made. */
  protected abstract tick(elapsedMs: number): void;

  /** How many calls have been made. */
  get calls(): number {
    return this.spent + this.tank - this.fuel;
  }

  /** The time since the first call. */
  protected get elapsedMs(): number {
    const now = performance.now();
    return now - (this.started ??= now);
  }

  refuel(): void {
    const { elapsedMs } = this;
    const isQuick = elapsedMs - this.lastTickMs < TICK_MS;
    this.spent = this.calls;
    this.fuel = this.tank = isQuick ? Math.min(this.mostFuel, 2 * this.tank + 1) : this.tank >> 1;
    this.lastTickMs = elapsedMs;
    if (elapsedMs >= this.nextAliveMs) {
      this.nextAliveMs = elapsedMs + ALIVE_EVERY_MS;
      this.port.send({ type: "alive", isInside: true });
    }
    this.tick(elapsedMs);
  }

  random(): number {
    this.usesRandom ||= this.isInside;
    this.randomState = mix(this.randomState, 1);
    return (mix(this.randomState, 0) >>> 0) / 2 ** 32;
  }

  /** Takes a line that the program printed, where that is wanted. */
  print?(values: unknown[]): void;

  /** The program has ended, or has done all that was wanted of it. */
  finish(): never {
    this.port.send({ type: "result", result: this.result() });
    return this.port.halt();
  }

  /** The program has ended by throwing. */
  crash(error: unknown): never {
    return error instanceof Exit ? this.finish() : this.fail(describeThrow("threw", error));
  }

  protected fail(failure: Failure): never {
    this.port.send({ type: "failed", failure });
    return this.port.halt();
  }

  protected isSolution(test: Body | undefined, args: unknown[]): boolean {
    try {
      return Boolean(test?.(...args));
    } catch (error) {
      // A stack that is nearly full overflows in whatever runs next.
      if (error instanceof RangeError) throw error;
      return this.fail(describeThrow("solution-threw", error));
    }
  }
}

export function describeThrow(
  cause: "threw" | "solution-threw" | "stand-in-threw",
  error: unknown,
): Failure {
  if (error instanceof Error)
    return { cause, text: `${error.name}: ${error.message}`, stack: error.stack ?? "" };
  const text = typeof error === "object" && error !== null ? "an object" : String(error);
  return { cause, text, stack: "" };
}
