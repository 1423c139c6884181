import { countWithCheckpoint } from "@queenside/core/checkpoint";
import { Counter, isQuickToCount, whyNoSymmetry, whyUncountable } from "@queenside/studio/count";
import type { ReactElement } from "react";
import type { Size } from "../drawing/text.js";
import { completePath, toPath } from "../shell/files.js";
import { type Saving, savingTable } from "../shell/saving.js";
import { type Binding, type Screen, bind } from "../shell/screen.js";
import type { Shell } from "../shell/shell.js";
import { CountView } from "./view.js";

export class CountScreen implements Screen {
  readonly title = "Count";
  readonly purpose = "count them exactly";
  private readonly shell: Shell;
  private counter: Counter;
  /** The checkpoint of this counter's board, as it was typed. */
  private file: string | undefined;
  private wasLeftRunning = false;
  private ended: Promise<void> = Promise.resolve();

  constructor(shell: Shell) {
    this.shell = shell;
    this.counter = shell.follow(new Counter(shell.position));
  }

  about(): string {
    return "The exact number of solutions, counted on every core, with an estimate to go on until it is known. A count keeps running while you use the other screens. With a checkpoint file it can be stopped at any time, and resumed here or by queenside count --checkpoint.";
  }

  show(): void {
    // A count that ended out of sight is shown, even if the board has changed since.
    const isAwaited = this.isRunning || this.wasLeftRunning;
    this.wasLeftRunning = false;
    if (isAwaited) return;
    if (!this.counter.position.equals(this.shell.position)) this.renew(this.counter.fundamental);
    this.begin();
  }

  hide(): void {
    this.wasLeftRunning = this.isRunning;
    if (!this.isRunning) this.counter.cancel();
  }

  close(): Promise<void> {
    this.counter.cancel();
    return this.ended;
  }

  badge(): string | undefined {
    const { progress } = this.counter.snapshot();
    return this.isRunning ? `${Math.floor(100 * (progress?.fraction ?? 0))}%` : undefined;
  }

  bindings(): Binding[] {
    if (whyUncountable(this.counter.position)) return [];
    const { status } = this.counter.snapshot();
    const start = (): void => this.start();
    const cancel = (): void => this.counter.cancel();
    const again =
      status === "idle" ? "count" : this.file && status !== "done" ? "resume" : "count again";
    const run: Omit<Binding, "help"> = this.isRunning
      ? { shown: "esc", label: "cancel", actions: { escape: cancel, x: cancel } }
      : { shown: "enter", label: again, actions: { enter: start, " ": start } };
    const kinds = this.counter.fundamental ? "all solutions" : "fundamental";
    return [
      { ...run, help: "count; esc cancels" },
      bind("f", this.isRunning ? "" : kinds, "all, or the fundamental ones", () =>
        this.toggleFundamental(),
      ),
      bind("c", "checkpoint: save or resume", "save to or resume from a file", () =>
        this.askFile(),
      ),
    ];
  }

  view(size: Size): ReactElement {
    const { counter, file } = this;
    const obstacle = whyUncountable(counter.position);
    const isStale = !counter.position.equals(this.shell.position);
    return <CountView {...{ size, counter, file, obstacle, isStale }} />;
  }

  saving(): Saving | undefined {
    const { position, fundamental } = this.counter;
    const { count } = this.counter.snapshot();
    if (count === undefined) return undefined;
    const { n, rules, queenCount, blockedCount } = position;
    return savingTable("the count", [
      ["n", "rules", "queens", "blocked", fundamental ? "fundamental" : "count"],
      [n, rules.name, queenCount, blockedCount, count],
    ]);
  }

  /** Counts the shared board with a checkpoint, new or to resume. */
  startWith(checkpoint: string): void {
    this.renew(this.counter.fundamental);
    this.file = checkpoint;
    this.start();
  }

  private get isRunning(): boolean {
    return this.counter.snapshot().status === "running";
  }

  private renew(fundamental: boolean): void {
    const { position } = this.shell;
    if (!this.counter.position.equals(position)) this.file = undefined;
    this.counter.cancel();
    this.counter = this.shell.follow(
      new Counter(position, fundamental && !whyNoSymmetry(position)),
    );
  }

  /** A count that takes every core for a while waits to be asked for. */
  private begin(): void {
    const { counter } = this;
    if (counter.snapshot().status === "idle" && isQuickToCount(counter.position)) this.start();
    else counter.preview();
  }

  private start(): void {
    if (!this.counter.position.equals(this.shell.position)) this.renew(this.counter.fundamental);
    const { file, ended: previous } = this;
    if (file === undefined) {
      this.ended = this.counter.start();
      return;
    }
    const onNote = (note: string): void => this.shell.tell(note);
    this.ended = this.counter.start(async (board, options) => {
      // The run before holds the file's lock until it has ended.
      await previous;
      return countWithCheckpoint(board, toPath(file), { ...options, onNote });
    });
  }

  private toggleFundamental(): void {
    const { shell } = this;
    if (this.isRunning) return shell.warn("Cancel this count first.");
    const obstacle = whyNoSymmetry(shell.position);
    if (obstacle) return shell.warn(obstacle);
    this.renew(!this.counter.fundamental);
    this.begin();
  }

  private askFile(): void {
    const unsaved = this.isRunning ? " This cancels the count that is running." : "";
    this.shell.ask({
      title: "Count with a checkpoint",
      text: `A new file records the work as it is done. This board's checkpoint is resumed. Any other file is left untouched.${unsaved}`,
      initial: this.file ?? `queens-${this.shell.position.n}.checkpoint`,
      complete: completePath,
      submit: (name) => {
        toPath(name);
        this.startWith(name);
      },
    });
  }
}
