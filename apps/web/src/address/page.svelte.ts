import { unflattenBoard } from "@queenside/core/board";
import { BoardEditor, Position } from "@queenside/studio/play";
import { messageOf } from "@queenside/studio/store";
import { type LinkReading, emptyBoardOfSize, readLink, writeLink } from "./link.js";
import { NO_PLACE, type Settings, VIEWS, type View } from "./settings.js";

/** Browsers refuse to rewrite the address much more than three times a second. */
const REWRITE_MS = 400;

/** What a history entry keeps beside its address: a board too large for that. */
type Kept = Position["flat"] | null;

function readPlace(): LinkReading {
  const link = readLink(location.hash);
  const kept = history.state as Kept;
  return kept ? { ...link, position: Position.of(unflattenBoard(kept)), problems: [] } : link;
}

/** The view, the board and the settings, kept in step with the address and its history. */
class Page {
  readonly editor = new BoardEditor(readPlace().position.board);
  view: View = $state("watch");
  position: Position = $state.raw(this.editor.position);
  /** Changes when the address was changed from outside, so that the view starts over from it. */
  visit = $state(0);
  problems: readonly string[] = $state.raw([]);
  linkHoldsBoard = $state(true);

  private settingsByView: Partial<Record<View, Settings>> = $state.raw({});
  private rewriteTimer: ReturnType<typeof setTimeout> | undefined;
  private rewrittenAt = -Infinity;

  constructor() {
    this.follow();
    addEventListener("popstate", () => this.follow());
    this.editor.subscribe(({ position }) => {
      if (position.equals(this.position)) return;
      this.advance(() => {
        this.position = position;
        const elsewhere = (view: View): Settings => ({ ...this.settingsByView[view], ...NO_PLACE });
        this.settingsByView = Object.fromEntries(VIEWS.map((view) => [view, elsewhere(view)]));
      });
    });
  }

  get settings(): Settings {
    return this.settingsByView[this.view] ?? {};
  }

  linkTo(view: View): string {
    const { position } = this;
    return writeLink({ view, position, settings: this.settingsByView[view] ?? {} }).hash;
  }

  open(view: View): void {
    if (view !== this.view) this.advance(() => (this.view = view));
  }

  /** Empties the board and gives it a size that someone typed or chose. */
  resize(size: string | number): void {
    try {
      const { n } = emptyBoardOfSize(String(size));
      this.problems = [];
      if (n !== this.position.n) this.editor.load(n);
    } catch (error) {
      this.report(error);
    }
  }

  report(error: unknown): void {
    this.problems = [messageOf(error)];
  }

  /** A change that Back undoes. */
  choose(changes: Settings): void {
    this.advance(() => this.merge(changes));
  }

  /** A small move, such as one step, which rewrites the address and adds nothing to the history. */
  mark(changes: Settings): void {
    this.merge(changes);
    const wait = this.rewrittenAt + REWRITE_MS - performance.now();
    if (wait <= 0) this.write("replaceState");
    else this.rewriteTimer ??= setTimeout(() => this.write("replaceState"), wait);
  }

  /** The whole address, with any move that was still waiting to be written. */
  address(): string {
    this.write("replaceState");
    return location.href;
  }

  private merge(changes: Settings): void {
    this.settingsByView = { ...this.settingsByView, [this.view]: { ...this.settings, ...changes } };
  }

  private advance(change: () => void): void {
    if (this.rewriteTimer !== undefined) this.write("replaceState");
    change();
    this.problems = [];
    this.write("pushState");
  }

  private write(method: "pushState" | "replaceState"): void {
    this.cancelRewrite();
    const { hash, whole } = writeLink(this);
    const kept: Kept = whole ? null : this.position.flat;
    this.linkHoldsBoard = whole;
    this.rewrittenAt = performance.now();
    if (method === "pushState" || hash !== location.hash) history[method](kept, "", hash);
  }

  private cancelRewrite(): void {
    clearTimeout(this.rewriteTimer);
    this.rewriteTimer = undefined;
  }

  private follow(): void {
    this.cancelRewrite();
    const link = readPlace();
    this.view = link.view;
    this.position = link.position;
    this.linkHoldsBoard = !history.state;
    this.problems = link.problems;
    this.settingsByView = { [link.view]: link.settings };
    this.editor.load(this.position.board);
    this.visit++;
  }
}

export const page = new Page();
