import type { RulesName } from "@queenside/core";
import type { Command } from "commander";
import { printCount, sizeAndRules } from "../counting/results.js";
import { CommandError, ExitStatus, untilInterrupted } from "../io/exit.js";
import { expandFiles } from "../io/file-patterns.js";
import { note, printJson } from "../io/output.js";
import {
  examples,
  expectedRulesOption,
  fundamentalOption,
  jsonOption,
  threadsOption,
} from "../options.js";

interface MergeFlags {
  fundamental?: boolean;
  rules?: RulesName;
  output?: string;
  threads?: number;
  json?: boolean;
}

export function addMergeCommand(program: Command): void {
  program
    .command("merge")
    .summary("add up a count's checkpoint files")
    .description("Add up a count's checkpoint files, or say what they lack. They may overlap.")
    .argument("<file...>", "the checkpoints of one count: files, patterns or folders")
    .addOption(fundamentalOption())
    .option("--output <file>", "also write their records to one new checkpoint")
    .addOption(expectedRulesOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["merge shard-*.txt", "the count, or the shards that are not finished"],
        ["merge shard-*.txt --output q25.txt", "one file, to keep or to resume"],
      ]),
    )
    .action(runMerge);
}

async function runMerge(names: string[], { json, ...options }: MergeFlags): Promise<void> {
  const files = await expandFiles(names);
  const { mergeCheckpoints } = await import("@queenside/core/checkpoint");
  const { describeMissing, missingAsJson } = await import("../counting/missing.js");
  const merged = await untilInterrupted((signal) =>
    mergeCheckpoints(files, { ...options, signal, onNote: note }),
  );
  const { board, units } = merged.plan;
  if ("count" in merged) return printCount(board, merged.count, json);
  if (json)
    await printJson({ ...sizeAndRules(board), units, missing: missingAsJson(merged.missing) });
  throw new CommandError(
    `There is no total yet: ${describeMissing(merged.missing, units)} Finish the work, and merge again.`,
    ExitStatus.unfinished,
  );
}
