import type { RecordedCalls } from "@queenside/profile/engine";
import { plural, withCommas } from "@queenside/studio/wording";
import type { Findings } from "./workbench.svelte.js";

export interface Status {
  sentence: string;
  detail: string;
  /** Whether the detail tells of something wrong. */
  isFault?: boolean;
}

/** What stands under the tree. `step` is how far the recording has been played. */
export function statusOf(findings: Findings, step: number): Status | undefined {
  const { stage, isStopped, recording, failure, verdict, isQueens } = findings;
  if (recording && step < recording.steps.length) return onStep(recording, step);
  const sentence = recording && summaryOf(recording);
  if (failure) {
    return {
      sentence: sentence ?? "It could not be followed.",
      detail: failure.message,
      isFault: true,
    };
  }
  const doing = isStopped ? "Stopped." : stage;
  const passed = isQueens ? verdict?.passed : undefined;
  const judged = passed
    ? "Its answers are right."
    : passed === false && "Its answers are wrong: see below.";
  const detail = [judged, doing ?? "Click a call to go back to it."].filter(Boolean).join(" ");
  if (sentence) return { sentence, detail };
  return doing ? { sentence: doing, detail: "" } : undefined;
}

function onStep({ nodes, steps }: RecordedCalls, step: number): Status {
  const { line, call } = steps[step];
  const { label, returned, isSolution } = nodes[call];
  const facts = [
    `Call ${withCommas(call + 1)}.`,
    isSolution && "It is a solution.",
    returned && `It will return ${returned}.`,
  ];
  return { sentence: `Line ${line}, in ${label}`, detail: facts.filter(Boolean).join(" ") };
}

function summaryOf({ function: name, nodes, solutions, cut }: RecordedCalls): string {
  const found = solutions > 0 ? `, and ${plural(solutions, "solution")}` : "";
  return `${cut ? "The first " : ""}${plural(nodes.length, "call")} of ${name}${found}.`;
}
