import { CountScreen } from "../count/screen.js";
import type { Size } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";
import { EstimateScreen } from "../estimate/screen.js";
import { PlayScreen } from "../play/screen.js";
import { PuzzleScreen } from "../puzzle/screen.js";
import { SolutionsScreen } from "../solutions/screen.js";
import type { Input } from "../terminal/key-reader.js";
import { WatchScreen } from "../watch/screen.js";
import { boardBindings } from "./board-actions.js";
import { OpenActions } from "./open-actions.js";
import { SaveDialog, savingBoards } from "./saving.js";
import { type Binding, type Screen, bind, cycle } from "./screen.js";
import { Shell } from "./shell.js";

/** What the app asks of the terminal that it runs in. */
export interface Host {
  quit(interrupted: boolean): void;
  suspend(): void;
  repaint(): void;
}

/** One run of the app: its screens, which of them is in sight, and where each key goes. */
export class Session {
  readonly shell: Shell;
  readonly screens: readonly Screen[];
  screen: Screen;
  /** The page of the help that is open. */
  help: "keys" | "about" | undefined;
  /** Until the first key, the footer says where to start. */
  isNew = true;
  private readonly host: Host;
  private readonly opener: OpenActions;
  private readonly saveDialog: SaveDialog;
  private closed = false;

  constructor(theme: Theme, window: Size, host: Host) {
    const shell = (this.shell = new Shell(theme, window));
    const play = new PlayScreen(shell);
    const watch = new WatchScreen(shell);
    const count = new CountScreen(shell);
    this.host = host;
    this.saveDialog = new SaveDialog(shell);
    this.opener = new OpenActions(shell, {
      watchTrace: (text) => {
        watch.openTrace(text);
        this.goTo(watch);
      },
      resumeCount: (checkpoint) => {
        this.goTo(count);
        count.startWith(checkpoint);
      },
    });
    this.screens = [
      watch,
      play,
      new SolutionsScreen(shell, () => this.goTo(play)),
      count,
      new EstimateScreen(shell),
      new PuzzleScreen(shell),
    ];
    this.screen = this.screens[0];
    // A board that is opened on Puzzle, and is no map, would otherwise stay out of sight.
    shell.editor.subscribe(({ position }) =>
      this.screen.standsAlone && !position.flat.regions ? this.goTo(play) : this.screen.show(),
    );
  }

  take(inputs: readonly Input[]): void {
    for (const input of inputs) if (!this.closed) this.dispatch(input);
    if (inputs.length > 0 && !this.closed) this.shell.redraw();
  }

  resize(window: Size): void {
    this.shell.window = window;
    this.screen.resized?.();
    this.shell.redraw();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.screen.hide();
    for (const screen of this.screens) await screen.close?.();
    this.shell.cancelRedraw();
  }

  /** The keys that work on every screen. */
  bindings(): Binding[] {
    const { screens } = this;
    const turn = (by: 1 | -1) => (): void => this.goTo(cycle(screens, this.screen, by));
    const byNumber = screens.map((screen, at) => [at + 1, () => this.goTo(screen)] as const);
    return [
      {
        shown: "tab",
        label: "screen",
        help: `next screen, or 1 to ${screens.length}`,
        actions: { tab: turn(1), "shift-tab": turn(-1), ...Object.fromEntries(byNumber) },
      },
      ...(this.screen.standsAlone ? [] : boardBindings(this.shell)),
      ...this.opener.bindings(),
      bind("w", "save", "save what is on the screen", () => this.save()),
      bind("?", "help", "this help", () => (this.help = "keys")),
      bind("q", "quit", "quit, as Ctrl-C does", () => this.host.quit(false)),
    ];
  }

  private save(): void {
    const { screen, shell } = this;
    this.saveDialog.ask(screen.saving?.() ?? savingBoards("the board", [shell.position.board]));
  }

  private goTo(screen: Screen): void {
    if (screen === this.screen) return;
    this.screen.hide();
    this.screen = screen;
    screen.show();
  }

  private dispatch(input: Input): void {
    const { shell, host } = this;
    const key = "key" in input ? input.key : undefined;
    if (key === "ctrl-c") return host.quit(true);
    if (key === "ctrl-z") return host.suspend();
    if (key === "ctrl-l") return host.repaint();
    // Keys must not change what cannot be seen.
    if (shell.isTooSmall || this.help) {
      this.help = this.help === "keys" && key === "?" ? "about" : undefined;
      return key === "q" ? host.quit(false) : undefined;
    }
    shell.notice = undefined;
    this.isNew = false;
    if (shell.dialog) return shell.answer(shell.dialog, input);
    if ("pasted" in input) return this.opener.openPasted(input.pasted);
    const bindings = [...this.screen.bindings(), ...this.bindings()];
    bindings.find(({ actions }) => input.key in actions)?.actions[input.key]();
  }
}
