<!-- @component One wrong board, over the table, with its conflicts drawn. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { checkFlat, unflattenBoard } from "@queenside/core/board";
  import { rulesOf } from "@queenside/core/rules";
  import type { WrongBoard } from "@queenside/studio/marking";
  import { MOST_EDITABLE } from "@queenside/studio/play";
  import { page } from "../../address/page.svelte.js";
  import Board from "../../components/Board.svelte";
  import { attackStrokes } from "../../drawing/attacks.js";
  import type { Piece } from "../../drawing/board.js";

  let { file, wrong, onclose }: { file: string; wrong: WrongBoard; onclose: () => void } = $props();

  const MOST_DRAWN = 64;

  const { n } = $derived(wrong.board);
  const board = $derived(unflattenBoard(wrong.board));
  const { conflicts } = $derived(checkFlat(wrong.board));
  const strokes = $derived(
    conflicts.flatMap(({ squares: [from, to] }) =>
      to ? attackStrokes(rulesOf(wrong.board), from, to, "bad") : [],
    ),
  );

  function pieceOn(square: Square): Piece {
    const isAtFault = conflicts.some(({ squares }) =>
      squares.some((each) => each.join() === square.join()),
    );
    return { square, tone: isAtFault ? "bad" : "plain" };
  }

  function openInPlay(): void {
    page.editor.load(board);
    page.open("play");
  }
</script>

<dialog
  class="card"
  aria-label="A wrong board"
  {onclose}
  {@attach (dialog: HTMLDialogElement) => dialog.showModal()}
>
  <form method="dialog" class="stack">
    <div>
      <p class="note"><bdi>{file}</bdi>, line {wrong.line}</p>
      <p class="sentence">Wrong: {wrong.problem}.</p>
    </div>
    {#if n <= MOST_DRAWN}
      <Board
        {n}
        label="The answer's queens"
        regions={board.regions}
        blocked={board.blocked}
        queens={board.queens.map(pieceOn)}
        {strokes}
      />
    {:else}
      <p class="note">A board larger than {MOST_DRAWN} is not drawn here.</p>
    {/if}
    <div class="row spread">
      <button class="primary">Close</button>
      {#if n <= MOST_EDITABLE}<button type="button" onclick={openInPlay}>Open in Play</button>{/if}
    </div>
  </form>
</dialog>

<style>
  dialog {
    width: min(30rem, 100vw - 1.5rem, max(17rem, 100vh - 12rem));
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }

  .note {
    overflow-wrap: anywhere;
  }
</style>
