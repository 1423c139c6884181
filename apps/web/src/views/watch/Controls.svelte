<!-- @component Play, step, scrub and speed. -->
<script lang="ts">
  import { type Player, type Reach, SPEEDS, USUAL_SPEED } from "@queenside/studio/watch";
  import { plural } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import Icon from "../../components/Icon.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import { shortcuts } from "../../components/shortcuts.js";
  import Scrubber from "./Scrubber.svelte";

  let { player, reach }: { player: Player; reach: Reach } = $props();

  const { frame, activity, speed } = $derived($player);

  const next = (): void => player.seekSolution(1);
  const previous = (): void => player.seekSolution(-1);
  const skip = $derived(player.rival ? "To the finish" : "Next solution");
  const onkeydown = shortcuts({
    " ": () => player.toggle(),
    ArrowLeft: () => player.stepBy(-1),
    ArrowRight: () => player.stepBy(1),
    ".": next,
    ",": previous,
    n: next,
    p: previous,
  });

  function setSpeed(chosen: number): void {
    player.setSpeed(chosen);
    page.mark({ speed: chosen === USUAL_SPEED ? undefined : chosen === Infinity ? 0 : chosen });
  }
</script>

<svelte:window {onkeydown} />

<div class="controls" data-first="control">
  <div class="buttons">
    <button class="primary" onclick={() => player.toggle()}>
      <Icon name={activity === "paused" ? "play" : activity === "playing" ? "pause" : "stop"} />
      {{ paused: "Play", playing: "Pause", seeking: "Stop" }[activity]}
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
      idle={frame.isLast}
      onclick={() => player.stepBy(1)}
    />
    <button
      aria-label={skip}
      aria-disabled={frame.isLast}
      onclick={player.rival ? () => player.finish() : next}
    >
      <Icon name="skip" /><span>{skip}</span>
    </button>
  </div>
  <select
    aria-label="Speed"
    value={speed}
    onchange={(event) => setSpeed(Number(event.currentTarget.value))}
  >
    {#each SPEEDS as option (option)}
      <option value={option}>
        {option === Infinity ? "Full speed" : `${plural(option, "step")}/s`}
      </option>
    {/each}
  </select>
  <Scrubber {player} {reach} />
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.5rem;
    align-items: center;
  }

  .buttons {
    display: flex;
    gap: 0.4rem;
  }

  @media (width < 36rem) {
    .buttons {
      flex: 100%;
    }

    .buttons > button {
      flex: auto;
      min-width: 0;
      padding-inline: 0.4rem;
    }
  }

  @media (width < 23.4rem) or (36rem <= width < 50rem) {
    span {
      display: none;
    }
  }
</style>
