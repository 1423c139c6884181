import type { LanguageName, RecordedCalls } from "@queenside/profile/engine";
import { plural, withCommas } from "@queenside/studio/wording";
import { python } from "./sandbox.svelte.js";
import { source } from "./source.svelte.js";
import type { Findings } from "./workbench.svelte.js";

export interface Status {
  sentence: string;
  detail: string;
  /** Whether the detail tells of something wrong. */
  isFault?: boolean;
}

/** The languages that need the command. */
export const COMPILED: Partial<Record<LanguageName, [title: string, file: string]>> = {
  java: ["Java", "Queens.java"],
  c: ["C", "queens.c"],
  cpp: ["C++", "queens.cpp"],
};

/** What stands under the tree. `step` is how far the recording has been played. */
export function statusOf(findings: Findings, step: number): Status {
  const { stage, isStopped, recording, failure, verdict, isQueens } = findings;
  const [title, file] = COMPILED[source.request.language] ?? [];
  if (title) {
    return {
      sentence: `This is ${title}, which a browser cannot compile.`,
      detail: `Save it, and run "queenside judge ${file}" or "queenside profile ${file} --size 4..20".`,
    };
  }
  if (stage && !recording && python.loaded !== undefined) {
    return python.loaded < 1
      ? { sentence: "Fetching Python…", detail: "It is 13 MB, and is fetched only once." }
      : { sentence: "Starting Python…", detail: "" };
  }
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
  if (doing) return { sentence: doing, detail: "" };
  return {
    sentence: "Run it to see its calls, its verdict and how it grows.",
    detail: source.isFromLink
      ? "This code came in a link. Nothing runs until you say so."
      : "Edit it, or paste your own Python, JavaScript or TypeScript.",
  };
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
