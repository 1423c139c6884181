<!-- @component Stands in for the choice of a strategy: a trace's verdict, or what it still needs. -->
<script lang="ts">
  import { SIZE_QUESTION, describeBoard } from "@queenside/studio/trace";
  import { withCommas } from "@queenside/studio/wording";
  import Icon from "../../components/Icon.svelte";
  import { type Judged, closeTrace, settle } from "./pasted-trace.svelte.js";

  let { trace, boards, problem }: Judged = $props();
</script>

<div class={["row", { card: !trace }]}>
  {#if trace}
    {const { mistake } = $derived(trace.replay)}
    <p class="note" style:flex="1 1 20rem">
      <b style:color="var(--{mistake ? 'bad' : 'good'})">
        {mistake ? `Your program goes wrong at line ${withCommas(mistake.line)}.` : trace.summary}
      </b>
      {trace.notes.join(" ")}
    </p>
  {:else}
    <p class="sentence" style:flex="100%" role="status">{problem ?? SIZE_QUESTION}</p>
    {#each boards as board (board)}
      <button class="primary" onclick={() => settle(board)}>{describeBoard(board)}</button>
    {/each}
    {#if boards}<span class="note">Or type another size at the top.</span>{/if}
  {/if}
  <button onclick={closeTrace}><Icon name="close" />Close the trace</button>
</div>
