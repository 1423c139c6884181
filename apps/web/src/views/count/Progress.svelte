<!-- @component How far a count has come, and how long it has to go. -->
<script lang="ts">
  import type { Counter } from "@queenside/studio/count";
  import { formatDuration, formatProgress, formatRough } from "@queenside/studio/wording";
  import Figures from "../../components/Figures.svelte";

  let { counter }: { counter: Counter } = $props();

  const { status, progress, forecastMs, rate, elapsedMs } = $derived($counter);
  const fraction = $derived(status === "done" ? 1 : (progress?.fraction ?? 0));
  const timeLeft = $derived.by(() => {
    if (status === "done") return "none";
    const remainingMs = status === "running" ? progress?.remainingMs : forecastMs;
    return remainingMs === undefined ? "–" : `≈ ${formatDuration(remainingMs)}`;
  });
  const figures = $derived({
    done: formatProgress(fraction),
    "time taken": status === "idle" ? "–" : formatDuration(elapsedMs),
    "time left": timeLeft,
    "per second": rate === undefined ? "–" : formatRough(Math.ceil(rate)),
  });
</script>

<progress aria-label="Share counted" max="100" value={100 * fraction}></progress>
<Figures {figures} --narrowest="max(6.5rem, 22%)" />
