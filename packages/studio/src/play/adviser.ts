import type { CheckResult, Square } from "@queenside/core";
import { checkFlat, queensOfColumns } from "@queenside/core/board";
import { type Hint, hint } from "@queenside/core/solving";
import { quickCount } from "../count/known.js";
import { plainReason } from "../reasons/index.js";
import { LatestTask, Store, messageOf, pause } from "../store/index.js";
import type { BoardEditor } from "./editor.js";
import { type LessonStep, findLesson } from "./lesson.js";
import type { Position } from "./position.js";

/** Whether the board can still be completed. */
export type Outlook = Hint | { status: "thinking" } | { status: "failed"; message: string };

export interface AdviserState {
  readonly position: Position;
  readonly check: CheckResult;
  readonly outlook: Outlook;
  /** What the user asked for. A hint shows once the outlook is `possible`. */
  readonly asked: "hint" | "completion" | undefined;
  /** The hint for a hopeless board: a queen without whom it can be completed, or `null` for none. */
  readonly culprit: Square | null | undefined;
  /** The hint for a board that can be completed, from the step on show. Empty if only a search helps. */
  readonly lesson: readonly LessonStep[] | undefined;
  /** The ways to complete the board, where counting them takes only a moment. */
  readonly completions: bigint | undefined;
  /** Whether `complete` has just filled the board. `completions` is then of the board before. */
  readonly wasCompleted: boolean;
}

/** How long a board is searched when nobody has asked. */
const UNASKED_MS = 5000;
const MOST_SUSPECTS = 100;
const MS_FOR_EACH_SUSPECT = 500;

/** Follows an editor between `start` and `stop`: conflicts at once, and the outlook soon after. */
export class Adviser extends Store<AdviserState> {
  private readonly editor: BoardEditor;
  private readonly search = new LatestTask();
  /** What a lesson ruled out, and the position that its queen led to. */
  private taught: { position: Position; ruledOut: readonly Square[] } | undefined;
  private unsubscribe: (() => void) | undefined;

  constructor(editor: BoardEditor) {
    super(firstLook(editor.position));
    this.editor = editor;
  }

  start(): void {
    this.unsubscribe ??= this.editor.subscribe(({ position }) => {
      if (position !== this.snapshot().position) this.update(firstLook(position));
      if (isOpen(this.snapshot().outlook)) this.think(UNASKED_MS);
    });
  }

  stop(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    this.cancel();
  }

  /**
   * Leads a step at a time to a queen to place, or on a hopeless board names one to lift. Asked once
   * more, it makes that move.
   */
  hint(): void {
    const state = this.snapshot();
    const [square, step] = [hintedSquare(state), lessonStep(state)];
    if (square) {
      this.editor.toggleQueen(square);
      this.taught = step && { position: this.editor.position, ruledOut: step.ruledOut };
    } else if (step) this.update({ lesson: state.lesson?.slice(1) });
    else this.ask("hint");
  }

  /** Fills the board, as one edit, as soon as a way is known. */
  complete(): void {
    this.ask("completion");
  }

  /** Gives up the search, and hides the hint. */
  cancel(): void {
    this.search.cancel();
    const { outlook } = this.snapshot();
    this.update({ asked: undefined, outlook: isOpen(outlook) ? { status: "stopped" } : outlook });
  }

  private ask(asked: AdviserState["asked"]): void {
    this.update({ asked });
    if (isOpen(this.snapshot().outlook)) this.think(undefined);
    else this.answer();
  }

  private think(timeMs: number | undefined): void {
    const { position } = this.snapshot();
    this.update({ outlook: { status: "thinking" } });
    void this.search.start(
      async (signal) => {
        const outlook = await hint(position.board, { signal, timeMs });
        signal.throwIfAborted();
        if (outlook.status === "impossible") {
          outlook.reason = plainReason(position.board, outlook.reason);
        }
        const isPossible = outlook.status === "possible";
        const completions = isPossible ? await quickCount(position, { signal }) : undefined;
        signal.throwIfAborted();
        this.update({ outlook, ...(isPossible && { completions }) });
        this.answer();
      },
      (error) => this.update({ outlook: { status: "failed", message: messageOf(error) } }),
    );
  }

  private answer(): void {
    const { position, outlook, asked, culprit, lesson, completions } = this.snapshot();
    if (asked === "hint" && outlook.status === "impossible" && culprit === undefined) {
      void this.search.start(
        async (signal) => this.update({ culprit: await findCulprit(position, signal) }),
        () => this.update({ culprit: null }),
      );
    }
    if (asked === "hint" && outlook.status === "possible" && lesson === undefined) {
      const ruledOut = this.taught?.position === position ? this.taught.ruledOut : [];
      void this.search.start(
        async (signal) => this.update({ lesson: await findLesson(position, ruledOut, signal) }),
        (error) => this.update({ outlook: { status: "failed", message: messageOf(error) } }),
      );
    }
    if (asked !== "completion" || outlook.status !== "possible") return;
    const queens = queensOfColumns(outlook.columns);
    this.editor.load({ ...position.board, queens });
    this.update({ completions, wasCompleted: true });
  }
}

/** The square on which the next `hint` will place or lift a queen. */
export function hintedSquare({
  asked,
  outlook,
  culprit,
  lesson,
}: AdviserState): Square | undefined {
  if (asked !== "hint") return undefined;
  if (outlook.status !== "possible") return culprit ?? undefined;
  return lesson?.length === 0 ? outlook.square : lesson?.[0].place;
}

/** The step of a lesson that is on show. */
export function lessonStep({ asked, lesson }: AdviserState): LessonStep | undefined {
  return asked === "hint" ? lesson?.[0] : undefined;
}

async function findCulprit(position: Position, signal: AbortSignal): Promise<Square | null> {
  const { queens } = position.board;
  const inConflict = queens.filter((queen) => position.isInConflict(...queen));
  for (const queen of (inConflict.length > 0 ? inConflict : queens)
    .slice(-MOST_SUSPECTS)
    .reverse()) {
    await pause(signal);
    const without = position.withContent(queen, { ...position.contentOf(queen), queen: false });
    const { status } = await hint(without.board, { signal, timeMs: MS_FOR_EACH_SUSPECT });
    signal.throwIfAborted();
    if (status === "possible" || status === "complete") return queen;
  }
  return null;
}

function firstLook(position: Position): AdviserState {
  const outlook = { status: "thinking" } as const;
  return {
    position,
    check: checkFlat(position.flat),
    outlook,
    asked: undefined,
    culprit: undefined,
    lesson: undefined,
    completions: undefined,
    wasCompleted: false,
  };
}

function isOpen({ status }: Outlook): boolean {
  return status === "thinking" || status === "stopped" || status === "failed";
}
