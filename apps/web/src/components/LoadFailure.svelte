<!-- @component Stands in for a part of the page whose script did not arrive. -->
<script lang="ts">
  import { page } from "../address/page.svelte.js";

  let { what }: { what: string } = $props();
</script>

<p class="row" role="alert">
  {what} did not load. Check the connection. The board is kept.
  <!-- A browser remembers that a module failed, so only a reload fetches it again. -->
  <button class="primary" onclick={() => page.reload()}>Try again</button>
</p>
