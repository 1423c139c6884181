<!-- @component The judge's verdict on one program, with a board that shows its mistake. -->
<script lang="ts">
  import { unflattenBoard } from "@queenside/core/board";
  import type { Verdict } from "@queenside/profile/judge";
  import { describeSizes, describeVerdict } from "@queenside/studio/marking";
  import { Position, checkedScene } from "@queenside/studio/play";
  import BoardPicture from "../../components/BoardPicture.svelte";
  import Badge from "./Badge.svelte";

  let { verdict }: { verdict: Verdict } = $props();

  const [headline, ...details] = $derived(describeVerdict(verdict));
  const wrong = $derived(verdict.mark?.wrongBoards[0]);
  const sizes = $derived(verdict.sizes.map(({ n }) => n));
</script>

<section class="card row spread" aria-label="The judge's verdict">
  <div class="words">
    <p class="sentence"><Badge passed={verdict.passed} /> {headline}</p>
    {#each details as detail, place (place)}<p>{detail}</p>{/each}
    {#if verdict.expect && sizes.length > 0}
      <p class="note">The question: {describeSizes(verdict.expect, sizes)}.</p>
    {/if}
  </div>
  {#if wrong}<div class="board">
      <BoardPicture
        scene={checkedScene(Position.of(unflattenBoard(wrong.board)))}
        label="The wrong board"
      />
    </div>{/if}
</section>

<style>
  .words {
    display: grid;
    flex: 1 1 16rem;
    gap: 0.3rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .board {
    width: 7rem;
  }
</style>
