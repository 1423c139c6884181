import type { Board } from "@queenside/core";
import type { Position } from "@queenside/studio/play";
import {
  MOST_WATCHED,
  Player,
  STRATEGIES,
  STRATEGY_NAMES,
  type StrategyName,
  StrategyCosts,
  strategySearch,
} from "@queenside/studio/watch";
import { SIZE_QUESTION, boardsForTrace, describeBoard, openTrace } from "@queenside/studio/trace";
import type { ReactElement } from "react";
import { Refusal } from "../components/refusal.js";
import type { Size } from "../drawing/text.js";
import { type Saving, savingBoards } from "../shell/saving.js";
import { type Binding, type Screen, arrows, bind, cycle } from "../shell/screen.js";
import type { Shell } from "../shell/shell.js";
import { WatchView } from "./view.js";

export class WatchScreen implements Screen {
  readonly title = "Watch";
  readonly purpose = "see it backtrack";
  private readonly shell: Shell;
  private strategy: StrategyName = "scan";
  private hasChosen = false;
  private position: Position | undefined;
  private player: Player | undefined;
  private costs: StrategyCosts | undefined;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  about(): string {
    const { title, summary } = STRATEGIES[this.strategy];
    return `Backtracking fills the rows one by one, and lifts a queen again when it reaches a dead end. A node is a board that it visits, and a check is one look at a square or an array. Paste or open your own program's trace to watch that.\n\n${title}. ${summary}`;
  }

  show(): void {
    const { position } = this.shell;
    if (position !== this.position) {
      this.position = position;
      this.costs?.stop();
      this.costs = this.shell.follow(new StrategyCosts(position.board));
      this.hasChosen = false;
      this.restart();
    }
    if (this.player) void this.costs?.start();
  }

  /** Plays a trace, once its board is known. It throws if the text is no trace. */
  openTrace(text: string): void {
    const boards = boardsForTrace(text, this.shell.position.board);
    if (boards.length === 1) return this.playTrace(text, boards[0]);
    const choices = boards.map((board, index) => ({
      key: "abcd"[index],
      label: describeBoard(board),
      choose: () => this.playTrace(text, board),
    }));
    this.shell.offer({ title: "A program's trace", text: SIZE_QUESTION, choices });
  }

  private playTrace(text: string, board: Board): void {
    const { shell } = this;
    const trace = openTrace(text, board);
    shell.editor.load(board);
    this.show();
    this.player?.pause();
    this.player = shell.follow(new Player(trace));
    this.player.seek(trace.firstShown ?? 0);
    shell.tell(trace.notes.join(" "));
  }

  saving(): Saving | undefined {
    const frame = this.player?.snapshot().frame;
    if (!frame) return undefined;
    const { board, path } = frame;
    return savingBoards("the board at this step", [
      { ...board, queens: [...board.queens, ...path] },
    ]);
  }

  hide(): void {
    this.player?.pause();
    this.costs?.stop();
  }

  bindings(): Binding[] {
    const { player } = this;
    if (!player) return [];
    const paused = player.snapshot().activity === "paused";
    const next = (): void => player.seekSolution(1);
    const previous = (): void => player.seekSolution(-1);
    return [
      bind(" ", paused ? "play " : "pause", "play or pause", () => player.toggle()),
      {
        shown: "←→",
        label: "step",
        help: "one step back or forward",
        actions: arrows({ left: () => player.stepBy(-1), right: () => player.stepBy(1) }),
      },
      {
        shown: "↑↓",
        label: "speed",
        help: "faster or slower",
        actions: arrows({ up: () => player.changeSpeed(1), down: () => player.changeSpeed(-1) }),
      },
      {
        shown: ". ,",
        label: "solution",
        help: "next solution, or the one before",
        actions: { ".": next, enter: next, ",": previous, b: previous },
      },
      {
        shown: "s",
        label: "strategy",
        help: "next strategy; S goes back",
        actions: { s: () => this.turnStrategy(1), S: () => this.turnStrategy(-1) },
      },
      {
        shown: "g",
        label: "restart",
        help: "back to the start",
        actions: { g: () => player.seek(0), home: () => player.seek(0) },
      },
      {
        shown: "G",
        help: "on to the end",
        actions: { G: () => player.finish(), end: () => player.finish() },
      },
    ];
  }

  view(size: Size): ReactElement {
    const state = this.player?.snapshot();
    if (state) {
      const choosing = this.hasChosen && state.frame.step === 0;
      return (
        <WatchView
          size={size}
          state={state}
          work={this.costs!.snapshot().whole}
          choosing={choosing}
        />
      );
    }
    const text = `Watch takes boards up to n = ${MOST_WATCHED}. Press n for a smaller one, or 2 to solve this one in Play.`;
    return <Refusal size={size} title={this.title} text={text} />;
  }

  private turnStrategy(by: 1 | -1): void {
    this.hasChosen = true;
    // From a trace, the key returns to the strategy that was showing.
    if (this.player?.search.strategy) this.strategy = cycle(STRATEGY_NAMES, this.strategy, by);
    this.restart();
  }

  private restart(): void {
    const { position } = this.shell;
    const speed = this.player?.snapshot().speed;
    this.player?.pause();
    this.player =
      position.n > MOST_WATCHED
        ? undefined
        : this.shell.follow(new Player(strategySearch(position.board, this.strategy), { speed }));
  }
}
