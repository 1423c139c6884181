import type { Board, Square } from "@queenside/core";
import { type Difficulty, type Marks, deduce, flawOf } from "@queenside/core/puzzles";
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

/** A place in the history. */
interface Moment extends Progress {
  readonly isSolved: boolean;
}

export const NO_MARKS: Marks = { queens: [], crosses: [] };

/** One puzzle being played. */
export class Game extends Store<GameState> {
  readonly deal: Deal;
  readonly tutor: Tutor;
  /** Why it is no fair puzzle: it has no solution, or several. */
  readonly flaw: string | undefined;
  /** Whether the squares that a queen attacks count as crossed. */
  autoCrosses = true;
  private readonly undoable: Moment[] = [];
  private readonly redoable: Moment[] = [];
  private stroke: { crosses: boolean; hasChanged: boolean } | undefined;
  private bankedMs: number;
  private runningSince: number | undefined;
  private isInSight = false;

  /** A bad board, or a mark that is off it, throws a QueensideError. */
  constructor(deal: Deal, { marks, elapsedMs }: Progress = { marks: NO_MARKS, elapsedMs: 0 }) {
    super({ ...judge(deal, marks), canUndo: false, canRedo: false });
    this.deal = deal;
    this.flaw = flawOf(deal.board);
    this.bankedMs = elapsedMs;
    this.tutor = new Tutor({
      deduce: (signal) => deduce(deal.board, { marks: this.snapshot().marks, limit: 1, signal }),
      make: (move) => this.make(move),
    });
  }

  get elapsedMs(): number {
    const { bankedMs, runningSince } = this;
    return runningSince === undefined ? bankedMs : bankedMs + performance.now() - runningSince;
  }

  private get moment(): Moment {
    const { marks, isSolved } = this.snapshot();
    return { marks, isSolved, elapsedMs: this.elapsedMs };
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
    if (this.snapshot().isSolved) return;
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
    else this.setMarks({ ...marks, crosses });
    this.stroke = { ...stroke, hasChanged: true };
  }

  /** Replaces all the marks, as one edit, and sets the clock if a time is given. */
  setMarks(marks: Marks, elapsedMs?: number): void {
    if (!isSameMarks(marks, this.snapshot().marks)) {
      this.redoable.length = 0;
      this.undoable.push(this.moment);
    }
    this.show(marks, elapsedMs);
  }

  /** Empties the board. A solved puzzle also gets a new clock. */
  restart(): void {
    this.setMarks(NO_MARKS, this.snapshot().isSolved ? 0 : undefined);
  }

  undo(): void {
    this.travel(this.undoable, this.redoable);
  }

  redo(): void {
    this.travel(this.redoable, this.undoable);
  }

  private put(square: Square, content: "queen" | "cross" | "empty"): void {
    // A win stays, whatever a double click or a held key does next.
    if (this.snapshot().isSolved || this.contentOf(square) === "given") return;
    const { queens, crosses } = this.snapshot().marks;
    this.setMarks({
      queens: (content === "queen" ? union : without)(queens, [square]),
      crosses: (content === "cross" ? union : without)(crosses, [square]),
    });
  }

  private make({ place, exclude, takeBack }: Move): void {
    const { queens, crosses } = this.snapshot().marks;
    this.setMarks({
      queens: union(without(queens, takeBack), place),
      crosses: union(without(crosses, [...takeBack, ...place]), place.length > 0 ? [] : exclude),
    });
  }

  /** The clock goes on, except that a win keeps its time, and so does a start after it. */
  private travel(from: Moment[], to: Moment[]): void {
    const [now, next] = [this.moment, from.pop()];
    if (!next) return;
    to.push(now);
    this.show(next.marks, now.isSolved || next.isSolved ? next.elapsedMs : undefined);
  }

  private show(marks: Marks, elapsedMs?: number): void {
    if (!this.isFollowingHint(marks)) this.tutor.dismiss();
    const judged = judge(this.deal, marks);
    this.stroke = undefined;
    this.setClock(judged.isSolved, elapsedMs);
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

  private setClock(isSolved: boolean, elapsedMs: number = this.elapsedMs): void {
    this.bankedMs = elapsedMs;
    this.runningSince = this.isInSight && !isSolved ? performance.now() : undefined;
  }
}

function isSameMarks(first: Marks, second: Marks): boolean {
  const key = ({ queens, crosses }: Marks): string => [queens, crosses].join(";");
  return key(first) === key(second);
}

export function judge(
  { board }: Deal,
  marks: Marks,
): Pick<GameState, "marks" | "position" | "isSolved"> {
  const position = Position.of({ ...board, queens: [...(board.queens ?? []), ...marks.queens] });
  const { queens } = position.board;
  const isSolved =
    queens.length === board.n && !queens.some((queen) => position.isInConflict(...queen));
  return { marks, position, isSolved };
}
