import type { StepKind } from "@queenside/core/search";
import { pause } from "../store/index.js";
import { pursue, toStep } from "./goals.js";
import type { Player } from "./player.js";
import { Run } from "./run.js";

/** One picture of an animation, which is the player as it stands. */
export interface Still {
  readonly isFinal: boolean;
  /** How long to show it. */
  readonly ms: number;
}

const MOST_STILLS = 320;
const STILLS_OF_A_RACE = 100;
const STEPS_BETWEEN_PAUSES = 50_000;
const MOVES: readonly StepKind[] = ["place", "lift", "solution", "mistake", "done"];
const MS = { step: 700, move: 350, race: 200, solution: 2000, final: 4000 };

/** Takes a player through an animation from a step on. A race goes evenly to the step `finish`. */
export async function* storyboard(
  player: Player,
  from: number,
  finish: number,
  signal: AbortSignal,
): AsyncGenerator<Still> {
  const { steps, ms } = player.rival
    ? { steps: spread(from, finish, STILLS_OF_A_RACE), ms: MS.race }
    : await stepsOfRun(new Run(player.search), from, signal);
  try {
    for (const step of steps) {
      player.seek(step);
      do await pause(signal);
      while (player.snapshot().activity === "seeking");
      const isSolution = !player.rival && player.snapshot().frame.kind === "solution";
      const isFinal = step === steps.at(-1);
      yield { isFinal, ms: isFinal ? MS.final : isSolution ? MS.solution : ms };
    }
  } finally {
    player.pause();
  }
}

/** Every step if they are few, and otherwise the queens' moves, up to a solution if one is in reach. */
async function stepsOfRun(
  run: Run,
  from: number,
  signal: AbortSignal,
): Promise<{ steps: number[]; ms: number }> {
  while (!pursue(run, toStep(from), STEPS_BETWEEN_PAUSES)) await pause(signal);
  const moves = [run.number];
  let solution: number | undefined;
  while (moves.length < MOST_STILLS && run.forward()) {
    if (MOVES.includes(run.step.kind)) moves.push(run.number);
    if (run.step.kind === "solution") solution = moves.length;
  }
  return run.isAtEnd && run.number - moves[0] < MOST_STILLS
    ? { steps: spread(moves[0], run.number, MOST_STILLS), ms: MS.step }
    : { steps: moves.slice(0, run.isAtEnd ? undefined : solution), ms: MS.move };
}

function spread(first: number, last: number, most: number): number[] {
  const gaps = Math.min(most - 1, last - first);
  const stride = (last - first) / (gaps || 1);
  return Array.from({ length: gaps + 1 }, (_, index) => first + Math.round(index * stride));
}
