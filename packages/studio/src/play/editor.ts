import type { BoardInput, RulesName, Square } from "@queenside/core";
import { Store } from "../store/index.js";
import { type Content, Position } from "./position.js";

export interface EditorState {
  readonly position: Position;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

type Change = readonly [square: Square, content: Content];

/** Small edits are kept as their squares, so a long history of a large board stays small. */
type Edit = Position | readonly Change[];

const NOTHING: Content = { queen: false, blocked: false };
const QUEEN: Content = { queen: true, blocked: false };
const BLOCKED: Content = { queen: false, blocked: true };

/** The board that every view shares. Each change can be undone, a new size or file included. */
export class BoardEditor extends Store<EditorState> {
  private readonly undoable: Edit[] = [];
  private readonly redoable: Edit[] = [];

  constructor(board: BoardInput = 8) {
    super({ position: Position.of(board), canUndo: false, canRedo: false });
  }

  get position(): Position {
    return this.snapshot().position;
  }

  /** Lifts the square's queen, or places one, which unblocks the square. */
  toggleQueen(square: Square): void {
    if (!this.position.contains(square)) return;
    const { queen, blocked } = this.position.contentOf(square);
    this.commit([[square, queen ? { queen: false, blocked } : QUEEN]]);
  }

  /** Unblocks the square, or blocks it, which lifts its queen. */
  toggleBlocked(square: Square): void {
    if (!this.position.contains(square)) return;
    const { queen, blocked } = this.position.contentOf(square);
    this.commit([[square, blocked ? { queen, blocked: false } : BLOCKED]]);
  }

  /** Moves a queen to a square that holds nothing, as one edit. Any other move does nothing. */
  moveQueen(from: Square, to: Square): void {
    const { position } = this;
    if (!position.contains(to) || position.hasQueen(...to) || position.isBlocked(...to)) return;
    if (!position.hasQueen(...from)) return;
    this.commit([
      [from, { ...NOTHING, blocked: position.isBlocked(...from) }],
      [to, QUEEN],
    ]);
  }

  /** Replaces the board and its rules. A bad one throws a QueensideError and changes nothing. */
  load(board: BoardInput): void {
    this.replace(Position.of(board));
  }

  clear(): void {
    this.replace(this.position.cleared());
  }

  /** Empties the board and gives it a size. It keeps its rules, unless they are a map of regions. */
  resize(n: number): void {
    this.replace(this.position.resized(n));
  }

  /** Keeps the queens and the blocked squares. */
  setRules(rules: RulesName): void {
    this.replace(this.position.withRules(rules));
  }

  undo(): void {
    const edit = this.undoable.pop();
    if (edit) this.apply(edit, this.redoable);
  }

  redo(): void {
    const edit = this.redoable.pop();
    if (edit) this.apply(edit, this.undoable);
  }

  private replace(position: Position): void {
    if (!position.equals(this.position)) this.commit(position);
  }

  private commit(edit: Edit): void {
    this.redoable.length = 0;
    this.apply(edit, this.undoable);
  }

  private apply(edit: Edit, inverses: Edit[]): void {
    const before = this.position;
    const whole = edit instanceof Position;
    inverses.push(whole ? before : edit.map(([square]) => [square, before.contentOf(square)]));
    this.update({
      position: whole ? edit : edit.reduce((at, change) => at.withContent(...change), before),
      canUndo: this.undoable.length > 0,
      canRedo: this.redoable.length > 0,
    });
  }
}
