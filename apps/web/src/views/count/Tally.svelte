<!-- @component One board's count: how long it should take, how it is going, and the answer. -->
<script lang="ts">
  import { resolveThreads } from "@queenside/core/counting";
  import { type Counter, isQuickToCount, publishedCount } from "@queenside/studio/count";
  import {
    describeEstimate,
    formatDuration,
    formatMargin,
    plural,
    withCommas,
  } from "@queenside/studio/wording";
  import { onMount } from "svelte";
  import Figures from "../../components/Figures.svelte";
  import Icon from "../../components/Icon.svelte";
  import { fromLog10, typeset } from "../../drawing/numbers.js";

  let { counter }: { counter: Counter } = $props();

  const { position, fundamental } = $derived(counter);
  const { status, progress, estimate, forecastMs, rate, elapsedMs, count, error } =
    $derived($counter);
  const published = $derived(
    position.isEmpty && !fundamental ? publishedCount(position.n) : undefined,
  );

  onMount(() => {
    const mounted = counter;
    if (isQuickToCount(position)) void mounted.start();
    else mounted.preview();
    return () => mounted.cancel();
  });

  const percent = $derived(status === "done" ? 100 : 100 * (progress?.fraction ?? 0));
  const remainingMs = $derived(status === "running" ? progress?.remainingMs : forecastMs);
  const figures = $derived({
    done: `${percent === 100 || percent === 0 ? percent : (Math.floor(10 * percent) / 10).toFixed(1)}%`,
    "time taken": status === "idle" ? "–" : formatDuration(elapsedMs),
    "time left":
      status === "done"
        ? "none"
        : remainingMs === undefined
          ? "–"
          : `≈ ${formatDuration(remainingMs)}`,
    "solutions a second": rate === undefined ? "–" : fromLog10(Math.log10(Math.ceil(rate))),
  });
  const noun = $derived(fundamental ? "fundamental solution" : "solution");
</script>

<div class="answer">
  <div role="status">
    {#if count !== undefined}
      <p class="label">Counted exactly</p>
      <p class="figure exact">{plural(count, noun)}</p>
      <p class="note">
        {#if published}
          {published.value === count ? "That matches" : "That differs from"} the {published.source} value{published.value ===
          count
            ? ""
            : `, ${withCommas(published.value)}`}.
        {/if}&nbsp;
      </p>
    {:else if status === "failed"}
      <p class="sentence">{error}</p>
    {:else}
      <p class="label">
        {{ idle: "Not counted yet", running: "Counting", cancelled: "Cancelled", done: "" }[status]}
      </p>
      <div aria-live="off">
        <p class="figure guess">
          {estimate ? typeset(describeEstimate(estimate).headline) : "Estimating…"}
        </p>
        <p class="note">
          {#if estimate}
            That is an estimate{fundamental ? " of all solutions" : ""}{formatMargin(estimate)
              ? ` (${formatMargin(estimate)})`
              : ""}{estimate.reliable ? "" : ", and not a reliable one"}.
          {/if}
          {#if published}The {published.source} value is {withCommas(published.value)}.{/if}&nbsp;
        </p>
      </div>
    {/if}
  </div>
  <button
    class="primary"
    onclick={() => (status === "running" ? counter.cancel() : counter.start())}
  >
    <Icon name={status === "running" ? "stop" : "play"} />
    {status === "running"
      ? "Cancel"
      : status === "done"
        ? "Count again"
        : `Count on ${plural(resolveThreads(undefined), "core")}`}
  </button>
</div>
<progress aria-label="Share counted" max="100" value={percent}></progress>
<Figures {figures} --narrowest="8.5rem" />

<style>
  .answer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 2rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.5rem;
  }

  .figure {
    margin-block: 0.2rem 0.4rem;
  }

  .guess {
    color: var(--soft);
  }

  button {
    min-height: 2.75rem;
    padding-inline: 1.25rem;
  }
</style>
