import type { BoardInput } from "@queenside/core";
import { unflattenBoard } from "@queenside/core/board";
import { BoardEditor, MOST_EDITABLE, Position, parseWholeNumber } from "@queenside/studio/play";
import { messageOf } from "@queenside/studio/store";
import { VIEWS, VIEW_NAMES, type View } from "../views/views.js";
import { type LinkReading, readLink, writeLink } from "./link.js";
import { NO_PLACE, type Settings } from "./settings.js";

/** Browsers refuse to rewrite the address much more than three times a second. */
const REWRITE_MS = 400;
const RETRY_MS = 1000;

/** What a history entry keeps beside its address: a board that the address does not hold. */
type Kept = Position["flat"] | null;

function readPlace(current?: Position): LinkReading {
  const link = readLink(location.hash);
  const kept = history.state as Kept;
  if (kept) return { ...link, position: Position.of(unflattenBoard(kept)), problems: [] };
  return current && VIEWS[link.view].standsAlone ? { ...link, position: current } : link;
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
  /** Why the address is not of what is on the screen, if it is not. */
  whyNoLink: string | undefined = $state();
  /** Whether the picture and its controls are shown alone, for an iframe. */
  embedded = $state(false);

  private settingsByView: Partial<Record<View, Settings>> = $state.raw({});
  private rewriteTimer: ReturnType<typeof setTimeout> | undefined;
  private rewrittenAt = -Infinity;

  constructor() {
    this.follow();
    addEventListener("popstate", () => this.follow());
    this.editor.subscribe(({ position }) => {
      if (position.equals(this.position)) return;
      this.advance(() => this.moveTo(position));
    });
  }

  get settings(): Settings {
    return this.settingsByView[this.view] ?? {};
  }

  linkTo(view: View): string {
    const { position } = this;
    return writeLink({ view, position, settings: this.settingsByView[view] ?? {} }).hash;
  }

  /** Shows a view from its top, with any changes to its settings. */
  open(view: View, changes?: Settings): void {
    if (view === this.view && !changes) return;
    this.advance(() => {
      this.view = view;
      this.merge(changes ?? {});
    });
    scrollTo(0, 0);
  }

  /** Shows a view with another board, as one step for Back. */
  openBoard(board: BoardInput, view: View, changes: Settings = {}): void {
    const position = Position.of(board);
    if (position.equals(this.position))
      return this.open(view, view === this.view ? undefined : changes);
    this.advance(() => {
      this.moveTo(position);
      this.view = view;
      this.merge(changes);
    });
    this.editor.load(board);
    scrollTo(0, 0);
  }

  /** Empties the board and gives it a size that someone typed or chose. */
  resize(size: string | number): void {
    try {
      const n = parseWholeNumber(String(size), "A size", MOST_EDITABLE);
      this.problems = [];
      if (n !== this.position.n) this.editor.resize(n);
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
    return new URL(writeLink(this).hash, location.href).href;
  }

  reload(): void {
    this.write("replaceState");
    location.reload();
  }

  private moveTo(position: Position): void {
    this.position = position;
    const elsewhere = (view: View): Settings => ({
      ...this.settingsByView[view],
      ...(VIEWS[view].standsAlone ? {} : NO_PLACE),
    });
    this.settingsByView = Object.fromEntries(VIEW_NAMES.map((view) => [view, elsewhere(view)]));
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
    const kept: Kept = whole && !VIEWS[this.view].standsAlone ? null : this.position.flat;
    this.linkHoldsBoard = whole;
    this.rewrittenAt = performance.now();
    try {
      if (method === "pushState" || hash !== location.hash) history[method](kept, "", hash);
    } catch {
      // WebKit throws where others ignore a change that comes too soon. Both are tried again below.
    }
    if (hash !== location.hash) this.rewriteTimer = setTimeout(() => this.write(method), RETRY_MS);
  }

  private cancelRewrite(): void {
    clearTimeout(this.rewriteTimer);
    this.rewriteTimer = undefined;
  }

  private follow(): void {
    this.cancelRewrite();
    const link = readPlace(this.position);
    this.view = link.view;
    if (!link.position.equals(this.position)) this.moveTo(link.position);
    this.embedded = link.embedded ?? false;
    this.linkHoldsBoard = writeLink(link).whole;
    this.problems = link.problems;
    this.settingsByView = { ...this.settingsByView, [link.view]: link.settings };
    this.editor.load(this.position.board);
    this.visit++;
  }
}

export const page = new Page();

/** A view calls this as it is set up, if it can show what no link holds. `why` is a sentence then. */
export function explainMissingLink(why: () => string | undefined): void {
  $effect(() => {
    page.whyNoLink = why();
    return () => (page.whyNoLink = undefined);
  });
}
