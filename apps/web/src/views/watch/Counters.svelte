<script lang="ts">
  import type { Counters } from "@queenside/studio/watch";
  import { withCommas } from "@queenside/studio/wording";
  import Figures from "../../components/Figures.svelte";

  let { counters }: { counters: Counters } = $props();

  const figures = $derived(
    Object.fromEntries(Object.entries({ ...counters }).map(([name, n]) => [name, withCommas(n)])),
  );
</script>

<Figures {figures} />
