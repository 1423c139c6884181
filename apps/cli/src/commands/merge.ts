import type { Command } from "commander";
import { printCount } from "../io/counting.js";
import { CommandError, ExitStatus, untilInterrupted } from "../io/exit.js";
import { note, printJson } from "../io/output.js";
import { examples } from "../options/help.js";
import { fundamentalOption } from "../options/counting.js";
import { jsonOption, threadsOption } from "../options/values.js";

interface MergeFlags {
  fundamental?: boolean;
  output?: string;
  threads?: number;
  json?: boolean;
}

export function addMergeCommand(program: Command): void {
  program
    .command("merge")
    .summary("add up a count's checkpoint files")
    .description("Add up a count's checkpoint files, or say what they lack. They may overlap.")
    .argument("<file...>", "the checkpoint files of one count")
    .addOption(fundamentalOption())
    .option("--output <file>", "also write their records to one new checkpoint")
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

async function runMerge(files: string[], flags: MergeFlags): Promise<void> {
  const { describeMissing, mergeCheckpoints, missingAsJson } =
    await import("../checkpoint/index.js");
  const merged = await untilInterrupted((signal) =>
    mergeCheckpoints(files, { ...flags, signal, onNote: note }),
  );
  const { board, units } = merged.plan;
  if ("count" in merged) return printCount(board.n, merged.count, flags.json);
  if (flags.json) await printJson({ n: board.n, units, missing: missingAsJson(merged.missing) });
  throw new CommandError(
    `There is no total yet: ${describeMissing(merged.missing, units)} Finish the work, and merge again.`,
    ExitStatus.unfinished,
  );
}
