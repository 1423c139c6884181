<!-- @component Plays a recorded run, a line at a time at first and then ever faster. -->
<script lang="ts">
  import { untrack } from "svelte";
  import IconButton from "../../components/IconButton.svelte";

  interface Props {
    step: number;
    last: number;
    isPlaying: boolean;
  }

  let { step = $bindable(), last, isPlaying = $bindable() }: Props = $props();

  const FIRST_STEPS_PER_SECOND = 4;
  const SECONDS_TO_DOUBLE = 1.6;

  $effect(() => {
    if (!isPlaying) return;
    const from = untrack(() => (step < last ? step : 0));
    const started = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const doublings = (performance.now() - started) / 1000 / SECONDS_TO_DOUBLE;
      const played = (FIRST_STEPS_PER_SECOND * SECONDS_TO_DOUBLE * (2 ** doublings - 1)) / Math.LN2;
      step = Math.min(last, from + Math.floor(played));
      if (step < last) frame = requestAnimationFrame(advance);
      else isPlaying = false;
    });
    return () => cancelAnimationFrame(frame);
  });

  function seek(to: number): void {
    isPlaying = false;
    step = to;
  }
</script>

<div>
  <IconButton
    icon={isPlaying ? "pause" : "play"}
    label={isPlaying ? "Pause" : "Play"}
    onclick={() => (isPlaying = !isPlaying)}
    quiet
  />
  <IconButton
    icon="back"
    label="Previous line"
    idle={step === 0}
    onclick={() => seek(step - 1)}
    quiet
  />
  <IconButton
    icon="forward"
    label="Next line"
    idle={step === last}
    onclick={() => seek(step + 1)}
    quiet
  />
  <input type="range" aria-label="Step" min="0" max={last} bind:value={() => step, seek} />
  <IconButton
    icon="skip"
    label="To the end"
    idle={step === last}
    onclick={() => seek(last)}
    quiet
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    padding-inline: 0.25rem;
    border-top: 1px solid var(--rule);
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
