import type { CheckResult } from "@queenside/core";
import { checkFlat } from "@queenside/core/internal/notation";
import { type Hint, hint } from "@queenside/core/internal/solve";
import { LatestTask, Store, messageOf } from "../store/index.js";
import type { BoardEditor } from "./editor.js";
import type { Position } from "./position.js";

/** Whether the board can still be completed. */
export type Outlook = Hint | { status: "thinking" } | { status: "failed"; message: string };

export interface AdviserState {
  readonly position: Position;
  readonly check: CheckResult;
  readonly outlook: Outlook;
  /** What the user asked for. A hint shows once the outlook is `possible`. */
  readonly asked: "hint" | "completion" | undefined;
}

/** How long a board is searched when nobody has asked. */
const UNASKED_MS = 5000;

/** Follows an editor between `start` and `stop`: conflicts at once, and the outlook soon after. */
export class Adviser extends Store<AdviserState> {
  private readonly editor: BoardEditor;
  private readonly search = new LatestTask();
  private unsubscribe: (() => void) | undefined;

  constructor(editor: BoardEditor) {
    super(firstLook(editor.position));
    this.editor = editor;
  }

  start(): void {
    this.unsubscribe ??= this.editor.subscribe(({ position }) => {
      if (position !== this.snapshot().position) this.update(firstLook(position));
      if (isOpen(this.snapshot().outlook)) this.think(UNASKED_MS);
    });
  }

  stop(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    this.cancel();
  }

  /** Shows a queen that keeps the board completable. Asked again, it places her. */
  hint(): void {
    const { outlook, asked } = this.snapshot();
    if (outlook.status === "possible" && asked === "hint") this.editor.toggleQueen(outlook.square);
    else this.ask("hint");
  }

  /** Fills the board, as one edit, as soon as a way is known. */
  complete(): void {
    this.ask("completion");
  }

  /** Gives up the search, and hides the hint. */
  cancel(): void {
    this.search.cancel();
    const { outlook } = this.snapshot();
    this.update({ asked: undefined, outlook: isOpen(outlook) ? { status: "stopped" } : outlook });
  }

  private ask(asked: AdviserState["asked"]): void {
    this.update({ asked });
    if (isOpen(this.snapshot().outlook)) this.think(undefined);
    else this.completeIfAsked();
  }

  private think(timeMs: number | undefined): void {
    const { board } = this.snapshot().position;
    this.update({ outlook: { status: "thinking" } });
    void this.search.start(
      async (signal) => {
        const outlook = await hint(board, { signal, timeMs });
        signal.throwIfAborted();
        this.update({ outlook });
        this.completeIfAsked();
      },
      (error) => this.update({ outlook: { status: "failed", message: messageOf(error) } }),
    );
  }

  private completeIfAsked(): void {
    const { position, outlook, asked } = this.snapshot();
    if (asked !== "completion" || outlook.status !== "possible") return;
    const queens = outlook.columns.map((column, row) => [row, column] as const);
    this.editor.load({ ...position.board, queens });
  }
}

function firstLook(position: Position): AdviserState {
  const outlook = { status: "thinking" } as const;
  return { position, check: checkFlat(position.flat), outlook, asked: undefined };
}

function isOpen({ status }: Outlook): boolean {
  return status === "thinking" || status === "stopped" || status === "failed";
}
