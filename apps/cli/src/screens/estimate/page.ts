import type { Truth } from "@queenside/studio/estimate";
import type { ReactElement } from "react";
import type { Size } from "../drawing/text.js";
import type { Saving } from "../shell/saving.js";
import type { Binding } from "../shell/screen.js";
import type { Shell } from "../shell/shell.js";

export interface PageContext {
  shell: Shell;
  /** The board, and what is known of it. */
  truth: Truth;
  /** Fixed by the user. Otherwise each run draws its own. */
  seed: number | undefined;
}

/** One of the Estimate screen's views, made afresh for each board and seed. */
export interface Page {
  show(): void;
  hide(): void;
  bindings(): Binding[];
  view(size: Size): ReactElement;
  saving(): Saving | undefined;
}

/** A page that runs while it is in sight. A run that was cut short by leaving starts again. */
export abstract class RunningPage implements Page {
  protected readonly shell: Shell;
  protected readonly truth: Truth;
  protected readonly seed: number | undefined;
  private isDue = true;

  constructor({ shell, truth, seed }: PageContext) {
    this.shell = shell;
    this.truth = truth;
    this.seed = seed;
  }

  protected abstract get isRunning(): boolean;
  protected abstract start(): void;
  protected abstract stop(): void;
  abstract view(size: Size): ReactElement;
  abstract saving(): Saving | undefined;

  show(): void {
    if (this.isDue) this.start();
    this.isDue = false;
  }

  hide(): void {
    this.isDue ||= this.isRunning;
    this.stop();
  }

  bindings(): Binding[] {
    const toggle = (): void => (this.isRunning ? this.stop() : this.start());
    return [
      {
        shown: "enter",
        label: this.isRunning ? "stop" : "run again",
        help: "stop, or run again",
        actions: { enter: toggle, " ": toggle, escape: () => this.stop() },
      },
    ];
  }
}
