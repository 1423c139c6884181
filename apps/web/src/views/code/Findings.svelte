<!-- @component What a run showed beyond its verdict: its printing, or a prediction's figures. -->
<script lang="ts">
  import { describeProfile, typeset } from "@queenside/studio/wording";
  import type { Outcome } from "./workbench.svelte.js";

  let { outcome }: { outcome: Outcome } = $props();
</script>

{#if outcome.kind === "recorded" && outcome.recording.output}
  <label class="card">
    <span class="label">What it printed</span>
    <textarea readonly rows="8" wrap="off" value={outcome.recording.output}></textarea>
  </label>
{:else if outcome.kind === "predicted"}
  {const { figures, basis, notes } = $derived(describeProfile(outcome.profile))}
  <div class="card stack">
    <dl>
      {#each figures as { name, value, interval } (name)}
        <div>
          <dt class="label">{name}</dt>
          <dd class="sentence" data-figure={name}>{typeset(value)}</dd>
          <dd class="note">{typeset(interval)}</dd>
        </div>
      {/each}
    </dl>
    <p class="note">{basis}. {notes.join(" ")}</p>
  </div>
{/if}

<style>
  label {
    display: grid;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: var(--gap);
  }
</style>
