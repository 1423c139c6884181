import { checkFlat } from "@queenside/core/board";
import { RULES_WORDS, describeConflict, plural } from "../wording/index.js";
import type { Deal, Game } from "./game.js";

export interface Standing {
  readonly tone: "good" | "bad" | "neutral";
  readonly headline: string;
  readonly detail: string;
}

/** `0:07`, `12:40` or `1:02:03`. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** `Puzzle of 2026-12-25, medium`, or `8 × 8, hard`. */
export function describeDeal({ board: { n }, difficulty, day }: Deal): string {
  const name = day ? `Puzzle of ${day}` : `${n} × ${n}`;
  return difficulty ? `${name}, ${difficulty}` : name;
}

/** How a game stands. It tells of broken rules, and leaves other mistakes for a hint to find. */
export function standingOf(game: Game): Standing {
  const { position, isSolved } = game.snapshot();
  const { hint, isThinking } = game.tutor.snapshot();
  const { n, queenCount, rules } = position;
  if (isSolved) {
    const headline = `Solved in ${formatClock(game.elapsedMs)}`;
    return { tone: "good", headline, detail: `All ${plural(n, "queen")} stand in peace.` };
  }
  if (hint) return { tone: "neutral", headline: hint.headline, detail: hint.text };
  if (isThinking) return { tone: "neutral", headline: "Looking for a hint…", detail: "" };
  const [conflict] = checkFlat(position.flat).conflicts;
  if (conflict) {
    return { tone: "bad", headline: "Queens clash", detail: `${describeConflict(n, conflict)}.` };
  }
  const headline = `${queenCount} of ${plural(n, "queen")}`;
  if (game.flaw) return { tone: "bad", headline, detail: `${game.flaw} Was it copied rightly?` };
  return {
    tone: "neutral",
    headline,
    detail: `Place them so that ${RULES_WORDS[rules.name].demand}.`,
  };
}
