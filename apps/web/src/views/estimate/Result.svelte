<!-- @component An estimate in words. Screen readers hear it once, when the run ends. -->
<script lang="ts">
  import type { KnownCount } from "@queenside/studio/count";
  import type { SamplingState } from "@queenside/studio/estimate";
  import { describeEstimate, describeMissedCount, typeset } from "@queenside/studio/wording";

  let { sampling, exact }: { sampling: SamplingState; exact: KnownCount | undefined } = $props();

  const { status, result, error } = $derived(sampling);
  const words = $derived(result && describeEstimate(result));
  const caveat = $derived(
    words?.warning ?? (result && exact && describeMissedCount(result, exact.value)),
  );
</script>

<div role="status" aria-busy={status === "running"}>
  <p class="headline">
    {error ??
      (words ? typeset(words.headline) : status === "running" ? "Sampling…" : "No estimate yet")}
  </p>
  <p class="note">{typeset(words?.interval ?? "")}</p>
  <p class="note">{words?.basis}</p>
  {#if caveat && status !== "running"}<p class="note warning">{caveat}</p>{/if}
</div>

<style>
  div {
    min-height: 4.7rem;
    font-variant-numeric: tabular-nums;
  }

  .headline {
    font: 500 1.45rem/1.4 var(--serif);
  }

  .warning {
    margin-top: 0.4rem;
    padding: 0.4rem 0.7rem;
    border-radius: 6px;
    background: var(--gold-wash);
    color: var(--ink);
  }
</style>
