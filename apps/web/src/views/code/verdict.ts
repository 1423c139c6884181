import type { RecordedCalls } from "@queenside/core/profile-worker";
import { describeProfile, plural, withCommas } from "@queenside/studio/wording";
import type { Outcome } from "./workbench.svelte.js";

export interface OutcomeSummary {
  sentence: string;
  detail: string;
  /** Whether the detail tells of something wrong. */
  isFault?: boolean;
}

const STAGES = {
  recording: "Running it…",
  surveying: "Watching its first calls…",
  timing: "Timing it…",
  sampling: "Taking random paths through its calls…",
} as const;

/** `step` is how far a recording has been played. */
export function verdictOn(outcome: Outcome, step: number, isFromLink: boolean): OutcomeSummary {
  switch (outcome.kind) {
    case "idle":
      return {
        sentence: "Run it to see its tree of calls, or predict it at a larger size.",
        detail: isFromLink
          ? "This code came in a link. Nothing runs until you say so."
          : "Edit it, or paste your own JavaScript or TypeScript.",
      };
    case "stopped":
      return { sentence: "Stopped.", detail: "" };
    case "busy":
      return { sentence: STAGES[outcome.stage], detail: "" };
    case "failed":
      return { sentence: "It could not be followed.", detail: outcome.message, isFault: true };
    case "recorded":
      return onRecording(outcome.recording, step);
    case "predicted": {
      const { headline, figures, basis, warning } = describeProfile(outcome.profile);
      const interval = figures[0]?.interval && `95% interval: ${figures[0].interval}. `;
      return {
        sentence: `${headline}${outcome.size ? `, at ${outcome.size}` : ""}.`,
        detail: warning ?? `${interval}${basis}.`,
        isFault: warning !== undefined,
      };
    }
  }
}

function onRecording(
  { function: name, nodes, steps, solutions, cut }: RecordedCalls,
  step: number,
): OutcomeSummary {
  if (step < steps.length) {
    const { line, call } = steps[step];
    const { label, returned, isSolution } = nodes[call];
    const facts = [
      `Call ${withCommas(call + 1)}.`,
      isSolution && "It is a solution.",
      returned && `It will return ${returned}.`,
    ];
    return { sentence: `Line ${line}, in ${label}`, detail: facts.filter(Boolean).join(" ") };
  }
  const found = solutions > 0 ? `, and ${plural(solutions, "solution")}` : "";
  return {
    sentence: `${cut ? "The first " : ""}${plural(nodes.length, "call")} of ${name}${found}.`,
    detail: cut
      ? "It was stopped there. Predict tells how many there are in all."
      : "Click a call to go back to it.",
  };
}
