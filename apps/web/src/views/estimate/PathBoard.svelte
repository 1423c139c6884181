<!-- @component The board of a random path, with the squares that its last queen was chosen from. -->
<script lang="ts">
  import { queensOfColumns } from "@queenside/core/board";
  import type { KnuthPath } from "@queenside/core/estimating";
  import type { Position } from "@queenside/studio/play";
  import { plural } from "@queenside/studio/wording";
  import Board from "../../components/Board.svelte";
  import Thumbnail from "../../components/Thumbnail.svelte";
  import { MOST_DRAWN_IN_FULL, type Piece } from "../../drawing/board.js";

  let { position, path, shown }: { position: Position; path: KnuthPath; shown: number } = $props();

  const last = $derived(path.steps[shown - 1]);
  const isSolved = $derived(path.solved && shown === path.n);
  const columns = $derived(path.steps.slice(0, shown).flatMap(({ column }) => column ?? []));
  const queens = $derived([
    ...queensOfColumns(columns)
      .filter((square) => !position.hasQueen(...square))
      .map((square): Piece => ({
        square,
        tone: isSolved ? "good" : square[0] === last.row ? "accent" : "plain",
      })),
    ...position.board.queens.map((square): Piece => ({ square, tone: "gold" })),
  ]);
</script>

{#if position.n > MOST_DRAWN_IN_FULL}
  <Thumbnail {position} {columns} />
{:else}
  <Board
    n={position.n}
    label="The path's board, with {plural(queens.length, 'queen')}"
    regions={position.board.regions}
    {queens}
    blocked={position.board.blocked}
    marks={isSolved
      ? []
      : last?.safeColumns.map((column) => ({ square: [last.row, column], tone: "accent" }))}
    bands={last?.column === null ? [{ row: last.row, tone: "bad" }] : []}
    animated
  />
{/if}
