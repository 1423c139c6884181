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
  protected abstract model: { cancel(): void };
  private running: Promise<void> | undefined;
  private isDue = true;

  constructor({ shell, truth, seed }: PageContext) {
    this.shell = shell;
    this.truth = truth;
    this.seed = seed;
  }

  /** Starts the model, and resolves when it has ended. */
  protected abstract run(): Promise<void>;
  abstract view(size: Size): ReactElement;
  abstract saving(): Saving | undefined;

  show(): void {
    if (this.isDue) this.start();
    this.isDue = false;
  }

  hide(): void {
    this.isDue ||= this.running !== undefined;
    this.stop();
  }

  bindings(): Binding[] {
    const toggle = (): void => (this.running ? this.stop() : this.start());
    const actions = { enter: toggle, " ": toggle, escape: () => this.stop() };
    const label = this.running ? "stop" : "run again";
    return [{ shown: "enter", label, help: "stop, or run again", actions }];
  }

  protected start(): void {
    const running = this.run().then(() => {
      if (this.running === running) this.running = undefined;
      this.shell.redrawSoon();
    });
    this.running = running;
  }

  protected stop(): void {
    this.running = undefined;
    this.model.cancel();
  }
}
