import { BoardEditor, type Position } from "@queenside/studio/play";
import { Store, messageOf } from "@queenside/studio/store";
import type { Size } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";
import type { Input } from "../terminal/key-reader.js";
import { type Dialog, Field, type Offer, type Question } from "./dialog.js";

const FRAME_MS = 33;
const LONGEST_REST_MS = 200;
const HEADER_AND_FOOTER_LINES = 3;

export const LEAST_WINDOW: Size = { width: 76, height: 22 };

export interface Notice {
  text: string;
  bad: boolean;
}

interface Followed {
  subscribe(listener: () => void): () => void;
}

/** What every screen shares: the board, the window, dialogs, notices, and when to draw. */
export class Shell extends Store<{ frame: number }> {
  readonly editor = new BoardEditor();
  readonly theme: Theme;
  window: Size;
  dialog: Dialog | undefined;
  /** Goes away at the next key. */
  notice: Notice | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private askedAt = 0;
  private nextFrameAt = 0;

  constructor(theme: Theme, window: Size) {
    super({ frame: 0 });
    this.theme = theme;
    this.window = window;
  }

  get position(): Position {
    return this.editor.position;
  }

  /** The area between the header and the footer. */
  get body(): Size {
    return { width: this.window.width, height: this.window.height - HEADER_AND_FOOTER_LINES };
  }

  get isTooSmall(): boolean {
    return this.window.width < LEAST_WINDOW.width || this.window.height < LEAST_WINDOW.height;
  }

  redraw(): void {
    this.cancelRedraw();
    this.askedAt = performance.now();
    this.update({ frame: this.snapshot().frame + 1 });
  }

  /** Draws when the next frame is due. Keys do not wait for that, but running work does. */
  readonly redrawSoon = (): void => {
    const wait = Math.max(0, this.nextFrameAt - performance.now());
    this.timer ??= setTimeout(() => this.redraw(), wait);
  };

  cancelRedraw(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Rests at least as long as the frame took, so that a slow machine still has time for keys. */
  frameDrawn(): void {
    const now = performance.now();
    const rest = Math.min(now - this.askedAt, LONGEST_REST_MS);
    this.nextFrameAt = Math.max(this.askedAt + FRAME_MS, now + rest);
  }

  /** Redraws whenever the model changes. */
  follow<Model extends Followed>(model: Model): Model {
    model.subscribe(this.redrawSoon);
    return model;
  }

  tell(text: string): void {
    this.notice = { text, bad: false };
    this.redrawSoon();
  }

  warn(text: string): void {
    this.notice = { text, bad: true };
    this.redrawSoon();
  }

  /** Does the work, or says why it could not be done. */
  orWarn(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.warn(messageOf(error));
    }
  }

  ask(question: Question): void {
    this.dialog = { content: question, field: new Field(question.initial ?? "") };
  }

  offer(offer: Offer): void {
    this.dialog = { content: offer, field: undefined };
  }

  /** Gives a key or a paste to the open dialog. */
  answer(dialog: Dialog, input: Input): void {
    const { content, field } = dialog;
    const key = "key" in input ? input.key : undefined;
    if (key === "escape") this.dialog = undefined;
    else if (dialog.busy) return;
    else if ("choices" in content) {
      const choice = content.choices.find((one) => one.key === key?.toLowerCase());
      if (choice) this.settle(dialog, choice.choose);
    } else if (field) {
      const { submit, complete, paste } = content;
      if ("pasted" in input) {
        if (paste) this.settle(dialog, () => paste(input.pasted));
        else field.type(input.pasted.trim());
      } else if (key === "enter") this.settle(dialog, () => submit(field.value.trim()));
      else if (key === "tab") field.complete(complete ?? String);
      else field.press(input.key);
    }
  }

  /** Work that needs no waiting ends at once, so that keys typed ahead go to the screen. */
  private settle(dialog: Dialog, work: () => void | Promise<void>): void {
    const succeed = (): void => {
      if (this.dialog === dialog) this.dialog = undefined;
    };
    const fail = (error: unknown): void => {
      dialog.error = messageOf(error);
    };
    dialog.error = undefined;
    try {
      const pending = work();
      if (!pending) return succeed();
      dialog.busy = true;
      void pending.then(succeed, fail).finally(() => {
        dialog.busy = false;
        this.redraw();
      });
    } catch (error) {
      fail(error);
    }
  }
}
