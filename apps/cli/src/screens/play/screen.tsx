import type { Square } from "@queenside/core";
import { MOST_LETTERED } from "@queenside/core/board";
import { Adviser, hintedSquare, parseSquare } from "@queenside/studio/play";
import { RULES_WORDS, withCommas } from "@queenside/studio/wording";
import type { ReactElement } from "react";
import type { Size } from "../drawing/text.js";
import { cursorBinding, movedOnBoard, shiftedArrows } from "../shell/cursor.js";
import { type Binding, type Screen, bind } from "../shell/screen.js";
import type { Shell } from "../shell/shell.js";
import { PlayView } from "./view.js";

const LEAP = 10;

export class PlayScreen implements Screen {
  readonly title = "Play";
  readonly purpose = "solve a board";
  private readonly shell: Shell;
  private readonly adviser: Adviser;
  private cursor: Square = [0, 0];
  private showsAttacks = true;

  constructor(shell: Shell) {
    this.shell = shell;
    this.adviser = shell.follow(new Adviser(shell.editor));
    let hinted: Square | undefined;
    this.adviser.subscribe((state) => {
      const square = hintedSquare(state);
      if (square && square !== hinted) this.cursor = square;
      hinted = square;
    });
  }

  about(): string {
    const { demand } = RULES_WORDS[this.shell.position.rules.name];
    return `Place a queen in every row so that ${demand}. After each move, Queenside works out whether the board can still be completed. The other screens start from the queens and blocked squares that you leave here.`;
  }

  show(): void {
    this.moveBy(0, 0);
    this.adviser.start();
  }

  hide(): void {
    this.adviser.stop();
  }

  bindings(): Binding[] {
    const { adviser } = this;
    const { editor } = this.shell;
    const move = (down: number, across: number) => (): void => this.moveBy(down, across);
    const toggle = (): void => editor.toggleQueen(this.cursor);
    return [
      cursorBinding((down, across) => this.moveBy(down, across)),
      {
        shown: "HJKL",
        help: `move by ${LEAP}, as shift-arrows do`,
        actions: {
          ...shiftedArrows((down, across) => this.moveBy(LEAP * down, LEAP * across)),
          ...{ pagedown: move(LEAP, 0), pageup: move(-LEAP, 0) },
          ...{ home: move(0, -Infinity), end: move(0, Infinity) },
        },
      },
      {
        shown: "space",
        label: "queen",
        help: "place or lift a queen",
        actions: { " ": toggle, enter: toggle },
      },
      bind("x", "block", "block or unblock the square", () => editor.toggleBlocked(this.cursor)),
      bind("i", "hint", "a hint, a step at each press", () => adviser.hint()),
      bind("c", "complete", "complete the board", () => adviser.complete()),
      { shown: "esc", help: "stop the search", actions: { escape: () => adviser.cancel() } },
      bind("e", "erase", "erase the whole board", () => editor.clear()),
      bind("g", "go to", "go to a square", () => this.askSquare()),
      bind(
        "a",
        "",
        "show or hide attacked squares",
        () => (this.showsAttacks = !this.showsAttacks),
      ),
    ];
  }

  view(size: Size): ReactElement {
    const { cursor, showsAttacks } = this;
    return <PlayView state={this.adviser.snapshot()} {...{ size, cursor, showsAttacks }} />;
  }

  private moveBy(down: number, across: number): void {
    this.cursor = movedOnBoard(this.shell.position.n, this.cursor, down, across);
  }

  private askSquare(): void {
    const { n } = this.shell.position;
    const form =
      n <= MOST_LETTERED
        ? "a letter and a number, such as a1"
        : `a row and a column from 1 to ${withCommas(n)}, such as 20 7`;
    this.shell.ask({
      title: "Go to a square",
      text: `Type ${form}.`,
      submit: (value) => {
        this.cursor = parseSquare(n, value);
      },
    });
  }
}
