<!-- @component One of Knuth's paths at a time, and the mean of those so far. -->
<script lang="ts">
  import { estimate } from "@queenside/core";
  import { knuthPath } from "@queenside/core/estimating";
  import { PathWalk, type TruthState } from "@queenside/studio/estimate";
  import type { Position } from "@queenside/studio/play";
  import { LatestTask } from "@queenside/studio/store";
  import { formatEstimate, plural, withCommas } from "@queenside/studio/wording";
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { page } from "../../address/page.svelte.js";
  import Icon from "../../components/Icon.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import { shortcuts } from "../../components/shortcuts.js";
  import { inBrief, typeset } from "../../drawing/numbers.js";
  import PathBoard from "./PathBoard.svelte";
  import PathFigure from "./PathFigure.svelte";

  let { position, seed, truth }: { position: Position; seed: number; truth: TruthState } = $props();

  const WALK_MS = 3000;
  const STEP_MS = { least: 50, most: 450 };
  const RECALLED = 10;
  const LARGEST_RECALLED = 100;

  const walk = untrack(() => new PathWalk(position, seed, (page.settings.path ?? 1) - 1));
  walk.showSteps(page.settings.step ?? Infinity);
  const { path, shown } = $derived($walk);
  const hasEnded = $derived(shown === path.steps.length);

  let walking = $state(false);
  $effect(() => {
    if (!walking) return undefined;
    const { n } = position;
    const period = Math.max(STEP_MS.least, Math.min(STEP_MS.most, WALK_MS / n));
    const timer = setInterval(() => {
      walk.showSteps(shown + Math.max(1, Math.round((n * period) / WALK_MS)));
      walking = !hasEnded;
    }, period);
    return () => clearInterval(timer);
  });

  $effect(() => {
    const place = {
      path: path.index > 0 ? path.index + 1 : undefined,
      step: hasEnded ? undefined : shown,
    };
    untrack(
      () =>
        (place.path !== page.settings.path || place.step !== page.settings.step) &&
        page.mark(place),
    );
  });

  const ended = $derived(path.index + (hasEnded ? 1 : 0));
  const recalled = $derived.by(() => {
    const length = Math.min(ended, position.n > LARGEST_RECALLED ? 0 : RECALLED);
    return Array.from({ length }, (_, index) =>
      knuthPath(position.board, seed, ended - length + index),
    );
  });
  let mean: { trials: number; estimate: string } | undefined = $state.raw();
  $effect(() => {
    const task = new LatestTask();
    const options = { method: "knuth", seed, trials: ended, threads: 1 } as const;
    const average = async (signal: AbortSignal): Promise<void> => {
      mean =
        options.trials > 0 ? await estimate(position.board, { ...options, signal }) : undefined;
    };
    void task.start(average, (error) => page.report(error));
    return () => task.cancel();
  });

  function walkOn(): void {
    if (prefersReducedMotion.current || walking) return stopAnd(() => walk.finish());
    if (hasEnded) walk.forward();
    walking = true;
  }

  function stopAnd(move: () => void): void {
    walking = false;
    move();
  }

  const back = (): void => stopAnd(() => walk.back());
  const forward = (): void => stopAnd(() => walk.forward());
  const onkeydown = shortcuts({ " ": walkOn, ArrowLeft: back, ArrowRight: forward });

  const sentence = $derived.by(() => {
    if (shown === 0 && !hasEnded)
      return "Start at the root. That level has 1 node, so the estimate is 1.";
    if (hasEnded && path.solved)
      return `The path reached a solution, and its estimate of their number is ${inBrief(path.estimate)}.`;
    if (hasEnded)
      return `A dead end at depth ${shown}: with no safe square, this path's estimate is 0.`;
    const { safeColumns, nodes } = path.steps[shown - 1];
    const before = path.steps[shown - 2]?.nodes ?? 1n;
    return `${plural(safeColumns.length, "safe square")}, so guess ${inBrief(before)} × ${safeColumns.length} = ${inBrief(nodes)} nodes at depth ${shown}, and pick one at random.`;
  });
</script>

<svelte:window {onkeydown} />

<div class="card controls">
  <div class="row">
    <button class="primary" onclick={walkOn}>
      <Icon name={walking ? "skip" : "play"} />
      {walking ? "Skip to the end" : hasEnded ? "Walk a new path" : "Walk on"}
    </button>
    <IconButton icon="back" label="Step back" idle={shown === 0} onclick={back} />
    <IconButton icon="forward" label="Step forward" onclick={forward} />
  </div>
  <p class="sentence" aria-live={walking ? "off" : "polite"}>{sentence}</p>
</div>

<div class="pictures">
  <div class="card board"><PathBoard {position} {path} {shown} /></div>
  <div class="card"><PathFigure board={position.board} {path} {shown} {truth} /></div>
</div>

<div class="card row spread">
  <div class="row">
    <span class="label">
      {recalled.length > 0 ? "Paths so far" : `Path ${withCommas(path.index + 1)}`}
    </span>
    {#if recalled[0]?.index > 0}<span class="note">…</span>{/if}
    {#each recalled as { index, estimate, solved } (index)}
      <span class={["chip", { solved }]} title="Path {withCommas(index + 1)}">
        {inBrief(estimate)}
      </span>
    {/each}
  </div>
  <p>
    {#if mean}
      The mean of {plural(mean.trials, "path")} is
      <b data-figure="mean">{typeset(formatEstimate(mean.estimate))}</b>.
    {/if}
    {#if truth.solutions}The truth is <b>{inBrief(truth.solutions.value)}</b>.{/if}
  </p>
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 1.5rem;
    align-items: center;
    padding-block: 0.85rem;
  }

  .primary {
    width: 10.5rem;
  }

  .sentence {
    flex: 1 1 24rem;
  }

  .pictures {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  .board {
    display: grid;
    grid-template-columns: minmax(0, 27rem);
    place-content: center;
  }

  .chip {
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--sunk);
    color: var(--soft);
    font-size: 0.875rem;
  }

  .solved {
    background: var(--good-wash);
    color: var(--good);
    font-weight: 600;
  }

  @media (width < 36rem) {
    .sentence {
      min-height: 3.9em;
      font-size: 1.05rem;
    }
  }

  @media (width >= 48rem) {
    .pictures {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
  }
</style>
