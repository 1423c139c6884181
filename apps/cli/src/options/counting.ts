import type { Shard } from "@queenside/core/checkpoint";
import { RULES_NAMES } from "@queenside/core/rules";
import { InvalidArgumentError, Option } from "commander";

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
