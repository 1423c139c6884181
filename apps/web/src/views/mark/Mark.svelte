<!-- @component Marks a folder of answers. -->
<script lang="ts">
  import { type WrongBoard, describeMarks, marksAsCsv } from "@queenside/studio/marking";
  import { plural, withCommas } from "@queenside/studio/wording";
  import Icon from "../../components/Icon.svelte";
  import Intro from "../../components/Intro.svelte";
  import { arrivalOfFiles } from "../../files/arrival.js";
  import { download } from "../../files/download.js";
  import { deliver, receive } from "../../files/inbox.svelte.js";
  import HomeworkControls from "./HomeworkControls.svelte";
  import MarksTable from "./MarksTable.svelte";
  import WrongBoardDialog from "./WrongBoardDialog.svelte";
  import { marking } from "./marking.svelte.js";

  let folderPicker: HTMLInputElement;
  let filePicker: HTMLInputElement;
  let shown: { file: string; wrong: WrongBoard } | undefined = $state.raw();

  const { files, marks, hiddenFiles, failure } = $derived(marking);
  const isDone = $derived(files.length > 0 && marks.length === files.length);

  receive("mark", (arrival) => marking.take(arrival));

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void deliver(arrivalOfFiles([...(input.files ?? [])]));
    // So that the same folder can be chosen again.
    input.value = "";
  }
</script>

<Intro title="Mark a class's answers">
  Each file is one student's output, in whatever notation their program prints. It is checked for
  wrong, repeated and missing solutions. Nothing leaves this computer.
</Intro>

<div class="stack">
  <div class="card stack">
    <div class="row spread">
      <div class="row" data-first="control">
        <button class="primary" onclick={() => folderPicker.click()}>Choose a folder</button>
        <button onclick={() => filePicker.click()}>Choose files</button>
        <input hidden type="file" webkitdirectory bind:this={folderPicker} onchange={pick} />
        <input hidden type="file" multiple bind:this={filePicker} onchange={pick} />
      </div>
      <HomeworkControls />
    </div>
    <div class="row spread">
      <p class="sentence" role="status" data-first="verdict">
        {#if failure}
          {failure}
        {:else if isDone}
          {describeMarks(marks.filter(({ passed }) => passed).length, marks.length)}
        {:else if files.length > 0}
          Marking file {withCommas(marks.length + 1)} of {withCommas(files.length)}…
        {:else}
          No answers yet.
        {/if}
        {#if hiddenFiles > 0}
          <span class="note">Left out: {plural(hiddenFiles, "hidden file")}.</span>
        {/if}
      </p>
      {#if isDone}
        <button onclick={() => download("marks.csv", `\uFEFF${marksAsCsv(marks)}`, "text/csv")}>
          <Icon name="save" />Save CSV
        </button>
      {/if}
    </div>
  </div>

  {#if files.length === 0}
    <p class="drop" data-first="picture">Choose a folder of answers, or drop one here.</p>
  {:else if marks.length > 0}
    <MarksTable {marks} onshow={(file: string, wrong: WrongBoard) => (shown = { file, wrong })} />
  {/if}
</div>

{#if shown}
  <WrongBoardDialog {...shown} onclose={() => (shown = undefined)} />
{/if}

<style>
  .drop {
    display: grid;
    place-items: center;
    min-height: clamp(4rem, var(--screen) - 20rem, 16rem);
    padding: 1rem;
    border: 2px dashed var(--edge);
    border-radius: 12px;
    color: var(--soft);
    text-align: center;
  }
</style>
