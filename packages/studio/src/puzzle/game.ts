import type { Board, Square } from "@queenside/core";
import type { Difficulty, Marks } from "@queenside/core/puzzles";
import { Position } from "../play/position.js";
import { Store } from "../store/index.js";
import { includesSquare, union, without } from "./squares.js";
import { type Move, Tutor } from "./tutor.js";

/** A puzzle. Its board's queens are given, and cannot be lifted. */
export interface Deal {
  readonly board: Board;
  readonly difficulty?: Difficulty | undefined;
  /** The date of which it is the puzzle. */
  readonly day?: string | undefined;
}

export interface Progress {
  readonly marks: Marks;
  readonly elapsedMs: number;
}

export interface GameState {
  readonly marks: Marks;
  /** The board with all its queens, given or not. It knows what they attack. */
  readonly position: Position;
  readonly isSolved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export type Content = "given" | "queen" | "cross" | "auto-cross" | "empty";

const NO_MARKS: Marks = { queens: [], crosses: [] };

/** One puzzle being played. */
export class Game extends Store<GameState> {
  readonly deal: Deal;
  readonly tutor: Tutor;
  /** Whether the squares that a queen attacks count as crossed. */
  autoCrosses = true;
  private readonly undoable: Marks[] = [];
  private readonly redoable: Marks[] = [];
  private stroke: { crosses: boolean; hasChanged: boolean } | undefined;
  private bankedMs: number;
  private runningSince: number | undefined;
  private isInSight = false;

  /** A bad board, or a mark that is off it, throws a QueensideError. */
  constructor(deal: Deal, { marks, elapsedMs }: Progress = { marks: NO_MARKS, elapsedMs: 0 }) {
    super({ ...judge(deal, marks), canUndo: false, canRedo: false });
    this.deal = deal;
    this.bankedMs = elapsedMs;
    this.tutor = new Tutor({
      look: () => ({ board: deal.board, marks: this.snapshot().marks }),
      make: (move) => this.make(move),
    });
  }

  get elapsedMs(): number {
    const { bankedMs, runningSince } = this;
    return runningSince === undefined ? bankedMs : bankedMs + performance.now() - runningSince;
  }

  /** The clock runs while the puzzle is in sight and unsolved. */
  setInSight(isInSight: boolean): void {
    this.isInSight = isInSight;
    this.setClock(this.snapshot().isSolved);
  }

  contentOf(square: Square): Content {
    const { marks, position } = this.snapshot();
    if (includesSquare(this.deal.board.queens ?? [], square)) return "given";
    if (position.hasQueen(...square)) return "queen";
    if (includesSquare(marks.crosses, square)) return "cross";
    return this.autoCrosses && position.isAttacked(...square) ? "auto-cross" : "empty";
  }

  /** An empty square gets a cross, a cross becomes a queen, and a queen is lifted. */
  tap(square: Square): void {
    const content = this.contentOf(square);
    this.put(square, content === "empty" ? "cross" : content === "queen" ? "empty" : "queen");
  }

  toggle(square: Square, mark: "queen" | "cross"): void {
    this.put(square, this.contentOf(square) === mark ? "empty" : mark);
  }

  /** A drag crosses out the squares that it passes, or clears them if it starts on a cross. */
  startStroke(square: Square): void {
    this.stroke = { crosses: this.contentOf(square) !== "cross", hasChanged: false };
    this.extendStroke(square);
  }

  /** The whole stroke is undone as one. */
  extendStroke(square: Square): void {
    const { stroke } = this;
    if (!stroke || this.contentOf(square) !== (stroke.crosses ? "empty" : "cross")) return;
    const { marks } = this.snapshot();
    const crosses = (stroke.crosses ? union : without)(marks.crosses, [square]);
    if (stroke.hasChanged) this.show({ ...marks, crosses });
    else this.commit({ ...marks, crosses });
    this.stroke = { ...stroke, hasChanged: true };
  }

  /** Replaces all the marks, as one edit. */
  setMarks(marks: Marks): void {
    this.commit(marks);
  }

  /** Empties the board. A solved puzzle also gets a new clock. */
  restart(): void {
    const { isSolved, marks } = this.snapshot();
    if (isSolved) this.bankedMs = 0;
    if (marks.queens.length + marks.crosses.length > 0) this.commit(NO_MARKS);
  }

  undo(): void {
    this.travel(this.undoable, this.redoable);
  }

  redo(): void {
    this.travel(this.redoable, this.undoable);
  }

  private put(square: Square, content: "queen" | "cross" | "empty"): void {
    if (this.contentOf(square) === "given") return;
    const { queens, crosses } = this.snapshot().marks;
    this.commit({
      queens: (content === "queen" ? union : without)(queens, [square]),
      crosses: (content === "cross" ? union : without)(crosses, [square]),
    });
  }

  private make({ place, exclude, takeBack }: Move): void {
    const { queens, crosses } = this.snapshot().marks;
    this.commit({
      queens: union(without(queens, takeBack), place),
      crosses: union(without(crosses, [...takeBack, ...place]), place.length > 0 ? [] : exclude),
    });
  }

  private commit(marks: Marks): void {
    this.redoable.length = 0;
    this.undoable.push(this.snapshot().marks);
    this.show(marks);
  }

  private travel(from: Marks[], to: Marks[]): void {
    const marks = from.pop();
    if (!marks) return;
    to.push(this.snapshot().marks);
    this.show(marks);
  }

  private show(marks: Marks): void {
    if (!this.isFollowingHint(marks)) this.tutor.dismiss();
    const judged = judge(this.deal, marks);
    this.stroke = undefined;
    this.setClock(judged.isSolved);
    this.update({
      ...judged,
      canUndo: this.undoable.length > 0,
      canRedo: this.redoable.length > 0,
    });
  }

  /** A hint stays while the player is making its move, one cross at a time. */
  private isFollowingHint({ queens, crosses }: Marks): boolean {
    const move = this.tutor.pendingMove;
    const before = this.snapshot().marks;
    return (
      move !== undefined &&
      String(queens) === String(before.queens) &&
      without(before.crosses, crosses).length === 0 &&
      without(without(crosses, before.crosses), [...move.place, ...move.exclude]).length === 0 &&
      (move.place.length > 0 || without(move.exclude, crosses).length > 0)
    );
  }

  private setClock(isSolved: boolean): void {
    this.bankedMs = this.elapsedMs;
    this.runningSince = this.isInSight && !isSolved ? performance.now() : undefined;
  }
}

function judge({ board }: Deal, marks: Marks): Pick<GameState, "marks" | "position" | "isSolved"> {
  const position = Position.of({ ...board, queens: [...(board.queens ?? []), ...marks.queens] });
  const { queens } = position.board;
  const isSolved =
    queens.length === board.n && !queens.some((queen) => position.isInConflict(...queen));
  return { marks, position, isSolved };
}
