import type { Square } from "@queenside/core";
import { DIFFICULTIES, type PuzzleKind, puzzleSizes } from "@queenside/core/puzzles";
import { type Position, parseWholeNumber } from "@queenside/studio/play";
import { type Game, PuzzleSession } from "@queenside/studio/puzzle";
import { messageOf } from "@queenside/studio/store";
import type { ReactElement } from "react";
import { type Size, clamp } from "../drawing/text.js";
import { cursorBinding, movedOnBoard, shiftedArrows } from "../shell/cursor.js";
import { type Saving, savingBoards } from "../shell/saving.js";
import { type Binding, type Screen, bind } from "../shell/screen.js";
import type { Shell } from "../shell/shell.js";
import { fileKeeper } from "./keeper.js";
import { PuzzleView } from "./view.js";

const TICK_MS = 1000;
const USUAL_SIZE = 8;

export class PuzzleScreen implements Screen {
  readonly title = "Puzzle";
  readonly purpose = "play today's puzzle";
  readonly standsAlone = true;
  private readonly shell: Shell;
  private opened: PuzzleSession | undefined;
  private cursor: Square = [0, 0];
  private clock: ReturnType<typeof setInterval> | undefined;
  /** The shared board as it was last seen here. A map that is new since then gets played. */
  private shared: Position | undefined;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  /** Saved progress is only read by those who come here. */
  private get session(): PuzzleSession {
    if (this.opened) return this.opened;
    let followed: Game | undefined;
    this.opened = this.shell.follow(new PuzzleSession(fileKeeper()));
    this.opened.subscribe(({ game }) => {
      if (!game || game === followed) return;
      followed = this.shell.follow(game);
      this.shell.follow(game.tutor);
      this.cursor = [0, 0];
    });
    return this.opened;
  }

  private get game(): Game | undefined {
    return this.session.snapshot().game;
  }

  about(): string {
    return "Place a queen in every row, column and region, so that no two touch, even at a corner. Cross out the squares that cannot hold one. A hint comes in three steps: where to look, why, and the move. A map of regions or a screenshot that you open is played here. Your progress is kept for the next time.";
  }

  show(): void {
    const { session, shell } = this;
    const isNewMap = shell.position !== this.shared && shell.position.flat.regions;
    this.shared = shell.position;
    try {
      if (isNewMap) session.bring(shell.position.board);
    } catch (error) {
      shell.warn(messageOf(error));
    }
    if (!this.game) void session.playToday();
    session.setInSight(true);
    this.clock ??= setInterval(() => {
      session.catchUp();
      shell.redrawSoon();
    }, TICK_MS);
  }

  hide(): void {
    clearInterval(this.clock);
    this.clock = undefined;
    this.session.cancel();
    this.game?.tutor.dismiss();
    this.session.setInSight(false);
  }

  saving(): Saving | undefined {
    if (!this.game) return undefined;
    const { position, marks } = this.game.snapshot();
    return savingBoards("the puzzle", [{ ...position.board, blocked: marks.crosses }]);
  }

  bindings(): Binding[] {
    const { session, game } = this;
    const { autoCrosses, letters } = session.snapshot().preferences;
    const drag = (down: number, across: number): void => {
      for (const by of [0, 1]) {
        this.moveBy(by * down, by * across);
        if (game?.contentOf(this.cursor) === "empty") game.toggle(this.cursor, "cross");
      }
    };
    const stop = (): void => {
      session.cancel();
      game?.tutor.dismiss();
    };
    return [
      cursorBinding((down, across) => this.moveBy(down, across)),
      bind(" ", "cross, queen", "a cross; again for a queen", () => game?.tap(this.cursor)),
      bind("enter", "", "place or lift a queen", () => game?.toggle(this.cursor, "queen")),
      bind("x", "", "make or clear a cross", () => game?.toggle(this.cursor, "cross")),
      { shown: "HJKL", help: "move, and cross out", actions: shiftedArrows(drag) },
      bind("i", "hint", "a hint: where, why, the move", () => game?.tutor.next()),
      { shown: "esc", help: "put the hint away", actions: { escape: stop } },
      bind("u", "undo", "undo a move", () => game?.undo()),
      bind("r", "", "redo", () => game?.redo()),
      bind("e", "", "erase your marks", () => game?.restart()),
      bind("n", "new", "a new puzzle", () => this.askKind()),
      bind("t", "", "today's puzzle", () => void session.playToday()),
      bind("c", "", "the last unfinished puzzle", () => {
        const { unfinished } = session.snapshot();
        if (unfinished) session.play(unfinished);
        else this.shell.warn("No other puzzle is unfinished.");
      }),
      bind("a", "", "automatic crosses or not", () =>
        session.prefer({ autoCrosses: !autoCrosses }),
      ),
      bind("s", "", "show or hide letters", () => session.prefer({ letters: !letters })),
    ];
  }

  view(size: Size): ReactElement {
    return <PuzzleView size={size} state={this.session.snapshot()} cursor={this.cursor} />;
  }

  private moveBy(down: number, across: number): void {
    this.cursor = movedOnBoard(this.game?.deal.board.n ?? 1, this.cursor, down, across);
  }

  private askKind(): void {
    this.shell.offer({
      title: "A new puzzle",
      text: "Coloured regions, or a chessboard with some queens given?",
      choices: (["regions", "classic"] as const).map((kind) => ({
        key: kind[0],
        label: kind,
        choose: () => this.askDifficulty(kind),
      })),
    });
  }

  private askDifficulty(kind: PuzzleKind): void {
    const { shell } = this;
    shell.offer({
      title: "A new puzzle",
      text: "How hard?",
      choices: DIFFICULTIES.map((difficulty) => {
        const [least, most] = puzzleSizes(kind, difficulty);
        const submit = (value: string): void => {
          const n = parseWholeNumber(value, "A size");
          if (n < least || n > most) throw new Error(`The size must be from ${least} to ${most}.`);
          void this.session.make({ kind, n, difficulty });
        };
        const initial = String(clamp(this.game?.deal.board.n ?? USUAL_SIZE, least, most));
        const text = `What size? From ${least} to ${most}.`;
        const choose = (): void => shell.ask({ title: "A new puzzle", text, initial, submit });
        return { key: difficulty[0], label: difficulty, choose };
      }),
    });
  }
}
