import { type Board, formatBoard } from "@queenside/core";
import { type Ending, type Walkthrough, deduce, flawOf } from "@queenside/core/puzzles";
import { type Reply, answerEach } from "../io/batch.js";
import type { BoardFlags } from "../io/board-input.js";
import { ExitStatus } from "../io/exit.js";
import { drawHint } from "./hint-picture.js";

export interface HintFlags extends BoardFlags {
  all?: boolean;
  json?: boolean;
}

const STATUSES: Readonly<Record<Ending["status"], number>> = {
  solved: ExitStatus.answer,
  limit: ExitStatus.answer,
  mistake: ExitStatus.no,
  impossible: ExitStatus.no,
  stuck: ExitStatus.unfinished,
};

export function runHint(boards: readonly string[], flags: HintFlags): Promise<void> {
  return answerEach(boards, flags, async (board, reply) => {
    const { n, regions } = board;
    const walkthrough = await deduce(board, { limit: flags.all ? undefined : 1 });
    const flaw = regions && walkthrough.deductions.length > 0 && flawOf({ n, regions });
    if (flaw) reply.note(flaw);
    if (flags.json) await printAsJson(walkthrough, reply);
    else await reply.print((flags.all ? describeAll : describeFirst)(board, walkthrough));
    return STATUSES[walkthrough.ending.status];
  });
}

/** An ending has a line only if it is news: it is bad, or there was nothing else to say. */
async function printAsJson({ deductions, ending }: Walkthrough, reply: Reply): Promise<void> {
  for (const { technique, message, place, exclude, evidence } of deductions) {
    await reply.printJson({ technique, message, place, exclude, evidence });
  }
  const { status, message } = ending;
  if (deductions.length > 0 && STATUSES[status] === ExitStatus.answer) return;
  const takeBack = ending.status === "mistake" ? ending.takeBack : undefined;
  await reply.printJson({ status, message, place: [], exclude: [], takeBack });
}

function describeFirst(board: Board, { deductions: [first], ending }: Walkthrough): string {
  return first ? `${first.message}\n\n${drawHint(board, first)}` : ending.message;
}

function describeAll(board: Board, { deductions, ending }: Walkthrough): string {
  if (deductions.length === 0) return ending.message;
  const width = String(deductions.length).length;
  const steps = deductions.map(
    ({ message }, at) => `${String(at + 1).padStart(width)}. ${message}`,
  );
  const queens = [...(board.queens ?? []), ...deductions.flatMap(({ place }) => place)];
  const reached = formatBoard({ ...board, queens, blocked: board.regions ? [] : board.blocked });
  return `${steps.join("\n")}\n\n${reached}\n\n${ending.message}`;
}
