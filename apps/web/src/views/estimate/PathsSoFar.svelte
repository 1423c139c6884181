<!-- @component The mean of the paths that have been walked, and the last few of their estimates. -->
<script lang="ts">
  import { type EstimateResult, estimate } from "@queenside/core";
  import { knuthPath } from "@queenside/core/estimating";
  import type { TruthState } from "@queenside/studio/estimate";
  import type { Position } from "@queenside/studio/play";
  import { LatestTask } from "@queenside/studio/store";
  import {
    formatCompact,
    formatEstimate,
    plural,
    typeset,
    withCommas,
  } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";

  interface Props {
    position: Position;
    seed: number;
    /** How many paths have been walked to their ends. */
    ended: number;
    truth: TruthState;
  }

  let { position, seed, ended, truth }: Props = $props();

  const RECALLED = 6;
  const LARGEST_RECALLED = 100;

  const recalled = $derived.by(() => {
    const length = Math.min(ended, position.n > LARGEST_RECALLED ? 0 : RECALLED);
    return Array.from({ length }, (_, back) => knuthPath(position.board, seed, ended - 1 - back));
  });

  const trials = $derived(ended);
  let mean: EstimateResult | undefined = $state.raw();
  $effect(() => {
    const task = new LatestTask();
    const options = { method: "knuth", seed, trials, threads: 1 } as const;
    const average = async (signal: AbortSignal): Promise<void> => {
      mean =
        options.trials > 0 ? await estimate(position.board, { ...options, signal }) : undefined;
    };
    void task.start(average, (error) => page.report(error));
    return () => task.cancel();
  });
</script>

<div class="paths">
  <p>
    {#if mean}
      The mean of {plural(mean.trials, "path")} is
      <b data-figure="mean">{typeset(formatEstimate(mean.estimate))}</b>.
    {/if}
    {#if truth.solutions}The truth is <b>{typeset(formatCompact(truth.solutions.value))}</b>.{/if}
  </p>
  {#if recalled.length > 0}
    <p class="label">Latest paths</p>
    <p class="row">
      {#each recalled as { index, estimate, solved } (index)}
        <span class={["chip", { solved }]} title="Path {withCommas(index + 1)}">
          {typeset(formatCompact(estimate))}
        </span>
      {/each}
    </p>
  {/if}
</div>

<style>
  .paths {
    font-size: 0.925rem;
    line-height: 1.35;
  }

  .label {
    margin-block: 0.4rem 0.15rem;
  }

  .row {
    gap: 0.25rem;
  }

  .chip {
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    background: var(--sunk);
    color: var(--soft);
    font-size: 0.8rem;
  }

  .solved {
    background: var(--good-wash);
    color: var(--good);
    font-weight: 600;
  }
</style>
