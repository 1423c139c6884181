import type { LanguageName } from "../languages/language.js";
import type { CpuTime, EstimatedCalls } from "../types.js";

/** A positive figure and its interval. With a warning, the interval is not to be trusted. */
export interface Figure {
  value: number;
  low: number;
  high: number;
  warning?: EstimatedCalls["warning"];
}

/**
 * How far a real run's CPU time may lie from a measured one, as logarithms: cores are shared,
 * clock speeds change, and a compiler's choices differ.
 */
export const TIME_NOISE = { below: Math.log(2), above: Math.log(1.85) };
/** A real run of Java also fills a new heap and compiles its libraries, which a guest does only once. */
const JAVA_NOISE = { below: Math.log(1.65), above: Math.log(2.3) };
/** What a first run may spend on loading and compiling, which later ones do not. */
const WARM_UP_MS = { java: 40, javascript: 5, typescript: 5, python: 1, c: 1, cpp: 1 };

export function exactly(value: number): Figure {
  return { value, low: value, high: value };
}

/** `spread` is the logarithm of the factor by which the value may be off. */
export function around(value: number, spread: number): Figure {
  return { value, low: value / Math.exp(spread), high: value * Math.exp(spread) };
}

export function scaled(figure: Figure, factor: number): Figure {
  return {
    ...figure,
    value: figure.value * factor,
    low: figure.low * factor,
    high: figure.high * factor,
  };
}

/** A figure, once a real run has shown that it is no less than this. */
export function atLeast(figure: Figure, least: number): Figure {
  const [value, low, high] = [figure.value, figure.low, figure.high].map((each) =>
    Math.max(each, least),
  );
  return { ...figure, value, low, high };
}

export function asCalls({ value, low, high, warning }: Figure): EstimatedCalls {
  const digits = low === high ? Math.min(16, Math.max(5, String(value).length)) : 5;
  const text = (count: number): string => (count === 0 ? "0" : count.toExponential(digits - 1));
  return {
    ...{ estimate: text(value), low: text(low), high: text(high) },
    ln: value > 0 ? Math.log(value) : null,
    relativeError: high === Infinity ? null : (high - low) / (4 * value || 1),
    reliable: warning === undefined,
    ...(warning && { warning }),
  };
}

export function asTime({ value, low, high }: Figure, language: LanguageName): CpuTime {
  const [noise, warmUpMs] = [language === "java" ? JAVA_NOISE : TIME_NOISE, WARM_UP_MS[language]];
  const rounded = (ms: number): number => Number(ms.toPrecision(3));
  const [below, above] = value > 0 ? [Math.log(value / low), Math.log(high / value)] : [0, 0];
  return {
    ms: rounded(value),
    lowMs: rounded(
      Math.max(0, Math.min(value / Math.exp(Math.hypot(below, noise.below)), value - warmUpMs)),
    ),
    highMs: rounded(Math.max(value * Math.exp(Math.hypot(above, noise.above)), value + warmUpMs)),
  };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
