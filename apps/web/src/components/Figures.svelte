<!-- @component A few named numbers, side by side. -->
<script lang="ts">
  import { typeset } from "@queenside/studio/wording";

  let { figures }: { figures: Record<string, string> } = $props();
</script>

<dl>
  {#each Object.entries(figures) as [name, value] (name)}
    <div>
      <dt class="label">{name}</dt>
      <dd data-figure={name}>{typeset(value)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--narrowest, 7.5rem), 1fr));
    gap: 0.5rem 0.75rem;
  }

  dd {
    font-size: 1.25rem;
    font-weight: 500;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
