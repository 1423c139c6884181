import { type RulesName, formatBoard } from "@queenside/core";
import { unflattenBoard } from "@queenside/core/board";
import { judge, languageOf } from "@queenside/profile";
import { DEFAULT_SIZES, type Verdict } from "@queenside/profile/judge";
import {
  type Expectation,
  describeMarks,
  describeSizes,
  describeVerdict,
  verdictsAsCsv,
} from "@queenside/studio/marking";
import { raiseStatus } from "../io/batch.js";
import { ExitStatus, untilInterrupted } from "../io/exit.js";
import { expandFiles } from "../io/file-patterns.js";
import { asOneLine, asPlainText, print, printJson, write } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { markAsJson } from "./mark-report.js";

export interface JudgeFlags {
  size?: number[];
  expect: Expectation;
  rules?: RulesName;
  call?: string;
  time?: number;
  threads?: number;
  unconfined?: boolean;
  csv?: boolean;
  json?: boolean;
}

const LARGEST_DRAWN = 12;
const INDENT = "\n        ";

export async function runJudge(names: readonly string[], flags: JudgeFlags): Promise<void> {
  const { expect, rules, size: sizes = DEFAULT_SIZES, time, csv, json } = flags;
  const files = await expandFiles(names, (path) => languageOf(path) !== undefined);
  const question = describeSizes(expect, sizes, rules);
  const width = Math.max(...files.map((file) => file.length));
  const rows: Verdict[] = [];
  let passed = 0;
  if (!json && !csv) await print(`${question}.\n`);
  await untilInterrupted((signal) =>
    withProgress(async (line) => {
      const onProgress = (done: number): void =>
        line.update({ fraction: done / files.length, text: `${done} of ${files.length} judged` });
      for await (const verdict of judge(files, {
        ...flags,
        sizes,
        timeMs: time && 1000 * time,
        signal,
        onProgress,
        allowUnconfined: flags.unconfined,
      })) {
        if (verdict.passed) passed++;
        else raiseStatus(verdict.passed === null ? ExitStatus.badInput : ExitStatus.no);
        line.clear();
        if (csv) rows.push(verdict);
        else if (json)
          await printJson({ ...verdict, mark: verdict.mark && markAsJson(verdict.mark) });
        else await print(verdictAsText(verdict, width));
      }
    }),
  );
  if (csv) await write(verdictsAsCsv(rows, question));
  else if (!json) await print(`\n${describeMarks(passed, files.length, "program")}`);
}

function verdictAsText(verdict: Verdict, width: number): string {
  const word = verdict.passed === null ? "----" : verdict.passed ? "pass" : "FAIL";
  const lines = describeVerdict(verdict);
  if (verdict.problem === "unconfined") lines.push("If you trust it, add --unconfined.");
  const board = verdict.mark?.wrongBoards[0]?.board;
  if (board && board.n <= LARGEST_DRAWN) lines.push(formatBoard(unflattenBoard(board), "grid"));
  return `${word}  ${asOneLine(verdict.file).padEnd(width)}  ${asPlainText(lines.join("\n")).replaceAll("\n", INDENT)}`;
}
