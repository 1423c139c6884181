// The page's counts, which outlive the Count view.
import { type Counter, KeptCounts } from "@queenside/studio/count";
import { formatProgress, withCommas } from "@queenside/studio/wording";
import { page } from "../../address/page.svelte.js";
import { type BackgroundWork, background } from "../../shell/background.svelte.js";

export const counts = new KeptCounts();

let shown: Counter | undefined;

/** Call when a counter is shown, and call the result when it no longer is. */
export function showCounter(counter: Counter): () => void {
  shown = counter;
  const hide = counts.show(counter);
  listBackgroundWork();
  return () => {
    if (shown === counter) shown = undefined;
    hide();
    listBackgroundWork();
  };
}

function listBackgroundWork(): void {
  const { running } = counts.snapshot();
  background.work = running.filter((counter) => counter !== shown).map(workOf);
}

function workOf({ position, fundamental, snapshot }: Counter): BackgroundWork {
  const share = formatProgress(snapshot().progress?.fraction ?? 0);
  return {
    sentence: `Still counting n = ${withCommas(position.n)}: ${share} done.`,
    show(): void {
      page.openBoard(position.board, "count", { only: fundamental ? "fundamental" : undefined });
    },
  };
}

counts.subscribe(listBackgroundWork);
