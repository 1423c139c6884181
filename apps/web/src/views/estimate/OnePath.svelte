<!-- @component One of Knuth's paths at a time. -->
<script lang="ts">
  import {
    PathWalk,
    type TruthState,
    describePathStep,
    pathScene,
  } from "@queenside/studio/estimate";
  import type { Position } from "@queenside/studio/play";
  import { plural, typeset } from "@queenside/studio/wording";
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { page } from "../../address/page.svelte.js";
  import Icon from "../../components/Icon.svelte";
  import BoardPicture from "../../components/BoardPicture.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import { shortcuts } from "../../components/shortcuts.js";
  import PathFigure from "./PathFigure.svelte";
  import PathsSoFar from "./PathsSoFar.svelte";

  let { position, seed, truth }: { position: Position; seed: number; truth: TruthState } = $props();

  const WALK_MS = 3000;
  const STEP_MS = { least: 50, most: 450 };

  const walk = untrack(() => new PathWalk(position, seed, (page.settings.path ?? 1) - 1));
  walk.showSteps(page.settings.step ?? Infinity);
  const { path, shown } = $derived($walk);
  const scene = $derived(pathScene(position, path, shown));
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
  const sentence = $derived(typeset(describePathStep($walk)));
</script>

<svelte:window {onkeydown} />

<div class="walk">
  <div class="card controls">
    <div class="row" data-first="control">
      <button class="primary" onclick={walkOn}>
        <Icon name={walking ? "skip" : "play"} />
        {walking ? "Skip to the end" : hasEnded ? "Walk a new path" : "Walk on"}
      </button>
      <IconButton icon="back" label="Step back" idle={shown === 0} onclick={back} />
      <IconButton icon="forward" label="Step forward" onclick={forward} />
    </div>
    <p class="sentence" data-first="verdict" aria-live={walking ? "off" : "polite"}>{sentence}</p>
  </div>
  <div class="side">
    <div class="board" data-first="picture">
      <BoardPicture
        {scene}
        label="The path's board, with {plural(scene.queens!.length, 'queen')}"
        animated
      />
    </div>
    <PathsSoFar {position} {seed} {truth} ended={path.index + (hasEnded ? 1 : 0)} />
  </div>
  <div class="card levels" data-first="picture">
    <PathFigure board={position.board} {path} {shown} {truth} />
  </div>
</div>

<style>
  .walk {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--gap);
    height: clamp(32rem, var(--screen), 48rem);
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.4rem 1.25rem;
    align-items: center;
    padding-block: 0.6rem;
  }

  .primary {
    width: 10.5rem;
  }

  .sentence {
    flex: 1 1 20rem;
    align-content: center;
    min-height: 2.6em;
    font-size: clamp(0.95rem, 1.5vw, 1.2rem);
  }

  .side {
    display: grid;
    grid-template-columns: min(9.5rem, 45%) minmax(0, 1fr);
    gap: var(--gap);
    align-content: start;
  }

  .levels {
    padding-block: 0.3rem;
  }

  @media (width >= 38rem) {
    .walk {
      --height: clamp(22rem, var(--screen), 48rem);
      grid-template: auto minmax(0, 1fr) / min(34%, var(--height) - 13rem) minmax(0, 1fr);
      height: var(--height);
    }

    .side {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
