<!-- @component Play, step, scrub and speed. -->
<script lang="ts">
  import { type Player, type Reach, SPEEDS, type SearchCost } from "@queenside/studio/watch";
  import { plural } from "@queenside/studio/wording";
  import Icon from "../../components/Icon.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import { shortcuts } from "../../components/shortcuts.js";
  import Scrubber from "./Scrubber.svelte";

  interface Props {
    player: Player;
    reach: Reach;
    cost: SearchCost | undefined;
    setSpeed: (speed: number) => void;
  }

  let { player, reach, cost, setSpeed }: Props = $props();

  const { frame, activity, speed } = $derived($player);

  const next = (): void => player.seekSolution(1);
  const previous = (): void => player.seekSolution(-1);
  const skip = $derived(
    player.rival
      ? { name: "To the finish", short: "Finish", go: () => player.finish() }
      : { name: "Next solution", short: "Solution", go: next },
  );
  const onkeydown = shortcuts({
    " ": () => player.toggle(),
    ArrowLeft: () => player.stepBy(-1),
    ArrowRight: () => player.stepBy(1),
    ".": next,
    ",": previous,
    n: next,
    p: previous,
  });
</script>

<svelte:window {onkeydown} />

<div class="controls" data-first="control">
  <div class="buttons">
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
      idle={frame.isLast}
      onclick={() => player.stepBy(1)}
    />
    <button aria-label={skip.name} aria-disabled={frame.isLast} onclick={skip.go}>
      <Icon name="skip" /><span class="long">{skip.name}</span><span class="short">
        {skip.short}
      </span>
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
  <Scrubber {player} {reach} {cost} />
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

  .short {
    display: none;
  }

  @media (width < 50rem) {
    .long {
      display: none;
    }

    .short {
      display: inline;
    }

    .buttons > button {
      min-width: 5rem;
      padding-inline: 0.4rem;
    }
  }

  @media (width < 36rem) {
    .buttons {
      flex: 1 0 100%;
    }

    .buttons > button {
      flex: auto;
    }
  }

  @media (width < 23rem) {
    .short {
      display: none;
    }

    .buttons > button:last-child {
      min-width: 0;
    }
  }
</style>
