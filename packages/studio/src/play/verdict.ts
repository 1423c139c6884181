import { squareName } from "@queenside/core/board";
import { plural, withCommas } from "../wording/index.js";
import type { AdviserState } from "./adviser.js";

export interface Verdict {
  tone: "good" | "bad" | "neutral";
  /** A few words: `Can be completed`. */
  headline: string;
  /** The reason, the hint, or what to do next. */
  detail: string;
}

/** What to tell the player about the board. */
export function verdictOf(state: AdviserState): Verdict {
  const { position, check, outlook, asked, completions } = state;
  if (check.status === "conflict") {
    const headline = plural(check.conflictCount, "conflict");
    return {
      tone: "bad",
      headline,
      detail: wayOut(state) ?? "It cannot be completed as it stands.",
    };
  }
  if (check.status === "solution") {
    const detail = `${plural(position.n, "queen")}, and none attacks another.`;
    return { tone: "good", headline: "Solved", detail: detail + otherCompletions(state) };
  }
  switch (outlook.status) {
    case "possible": {
      const ways = completions === undefined ? "" : `, in ${plural(completions, "way")}`;
      const left = `${withCommas(position.n - position.queenCount)} more to place${ways}.`;
      const detail = asked === "hint" ? hintInWords(state, outlook.why) : left;
      return { tone: "good", headline: "Can be completed", detail };
    }
    case "impossible":
      return {
        tone: "bad",
        headline: "Cannot be completed",
        detail: wayOut(state) ?? outlook.reason.message,
      };
    case "failed":
      return { tone: "bad", headline: "The search failed", detail: outlook.message };
    case "stopped": {
      const detail = "Ask for a hint or a completion to search for as long as it takes.";
      return { tone: "neutral", headline: "Not known yet", detail };
    }
    default:
      return { tone: "neutral", headline: "Thinking…", detail: "Looking for a way to finish." };
  }
}

function hintInWords({ lesson }: AdviserState, bySearch: string): string {
  if (!lesson) return "Looking for a step that needs no guess…";
  return lesson[0]?.text ?? `This comes from a search, not a deduction. ${bySearch}`;
}

function otherCompletions({ wasCompleted, completions }: AdviserState): string {
  if (!wasCompleted || completions === undefined) return "";
  return completions === 1n
    ? " This is the only completion."
    : ` There are ${plural(completions, "completion")}, and this is one.`;
}

function wayOut({ position, asked, culprit }: AdviserState): string | undefined {
  if (asked !== "hint" || position.queenCount === 0) return undefined;
  if (culprit === undefined) return "Looking for a queen to lift…";
  return culprit
    ? `Lift the queen on ${squareName(position.n, culprit)}, and the board can be completed.`
    : "No one queen was found to blame. Lift several, or undo.";
}
