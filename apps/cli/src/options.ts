// What commands' declarations share: parsers for values, options, and the examples in the help.
import type { OutputFormat } from "@queenside/core";
import type { Shard } from "@queenside/core/checkpoint";
import { RULES_NAMES } from "@queenside/core/rules";
import { STRATEGY_NAMES } from "@queenside/core/search";
import { type Command, InvalidArgumentError, Option } from "commander";
import { CommandError } from "./io/exit.js";

/** A parser for plain digits only, so that 1e3, 0x10 and 8x are refused and not misread. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (!/^\d+$/.test(text) || value < least) {
      throw new InvalidArgumentError(`It must be a whole number from ${least} up.`);
    }
    if (Number.isSafeInteger(value)) return value;
    throw new InvalidArgumentError(`It must be at most ${Number.MAX_SAFE_INTEGER}.`);
  };
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number.isFinite(value) && value > 0) return value;
  throw new InvalidArgumentError("It must be a number above 0, such as 2 or 0.5.");
}

export interface Range {
  from: number;
  to: number;
}

/** The ends of a text such as `4..12`, if it is one. */
export function rangeIn(text: string): Range | undefined {
  const [, from, to] = /^(\d{1,15})\.\.(\d{1,15})$/.exec(text)?.map(Number) ?? [];
  if (from > to) throw new CommandError(`The range ${text} runs backwards. Give ${to}..${from}.`);
  return from === undefined ? undefined : { from, to };
}

export function sizeOrRange(text: string): Range {
  const range = rangeIn(text) ?? rangeIn(`${text}..${text}`);
  if (range) return range;
  throw new InvalidArgumentError("It must be two sizes, such as 8..12, or one.");
}

const MOST_SIZES = 1000;

/** `8` or `4..12`, as the list of those sizes. */
export function sizeRange(text: string): number[] {
  const { from, to } = sizeOrRange(text);
  if (to - from >= MOST_SIZES) throw new InvalidArgumentError(`It may hold ${MOST_SIZES} sizes.`);
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export function jsonOption(): Option {
  return new Option("--json", "print JSON, one value to a line");
}

export function threadsOption(): Option {
  return new Option("--threads <count>", "how many threads to use (default: every core)").argParser(
    wholeNumber(1),
  );
}

export function seedOption(): Option {
  return new Option("--seed <seed>", "fix the random choices (default: a new seed)").argParser(
    wholeNumber(0),
  );
}

export function timeOption(description: string): Option {
  return new Option("--time <seconds>", description).argParser(positiveNumber);
}

export function strategyOption(): Option {
  return new Option("--strategy <name>", "how to search, as in Watch (default: scan)").choices(
    STRATEGY_NAMES,
  );
}

/** The widest spaced grid that fits in 80 characters. */
export const LARGEST_GRID = 40;

export function solutionFormatOption(formats: readonly OutputFormat[]): Option {
  return new Option(
    "--format <format>",
    `how to write a solution (default: a grid up to n = ${LARGEST_GRID}, then a list of columns)`,
  )
    .choices(formats)
    .conflicts("json");
}

export function fundamentalOption(): Option {
  return new Option("--fundamental", "count rotations and reflections once");
}

/** For commands that read checkpoints, which name their own rules. */
export function expectedRulesOption(): Option {
  return new Option("--rules <rules>", "refuse files of a count under other rules").choices(
    RULES_NAMES,
  );
}

export function checkpointOption(description: string): Option {
  return new Option("--checkpoint <file>", description).argParser((path: string) => {
    // An unset variable in a script must not start a count that saves nothing.
    if (path === "") throw new InvalidArgumentError("It must name a file.");
    return path;
  });
}

export function shardOption(): Option {
  return new Option("--shard <i/k>", "do only part i of k, counted from 1").argParser(parseShard);
}

function parseShard(text: string): Shard {
  const [, index, of] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError("It must be I/K with I from 1 to K, such as 3/7.");
}

/** The flags that every kind of `generate` takes. */
export interface GenerateFlags {
  count: number;
  seed?: number;
  json?: boolean;
}

/** Adds `generate KIND N`, with the flags that all kinds share. */
export function addKind(generate: Command, kind: string): Command {
  return generate
    .command(kind)
    .argument("<n>", "the board's size", wholeNumber(0))
    .addOption(new Option("--count <k>", "how many to make").argParser(wholeNumber(1)).default(1))
    .addOption(seedOption())
    .addOption(jsonOption());
}

/** The examples under a command's help, each as its arguments and what they do. */
export function examples(rows: readonly (readonly [args: string, purpose: string])[]): string {
  const width = Math.max(...rows.map(([args]) => args.length));
  const lines = rows.map(([args, purpose]) => `  queenside ${args.padEnd(width)}  ${purpose}`);
  return `\nExamples:\n${lines.join("\n")}`;
}
