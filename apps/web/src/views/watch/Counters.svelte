<script lang="ts">
  import type { Counters } from "@queenside/studio/watch";
  import { withCommas } from "@queenside/studio/wording";
  import Figures from "../../components/Figures.svelte";

  /** A trace does not tell how many checks its program made. */
  let { counters, hasChecks }: { counters: Counters; hasChecks: boolean } = $props();

  const figures = $derived(
    Object.entries({ ...counters })
      .filter(([name]) => hasChecks || name !== "checks")
      .map(([name, amount]) => [name, withCommas(amount)]),
  );
</script>

<Figures figures={Object.fromEntries(figures)} --narrowest="9rem" />
