<!-- @component Stands in for the choice of a strategy while a program's trace is open. -->
<script lang="ts">
  import type { OpenTrace } from "@queenside/studio/trace";
  import { withCommas } from "@queenside/studio/wording";
  import Icon from "../../components/Icon.svelte";
  import { pasted } from "./pasted-trace.svelte.js";

  let { trace }: { trace: OpenTrace } = $props();

  const { mistake } = $derived(trace.replay);
</script>

<div class="row">
  <button onclick={() => pasted.close()}><Icon name="close" />Close the trace</button>
  <p class="note">
    <b class={{ mistake }}>
      {mistake ? `Your program goes wrong at line ${withCommas(mistake.line)}.` : trace.summary}
    </b>
    {trace.notes.join(" ")}
  </p>
</div>

<style>
  p {
    flex: 1 1 20rem;
    line-height: 1.3;
  }

  b {
    color: var(--good);
  }

  .mistake {
    color: var(--bad);
  }
</style>
