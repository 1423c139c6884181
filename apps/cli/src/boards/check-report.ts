import {
  type CheckResult,
  type ReadOptions,
  type ParsedBoard,
  ParseError,
  type Board,
  check,
} from "@queenside/core";
import { publishedCount } from "@queenside/core/counting";
import { type FlatBoard, flattenBoard } from "@queenside/core/board";
import {
  ReadingSummary,
  describeCheck,
  describeConflict,
  describeNaming,
  plural,
  withCommas,
} from "@queenside/studio/wording";
import { type Origin, Reply, orSayWhyNot, raiseStatus } from "../io/batch.js";
import { writeInBatches } from "../io/batched-output.js";
import { eachBoardIn, withCompany } from "../io/board-file.js";
import { nameCount } from "../counting/results.js";
import { CommandError, ExitStatus } from "../io/exit.js";
import { SeenBoards } from "./seen-boards.js";

export interface CheckFlags extends ReadOptions {
  limit?: number;
  json?: boolean;
}

/** Every pair of eight queens fits. */
const LISTED_IN_WORDS = 30;

export async function runCheck(files: readonly string[], flags: CheckFlags): Promise<void> {
  if (files.length === 1) return checkFile(files[0], flags, new Reply());
  for (const file of files) {
    const reply = new Reply(file, { file });
    await orSayWhyNot(reply, flags.json, () => checkFile(file, flags, reply));
  }
}

async function checkFile(file: string, flags: CheckFlags, reply: Reply): Promise<void> {
  const reading = new ReadingSummary();
  if (!flags.json) await reply.printHeading();
  const boards = boardsToCheck(await eachBoardIn(file, flags), file, reply);
  await writeInBatches(report(boards, flags, reading, reply.origin));
  if (reading.boards > 0) reply.note(reading.describe());
}

/** A solver's word that one board has no solution is no fault in its output. */
function* boardsToCheck(
  entries: Iterable<ParsedBoard | ParseError>,
  file: string,
  reply: Reply,
): Generator<ParsedBoard> {
  for (const entry of entries) {
    if (!(entry instanceof ParseError)) yield entry;
    else if (entry.found === "no-solution") {
      reply.note(
        `Line ${entry.line ?? 1} says that there is no solution, and has no board to check.`,
      );
    } else throw file === "-" ? entry : new CommandError(`${file}: ${entry.message}`);
  }
}

/** In words, a file of many boards gets a line only for those that are not new solutions. */
function* report(
  boards: Iterable<ParsedBoard>,
  { json, limit }: CheckFlags,
  reading: ReadingSummary,
  { file }: Origin,
): Generator<string> {
  const options = { limit: limit ?? (json ? undefined : LISTED_IN_WORDS) };
  const seen = new SeenBoards();
  const totals = new CheckTotals();
  for (const [parsed, isOneOfMany] of withCompany(boards)) {
    reading.add(parsed);
    const result = check(parsed.board, options);
    // Set at once, so that it holds even if a reader such as `head` goes away.
    if (result.status === "conflict") raiseStatus(ExitStatus.no);
    const number = totals.boards + 1;
    // A lone board may be huge, and is compared with nothing.
    const flat = isOneOfMany ? flattenBoard(parsed.board) : undefined;
    const duplicateOf = flat && seen.add(flat, number);
    totals.add(flat, result, duplicateOf !== undefined);
    const name = (): string => `Board ${withCommas(number)} (line ${parsed.line}): `;
    if (json)
      yield `${JSON.stringify({ ...result, duplicateOf, ...(file && { file, line: parsed.line }) })}\n`;
    else if (duplicateOf) yield `${name()}The same as board ${withCommas(duplicateOf)}.\n`;
    else if (!isOneOfMany) yield describeVerdict(parsed, result);
    else if (result.status !== "solution") yield name() + describeVerdict(parsed, result);
  }
  if (!json) yield totals.describe();
}

function describeVerdict({ board }: ParsedBoard, result: CheckResult): string {
  const { n, status, conflicts, conflictCount } = result;
  const queens = status === "partial" ? flattenBoard(board).queens.rows.length : n;
  const lines = conflicts.map((conflict) => describeConflict(n, conflict));
  const unlisted = conflictCount - conflicts.length;
  if (unlisted > 0 && lines.length > 0) lines.push(`and ${withCommas(unlisted)} more`);
  return `${[describeCheck(result, queens), ...lines].join("\n  ")}\n`;
}

class CheckTotals {
  boards = 0;
  private readonly byStatus = { solution: 0, partial: 0, conflict: 0 };
  private duplicates = 0;
  private areAllPlain = true;
  private first: Pick<Board, "n" | "rules"> | undefined;
  private naming: string | undefined;

  add(
    board: FlatBoard | undefined,
    { n, status, conflicts }: CheckResult,
    isDuplicate: boolean,
  ): void {
    this.boards++;
    if (isDuplicate) this.duplicates++;
    else this.byStatus[status]++;
    const first = (this.first ??= { n, rules: board?.rules });
    this.areAllPlain &&=
      first.n === n && first.rules === board?.rules && board?.blocked.rows.length === 0;
    if (conflicts.length > 0) this.naming ??= describeNaming(n);
  }

  describe(): string {
    const { solution, partial, conflict } = this.byStatus;
    const lines = this.naming ? [`(${this.naming})`] : [];
    if (this.boards > 1) {
      const parts = [
        plural(solution, "different solution"),
        partial > 0 ? `${withCommas(partial)} partial` : "",
        `${conflict > 0 ? withCommas(conflict) : "none"} with conflicts`,
        this.duplicates > 0 ? plural(this.duplicates, "duplicate") : "no duplicates",
      ];
      lines.push(`${plural(this.boards, "board")}: ${parts.filter(Boolean).join(", ")}.`);
      const first = this.first!;
      const published = this.areAllPlain && solution > 0 && publishedCount(first.n, first.rules);
      if (published && published.source === "published") {
        lines.push(
          `The published total for ${nameCount(first)} is ${withCommas(published.value)}.`,
        );
      }
    }
    return lines.map((line) => `${line}\n`).join("");
  }
}
