<!-- @component Play, step, scrub and speed. -->
<script lang="ts">
  import { type Player, SPEEDS, type SearchCost } from "@queenside/studio/watch";
  import { plural, withCommas } from "@queenside/studio/wording";
  import Icon from "../../components/Icon.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import { shortcuts } from "../../components/shortcuts.js";
  import { inBrief } from "../../drawing/numbers.js";

  let { player, work }: { player: Player; work: SearchCost | undefined } = $props();

  /** Seeking replays the steps, so on a long run the scrubber reaches only this far ahead. */
  const REACH = 1_000_000;

  const { frame, activity, speed } = $derived($player);
  let furthest = $state(0);
  let dragged: number | undefined = $state();
  $effect(() => {
    if (frame.step > furthest && dragged === undefined) furthest = frame.step;
  });
  const last = $derived(work?.exact ? work.steps : furthest + REACH);
  const total = $derived(
    work &&
      ` of ${work.exact ? "" : "about "}${inBrief(work.exact ? work.steps : Number(work.steps.toPrecision(2)))}`,
  );

  const onkeydown = shortcuts({
    " ": () => player.toggle(),
    ArrowLeft: () => player.stepBy(-1),
    ArrowRight: () => player.stepBy(1),
    n: () => player.seekSolution(1),
    p: () => player.seekSolution(-1),
  });
</script>

<svelte:window {onkeydown} />

<div class="controls">
  <div class="row">
    <button class="primary" onclick={() => player.toggle()}>
      <Icon name={activity === "paused" ? "play" : activity === "playing" ? "pause" : "stop"} />
      {activity === "paused" ? "Play" : activity === "playing" ? "Pause" : "Stop"}
    </button>
    <IconButton
      icon="start"
      label="Back to the start"
      idle={frame.step === 0}
      onclick={() => player.seek(0)}
    />
    <IconButton
      icon="back"
      label="Step back"
      idle={frame.step === 0}
      onclick={() => player.stepBy(-1)}
    />
    <IconButton
      icon="forward"
      label="Step forward"
      idle={frame.kind === "done"}
      onclick={() => player.stepBy(1)}
    />
    <button aria-disabled={frame.kind === "done"} onclick={() => player.seekSolution()}>
      <Icon name="skip" />Next solution
    </button>
    <select
      aria-label="Speed"
      value={speed}
      onchange={(event) => player.setSpeed(Number(event.currentTarget.value))}
    >
      {#each SPEEDS as option (option)}
        <option value={option}>
          {option === Infinity ? "Full speed" : `${plural(option, "step")}/s`}
        </option>
      {/each}
    </select>
  </div>
  <div class="scrubber">
    <input
      type="range"
      aria-label="Step"
      max={last}
      value={dragged ?? frame.step}
      oninput={(event) => player.seek((dragged = event.currentTarget.valueAsNumber))}
      onchange={() => (dragged = undefined)}
    />
    <p class="note">Step <b data-figure="step">{withCommas(frame.step)}</b>{total}</p>
  </div>
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1rem;
    align-items: center;
  }

  .scrubber {
    display: flex;
    flex: 1 1 18rem;
    gap: 0.75rem;
    align-items: center;
  }

  input {
    flex: 1;
    min-width: 0;
    min-height: 1.5rem;
    margin: 0;
  }

  p {
    min-width: 9.5rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
