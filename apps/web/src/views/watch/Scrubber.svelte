<!-- @component The slider of steps. Its words always name the step at its far end. -->
<script lang="ts">
  import type { Player, Reach } from "@queenside/studio/watch";
  import { formatRough, typeset, withCommas } from "@queenside/studio/wording";

  let { player, reach }: { player: Player; reach: Reach } = $props();

  const { frame, linkedStep } = $derived($player);
  /** The reach may follow the step, but must not change under a finger. */
  let held: Reach | undefined = $state.raw();
  const { last, to, inAll } = $derived(held ?? reach);
  const total = $derived.by(() => {
    if (to === "end") return ` of ${withCommas(last)}`;
    if (to === "first-solution") return ` of ${withCommas(last)} to a solution`;
    if (!inAll) return "";
    return ` of the first ${withCommas(last)} (about ${typeset(formatRough(inAll))} in all)`;
  });

  // Svelte skips a value that it has set before, even if a drag has moved the thumb since.
  function followStep(slider: HTMLInputElement): void {
    slider.max = String(last);
    slider.value = String(linkedStep);
  }
</script>

<svelte:window onpointerup={() => (held = undefined)} onpointercancel={() => (held = undefined)} />

<div>
  <input
    type="range"
    aria-label="Step"
    onpointerdown={() => (held = reach)}
    oninput={(event) => player.seek(event.currentTarget.valueAsNumber)}
    {@attach followStep}
  />
  <p class="note">Step <b data-figure="step">{withCommas(frame.step)}</b>{total}</p>
</div>

<style>
  div {
    display: grid;
    flex: 1 1 6.5rem;
    min-width: 0;
  }

  input {
    width: 100%;
    min-height: 1.5rem;
    margin: 0;
  }

  p {
    margin-top: -0.2rem;
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: right;
  }
</style>
