<!-- @component A board's count, or until that is known, an estimate of it. -->
<script lang="ts">
  import { type Counter, compareWithPublished, publishedFor } from "@queenside/studio/count";
  import {
    describeEstimate,
    formatMargin,
    plural,
    typeset,
    withCommas,
  } from "@queenside/studio/wording";

  let { counter }: { counter: Counter } = $props();

  const HEADINGS = {
    idle: "Not counted yet",
    running: "Counting",
    cancelled: "Cancelled",
    done: "Counted exactly",
    failed: "Not counted",
  };

  const { position, fundamental } = $derived(counter);
  const { status, estimate, whyNoEstimate, count, error } = $derived($counter);
  const published = $derived(publishedFor(position, fundamental));

  const aboutEstimate = $derived.by(() => {
    if (!estimate) return whyNoEstimate ?? error ?? "";
    const margin = formatMargin(estimate);
    const of = fundamental ? " of all solutions" : "";
    const doubt = estimate.reliable ? "" : ", and not a reliable one";
    return `That is an estimate${of}${margin ? ` (${margin})` : ""}${doubt}.`;
  });
</script>

<div role="status">
  <p class="label">{HEADINGS[status]}</p>
  {#if count !== undefined}
    <p class="figure exact">{plural(count, fundamental ? "fundamental solution" : "solution")}</p>
    <p class="note">{published && compareWithPublished(count, published).sentence}</p>
  {:else if status === "failed"}
    <p class="sentence">{error}</p>
  {:else}
    <div aria-live="off">
      <p class="figure guess">
        {#if estimate}
          {typeset(describeEstimate(estimate).headline)}
        {:else}
          {aboutEstimate ? "No estimate" : "Estimating…"}
        {/if}
      </p>
      <p class="note">
        {aboutEstimate}
        {#if published}The {published.source} count is {withCommas(published.value)}.{/if}
      </p>
    </div>
  {/if}
</div>

<style>
  .figure {
    margin-block: 0.2rem 0.4rem;
    font-size: clamp(1.5rem, 3.2vw, 2.6rem);
  }

  .guess {
    color: var(--soft);
  }

  .note {
    min-height: 1.5em;
  }
</style>
