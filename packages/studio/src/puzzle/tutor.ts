import type { Board, Square } from "@queenside/core";
import { type Deduction, type Marks, type Mistake, deduce } from "@queenside/core/puzzles";
import { LatestTask, Store, messageOf } from "../store/index.js";
import { union } from "./squares.js";

/** What a hint does to the board, once it is taken. */
export interface Move {
  readonly place: readonly Square[];
  readonly exclude: readonly Square[];
  readonly takeBack: readonly Square[];
}

/** As much of a hint as has been asked for. */
export interface ShownHint {
  readonly stage: "where" | "why" | "move" | "none";
  readonly headline: string;
  readonly text: string;
  /** What asking again will do, for the button. */
  readonly next: string;
  /** The rows, columns or regions to look at. */
  readonly area: readonly Square[];
  /** The squares that show why. */
  readonly evidence: readonly Square[];
  /** The squares that the move changed. */
  readonly changed: readonly Square[];
}

export interface TutorState {
  readonly isThinking: boolean;
  readonly hint: ShownHint | undefined;
}

/** The board that a tutor teaches on. */
export interface Pupil {
  /** As `deduce` takes them. */
  look(): { board: Board; marks: Marks };
  make(move: Move): void;
}

interface Lesson extends Pick<Deduction, "message" | "stages" | "area" | "evidence"> {
  readonly move: Move;
}

const NO_SQUARES = { area: [], evidence: [], changed: [] } as const;

/** Gives a hint in three steps: where to look, why, and then the move. */
export class Tutor extends Store<TutorState> {
  private readonly pupil: Pupil;
  private readonly task = new LatestTask();
  private lesson: Lesson | undefined;

  constructor(pupil: Pupil) {
    super({ isThinking: false, hint: undefined });
    this.pupil = pupil;
  }

  /** The move that the hint on show is leading to. */
  get pendingMove(): Move | undefined {
    return this.lesson?.move;
  }

  /** Takes the hint a step further. Where no deduction applies, it says so. */
  next(): void {
    const { lesson } = this;
    const { hint, isThinking } = this.snapshot();
    if (isThinking) return;
    if (!lesson) return this.think();
    if (hint?.stage === "where") {
      const { stages, evidence } = lesson;
      const area = union(lesson.area, evidence);
      const why = { stage: "why", headline: "Why", text: stages.why, area, evidence } as const;
      return this.update({ hint: { ...hint, ...why, next: "Make the move" } });
    }
    const { move, area, evidence, message, stages } = lesson;
    this.pupil.make(move);
    this.lesson = undefined;
    const changed = move.place.length > 0 ? move.place : [...move.exclude, ...move.takeBack];
    const text = move.takeBack.length > 0 ? stages.why : message;
    const headline = move.takeBack.length > 0 ? "Taken back" : "The move";
    this.update({
      hint: { stage: "move", headline, text, next: "Next hint", area, evidence, changed },
    });
  }

  dismiss(): void {
    this.task.cancel();
    this.lesson = undefined;
    const { isThinking, hint } = this.snapshot();
    if (isThinking || hint) this.update({ isThinking: false, hint: undefined });
  }

  private think(): void {
    const { board, marks } = this.pupil.look();
    this.update({ isThinking: true });
    void this.task.start(
      async (signal) => {
        const { deductions, ending } = await deduce(board, { marks, limit: 1, signal });
        signal.throwIfAborted();
        if (deductions.length > 0) this.begin(lessonOf(deductions[0]));
        else if (ending.status === "mistake") this.begin(lessonOfMistake(ending));
        else this.sayNone(ending.message);
      },
      (error) => this.sayNone(messageOf(error)),
    );
  }

  private begin(lesson: Lesson): void {
    this.lesson = lesson;
    const { area, stages, move } = lesson;
    const isMistake = move.takeBack.length > 0;
    const headline = isMistake ? "A mistake" : "Where to look";
    const next = isMistake ? "Show me" : "Why?";
    const hint = {
      ...NO_SQUARES,
      stage: "where",
      headline,
      text: stages.where,
      next,
      area,
    } as const;
    this.update({ isThinking: false, hint });
  }

  private sayNone(text: string): void {
    const hint = { ...NO_SQUARES, stage: "none", headline: "No hint", text, next: "Hint" } as const;
    this.update({ isThinking: false, hint });
  }
}

function lessonOf(deduction: Deduction): Lesson {
  return {
    ...deduction,
    move: { place: deduction.place, exclude: deduction.exclude, takeBack: [] },
  };
}

function lessonOfMistake(mistake: Mistake): Lesson {
  const { takeBack } = mistake;
  return { ...mistake, evidence: takeBack, move: { place: [], exclude: [], takeBack } };
}
