<!-- @component Stands in for a view with nothing to show, and offers sizes to try instead. -->
<script lang="ts">
  import { withCommas } from "@queenside/studio/wording";
  import type { Snippet } from "svelte";
  import { page } from "../address/page.svelte.js";

  let { sizes, children }: { sizes: readonly number[]; children: Snippet } = $props();
</script>

<div class="card stack" data-first="limit">
  <p class="sentence" role="status">{@render children()}</p>
  <div class="row">
    {#each sizes as n (n)}
      <button onclick={() => page.resize(n)}>Try n = {withCommas(n)}</button>
    {/each}
  </div>
</div>

<style>
  .card {
    align-items: center;
    padding-block: clamp(1.5rem, 8vh, 4rem);
    text-align: center;
  }

  p {
    max-width: 38rem;
  }

  .row {
    justify-content: center;
  }
</style>
