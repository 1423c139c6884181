<!-- @component A board of any size as it stands, to look at. -->
<script lang="ts">
  import type { Position } from "@queenside/studio/play";
  import { plural } from "@queenside/studio/wording";
  import { MOST_DRAWN_IN_FULL } from "../drawing/board.js";
  import Board from "./Board.svelte";
  import Thumbnail from "./Thumbnail.svelte";

  let { position }: { position: Position } = $props();

  const { n, queenCount } = $derived(position);
</script>

{#if n > MOST_DRAWN_IN_FULL}
  <Thumbnail {position} columns={[]} />
{:else}
  <Board
    {n}
    label="The board, with {plural(queenCount, 'queen')}"
    regions={position.board.regions}
    blocked={position.board.blocked}
    queens={position.board.queens.map((square) => ({ square, tone: "gold" }))}
  />
{/if}
