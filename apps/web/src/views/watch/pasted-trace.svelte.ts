// The traces pasted in this tab. The address names the one that is shown and, after a dot, the size
// that was settled for it, so that Back and a reload bring up the same verdict.
import type { Board } from "@queenside/core";
import { Position } from "@queenside/studio/play";
import { messageOf } from "@queenside/studio/store";
import { type OpenTrace, boardsForTrace, openTrace } from "@queenside/studio/trace";
import { Kept } from "../../address/kept.svelte.js";
import { page } from "../../address/page.svelte.js";
import { bytesOf } from "../../files/arrival.js";

/** One of a verdict, the boards to ask about, or why there is neither. */
export interface Judged {
  trace?: OpenTrace;
  boards?: Board[];
  problem?: string;
}

/** Earlier traces stay for Back, up to this many characters with the latest. */
const MOST_KEPT = 2_000_000;

const kept = new Kept<{ id: string; text: string }[]>("traces", []);

const idOfShown = (): string | undefined => page.settings.trace?.split(".")[0];

export function shownTrace(): string | undefined {
  return kept.value.find(({ id }) => id === idOfShown())?.text;
}

export function isSettled(): boolean {
  return page.settings.trace === `${idOfShown()}.${page.position.n}`;
}

export function judge(text: string | undefined, settled: boolean, board: Board): Judged {
  if (!text)
    return { problem: "This address was of a trace, which no link holds. Paste it again." };
  try {
    return settled ? { trace: openTrace(text, board) } : { boards: boardsForTrace(text, board) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** Opens a trace. If it is refused, the page says why and stays as it was. */
export async function pasteTrace(source: string | File): Promise<void> {
  try {
    const text = typeof source === "string" ? source : await textOf(source);
    const boards = boardsForTrace(text, page.position.board);
    if (boards.length === 1) openTrace(text, boards[0]);
    const id = Date.now().toString(36);
    let room = MOST_KEPT - text.length;
    kept.value = [{ id, text }, ...kept.value.filter((old) => (room -= old.text.length) > 0)];
    if (boards.length === 1) settle(boards[0], id);
    else page.choose({ trace: id, step: undefined });
    scrollTo(0, 0);
  } catch (error) {
    page.report(error);
  }
}

/** The decoder's tables are too large for the page's first view. */
async function textOf(file: File): Promise<string> {
  const { decodeText } = await import("@queenside/core/formats");
  return decodeText(await bytesOf(file));
}

/** Judges a trace on a board, in one entry of the history. */
export function settle(board: Board, id: string | undefined = idOfShown()): void {
  const changes = { trace: `${id}.${board.n}`, step: undefined };
  if (Position.of(board).equals(page.position)) page.choose(changes);
  else page.openBoard(board, "watch", changes);
}

/** A change of board under a trace is an answer too. */
export function settleOnOpenBoard(): void {
  if (idOfShown()) page.mark({ trace: `${idOfShown()}.${page.position.n}` });
}

export function closeTrace(): void {
  page.choose({ trace: undefined, step: undefined });
}
