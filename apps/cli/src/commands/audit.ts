import type { RulesName } from "@queenside/core";
import { type Command, InvalidArgumentError } from "commander";
import { ExitStatus, untilInterrupted } from "../io/exit.js";
import { expandFiles } from "../io/file-patterns.js";
import { asPlainText, print, printJson } from "../io/output.js";
import { type ProgressLine, withProgress } from "../io/progress.js";
import {
  examples,
  expectedRulesOption,
  jsonOption,
  seedOption,
  threadsOption,
} from "../options.js";

const DEFAULT_SAMPLE = 30;
const STATUS_OF = {
  passed: ExitStatus.answer,
  failed: ExitStatus.no,
  incomplete: ExitStatus.unfinished,
} as const;
const STAGES = { sample: "recomputing", identity: "counting what a half turn fixes" };

interface AuditFlags {
  sample: number;
  identity: boolean;
  rules?: RulesName;
  seed?: number;
  threads?: number;
  json?: boolean;
}

export function addAuditCommand(program: Command): void {
  program
    .command("audit")
    .summary("check a count's checkpoint files")
    .description("Check a count's checkpoint files, and recompute a sample by other code.")
    .argument("<file...>", "the checkpoints of one count: files, patterns or folders")
    .option("--sample <units>", "how many units to recompute, or all", sampleSize, DEFAULT_SAMPLE)
    .option("--no-identity", "leave out the mod-8 check, which is slow from about n = 27")
    .addOption(expectedRulesOption())
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["audit q24.txt", "check coverage, the mod-8 identity and a sample"],
        ["audit shard-*.txt --sample 300", "a larger sample, over several files"],
        ["audit q18.txt --sample all", "recompute everything"],
      ]),
    )
    .action(runAudit);
}

function sampleSize(text: string): number {
  if (text === "all") return Infinity;
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, or all.");
}

async function runAudit(names: string[], { json, ...options }: AuditFlags): Promise<void> {
  const files = await expandFiles(names);
  const { auditCheckpoints } = await import("@queenside/core/checkpoint");
  const { auditAsJson, auditAsText } = await import("../counting/audit-report.js");
  const result = await untilInterrupted((signal) =>
    withProgress((line) => {
      const onNote = (message: string): void => line.note(message);
      return auditCheckpoints(files, { ...options, signal, onNote, onStage: showStage(line) });
    }),
  );
  if (json) await printJson(auditAsJson(result));
  else await print(asPlainText(auditAsText(result, files.length)));
  process.exitCode = STATUS_OF[result.verdict];
}

function showStage(line: ProgressLine): (stage: keyof typeof STAGES, fraction?: number) => void {
  let started: number | undefined;
  return (stage, fraction) => {
    const elapsedMs = performance.now() - (started ??= performance.now());
    const remainingMs = fraction ? (elapsedMs * Math.max(0, 1 - fraction)) / fraction : undefined;
    line.update({ fraction, remainingMs, text: STAGES[stage] });
  };
}
