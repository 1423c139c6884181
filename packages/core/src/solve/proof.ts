import { QueensideError } from "../base/errors.js";
import type { BoardInput } from "../board/board.js";
import { type FlatBoard, flattenBoard } from "../board/flat-board.js";
import { checkWitness } from "./check-reason.js";
import { type CompletionSearch, searchOnce } from "./completion-search.js";
import { openSearch } from "./kernel-search.js";
import { Remainder, openBoard } from "./open-board.js";
import { finish } from "./pausable.js";
import type { Reason } from "./reasons.js";

/** Where there is a witness, a search gets this many memory reads, about half a second, to end in. */
const MOST_COST_BESIDE_WITNESS = 1 << 24;
const CHUNK_LENGTH = 1 << 16;
const EMPTY_CLAUSE = "0\n";

/**
 * The text of a DRAT proof that a classic board has no solution, for the formula that the format
 * `cnf` gives. Every lemma follows by unit propagation. `reason` is the one that `solve` gave. It
 * returns `undefined` if that has a witness and the search would be long.
 */
export function dratProof(board: BoardInput, reason: Reason): Iterable<string> | undefined {
  const flat = flattenBoard(board);
  if (flat.rules !== "classic") {
    throw new QueensideError("unsupported", "Proofs are only written under the classic rules.");
  }
  const remainder = openBoard(flat);
  if (!(remainder instanceof Remainder)) return [EMPTY_CLAUSE];
  if (checkWitness(flat, reason).status === "valid") {
    const search = openSearch(remainder);
    if (!finish(searchOnce(search, MOST_COST_BESIDE_WITNESS / search.stepCost))) return undefined;
  }
  return searchAndWrite(flat, remainder);
}

function* searchAndWrite({ n }: FlatBoard, remainder: Remainder): Generator<string, void> {
  const search = openSearch(remainder);
  const lemmas = new Lemmas();
  try {
    for (let state; (state = search.advance(1, true)) !== "exhausted";) {
      if (state === "found") throw new QueensideError("unsupported", "This board has a solution.");
      const level = newestLevel(search);
      const queen = level < 0 ? undefined : search.queenAt(level);
      if (queen) lemmas.enter(level, queen[0] * n + queen[1] + 1);
      if (lemmas.text.length >= CHUNK_LENGTH) yield lemmas.takeText();
    }
    lemmas.leaveUpTo(0);
    yield lemmas.takeText() + EMPTY_CLAUSE;
  } finally {
    search.close();
  }
}

/** The level of the queen that was put down last. A branch may have been opened below her. */
function newestLevel(search: CompletionSearch): number {
  const deepest = search.depth - 1;
  return deepest >= 0 && !search.queenAt(deepest) ? deepest - 1 : deepest;
}

/**
 * On leaving a node, writes that its queens cannot all stand. At a dead end unit propagation shows
 * that. Elsewhere its children's lemmas rule out every square of one line, and are then deleted.
 */
class Lemmas {
  text = "";
  private readonly path: { literals: string; deletions: string }[] = [];

  enter(level: number, variable: number): void {
    this.leaveUpTo(level);
    const literals = `${this.path.at(-1)?.literals ?? ""}-${variable} `;
    this.path.push({ literals, deletions: "" });
  }

  leaveUpTo(level: number): void {
    const { path } = this;
    while (path.length > level) {
      const [{ literals, deletions }] = path.splice(-1);
      this.text += `${literals}0\n${deletions}`;
      if (path.length > 0) path[path.length - 1].deletions += `d ${literals}0\n`;
    }
  }

  takeText(): string {
    const { text } = this;
    this.text = "";
    return text;
  }
}
