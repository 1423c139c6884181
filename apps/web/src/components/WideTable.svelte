<!-- @component A table that may not fit. It then says so, and keeps its first column as it scrolls. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { label, children }: { label: string; children: Snippet } = $props();

  let room = $state(0);
  let width = $state(0);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="region" aria-label={label} tabindex="0" bind:clientWidth={room}>
  <table bind:offsetWidth={width}>{@render children()}</table>
</div>
{#if width > room + 1}<p class="note">Scroll sideways for the other columns →</p>{/if}

<style>
  div {
    overflow-x: auto;
  }

  table :global(tr > :first-child) {
    position: sticky;
    left: 0;
    z-index: 1;
    background: var(--card);
  }

  p {
    text-align: right;
  }
</style>
