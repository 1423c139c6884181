import { type Command, Option } from "commander";
import { jsonOption, seedOption, wholeNumber } from "./values.js";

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
