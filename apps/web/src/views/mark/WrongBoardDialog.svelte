<!-- @component A file's wrong boards, one at a time, over the table. -->
<script lang="ts">
  import { unflattenBoard } from "@queenside/core/board";
  import { type Mark, describePlace } from "@queenside/studio/marking";
  import { MOST_EDITABLE, Position, checkedScene } from "@queenside/studio/play";
  import { page } from "../../address/page.svelte.js";
  import BoardPicture from "../../components/BoardPicture.svelte";

  let { mark, onclose }: { mark: Mark; onclose: () => void } = $props();

  let index = $state(0);
  const wrong = $derived(mark.wrongBoards[index % mark.wrongBoards.length]);
  const board = $derived(unflattenBoard(wrong.board));
</script>

<dialog
  class="card"
  aria-label="A wrong board"
  {onclose}
  {@attach (dialog: HTMLDialogElement) => dialog.showModal()}
>
  <form method="dialog" class="stack">
    <div>
      <p class="note"><bdi>{mark.file}</bdi>, {describePlace(mark, wrong).toLowerCase()}</p>
      <p class="sentence">Wrong: {wrong.problem}.</p>
    </div>
    {#if board.n <= MOST_EDITABLE}
      <BoardPicture scene={checkedScene(Position.of(board))} label="The wrong board" coordinates />
    {/if}
    <div class="row spread">
      <button class="primary">Close</button>
      {#if mark.wrongBoards.length > 1}<button type="button" onclick={() => index++}>
          Next
        </button>{/if}
      {#if board.n <= MOST_EDITABLE}<button
          type="button"
          onclick={() => page.openBoard(board, "play")}
        >
          Open in Play
        </button>{/if}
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
