import type { StepKind } from "@queenside/core/search";
import { pause } from "../store/index.js";
import { type Frame, frameOf } from "./frame.js";
import { pursue, toStep } from "./goals.js";
import { type OutlineNode, type OutlineOptions, outlineOf } from "./outline.js";
import { Run } from "./run.js";
import type { Search } from "./search.js";

/** One picture of an animation. */
export interface Scene {
  readonly frame: Frame;
  readonly outline: OutlineNode;
  readonly isFinal: boolean;
  /** How long to show it. */
  readonly ms: number;
}

const MOST_SCENES = 320;
const STEPS_BETWEEN_PAUSES = 50_000;
const MOVES: readonly StepKind[] = ["place", "lift", "solution", "mistake", "done"];
const MS = { step: 700, move: 350, solution: 2000, final: 4000 };

/**
 * A run as an animation, from a step on. It shows every step if they are few, and otherwise only
 * the queens' moves. If those are too many as well, it ends at a solution or after MOST_SCENES.
 */
export async function* storyboard(
  search: Search,
  from: number,
  options: OutlineOptions,
  signal: AbortSignal,
): AsyncGenerator<Scene> {
  const run = new Run(search);
  while (!pursue(run, toStep(from), STEPS_BETWEEN_PAUSES)) await pause(signal);
  const first = run.number;
  const moves: number[] = [first];
  let solution: number | undefined;
  while (moves.length < MOST_SCENES && run.forward()) {
    if (MOVES.includes(run.step.kind)) moves.push(run.number);
    if (run.step.kind === "solution") solution = moves.length;
  }
  const showsAll = run.isAtEnd && run.number - first < MOST_SCENES;
  const steps = showsAll
    ? Array.from({ length: run.number - first + 1 }, (_, index) => first + index)
    : moves.slice(0, run.isAtEnd ? undefined : solution);
  for (const step of steps) {
    await pause(signal);
    pursue(run, toStep(step), Infinity);
    const isFinal = step === steps.at(-1);
    const pace = run.step.kind === "solution" ? MS.solution : showsAll ? MS.step : MS.move;
    yield {
      frame: frameOf(run),
      outline: outlineOf(run, options),
      isFinal,
      ms: isFinal ? MS.final : pace,
    };
  }
}
