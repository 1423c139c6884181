import type { Square } from "@queenside/core";
import type { Deduction, Mistake, Walkthrough } from "@queenside/core/puzzles";
import { LatestTask, Store, messageOf } from "../store/index.js";
import { union } from "./squares.js";

/** What a hint does to the board, once it is taken. */
export interface Move {
  readonly place: readonly Square[];
  readonly exclude: readonly Square[];
  readonly takeBack: readonly Square[];
}

/** A queen's attacks need no crosses. */
export function changedBy({ place, exclude, takeBack }: Move): readonly Square[] {
  return place.length > 0 ? place : [...exclude, ...takeBack];
}

/** What one press of Hint shows. */
interface Stage {
  readonly headline: string;
  readonly text: string;
  /** What asking again will do, for the button. */
  readonly next?: string;
  /** The rows, columns or regions to look at. */
  readonly area?: readonly Square[];
  /** The squares that show why. */
  readonly evidence?: readonly Square[];
  /** On the last stage: the move that is made as it is shown. */
  readonly move?: Move;
}

interface TutorState {
  readonly isThinking: boolean;
  readonly hint: Stage | undefined;
}

/** The game that a tutor teaches on. */
interface Pupil {
  deduce(signal: AbortSignal): Promise<Walkthrough>;
  make(move: Move): void;
}

/** Gives a hint in three stages: where to look, why, and then the move. */
export class Tutor extends Store<TutorState> {
  private readonly pupil: Pupil;
  private readonly task = new LatestTask();
  private toCome: readonly Stage[] = [];

  constructor(pupil: Pupil) {
    super({ isThinking: false, hint: undefined });
    this.pupil = pupil;
  }

  /** The move that the hint on show is leading to. */
  get pendingMove(): Move | undefined {
    return this.toCome.at(-1)?.move;
  }

  /** Takes the hint a stage further. Where no deduction applies, it says so. */
  next(): void {
    if (this.snapshot().isThinking) return;
    if (this.toCome.length > 0) return this.show(this.toCome);
    this.update({ isThinking: true });
    void this.task.start(
      async (signal) => {
        const { deductions, ending } = await this.pupil.deduce(signal);
        signal.throwIfAborted();
        if (deductions.length > 0) this.show(stagesOf(deductions[0]));
        else if (ending.status === "mistake") this.show(stagesOfMistake(ending));
        else this.show([{ headline: "No hint", text: ending.message }]);
      },
      (error) => this.show([{ headline: "No hint", text: messageOf(error) }]),
    );
  }

  dismiss(): void {
    this.task.cancel();
    this.toCome = [];
    const { isThinking, hint } = this.snapshot();
    if (isThinking || hint) this.update({ isThinking: false, hint: undefined });
  }

  private show([hint, ...toCome]: readonly Stage[]): void {
    if (hint.move) this.pupil.make(hint.move);
    this.toCome = toCome;
    this.update({ isThinking: false, hint });
  }
}

function stagesOf({ stages, message, area, evidence, place, exclude }: Deduction): Stage[] {
  const move = { place, exclude, takeBack: [] };
  return [
    { headline: "Where to look", text: stages.where, next: "Why?", area },
    {
      headline: "Why",
      text: stages.why,
      next: "Make the move",
      area: union(area, evidence),
      evidence,
    },
    { headline: "The move", text: message, next: "Next hint", move },
  ];
}

function stagesOfMistake({ stages, area, takeBack: evidence }: Mistake): Stage[] {
  const move = { place: [], exclude: [], takeBack: evidence };
  return [
    { headline: "A mistake", text: stages.where, next: "Show me", area },
    {
      headline: "Why",
      text: stages.why,
      next: "Make the move",
      area: union(area, evidence),
      evidence,
    },
    { headline: "Taken back", text: stages.why, next: "Next hint", move },
  ];
}
