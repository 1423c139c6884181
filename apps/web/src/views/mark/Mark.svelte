<!-- @component Marks a folder of outputs, or of programs. -->
<script lang="ts">
  import { describeMarks, marksAsCsv, verdictsAsCsv } from "@queenside/studio/marking";
  import { plural, withCommas } from "@queenside/studio/wording";
  import Icon from "../../components/Icon.svelte";
  import Intro from "../../components/Intro.svelte";
  import { arrivalOfFiles } from "../../files/arrival.js";
  import { download } from "../../files/download.js";
  import { deliver, receive } from "../../files/inbox.svelte.js";
  import { python } from "../code/sandbox.svelte.js";
  import HomeworkControls from "./HomeworkControls.svelte";
  import MarksTable from "./MarksTable.svelte";
  import { marking } from "./marking.svelte.js";

  let folderPicker: HTMLInputElement;
  let filePicker: HTMLInputElement;

  const { files, marks, verdicts, questions, hiddenFiles, failure, isBusy } = $derived(marking);
  const results = $derived([...marks, ...verdicts]);

  receive("mark", (arrival) => void marking.take(arrival));

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void deliver(arrivalOfFiles([...(input.files ?? [])]));
    // So that the same folder can be chosen again.
    input.value = "";
  }

  /** The click that leaves the size's field also starts the marking again, so this waits for it. */
  async function save(): Promise<void> {
    await marking.finished();
    const { outputs, programs } = questions;
    if (outputs) download("marks.csv", `\uFEFF${marksAsCsv(marks, outputs)}`, "text/csv");
    if (programs)
      download("verdicts.csv", `\uFEFF${verdictsAsCsv(verdicts, programs)}`, "text/csv");
  }
</script>

<Intro title="Mark a class's answers">
  Each file is one student's program in Python or JavaScript, or their output in any notation. A
  failure gets its likely cause. The files stay in this browser until you clear them.
</Intro>

<div class="stack">
  <div class="card stack">
    <div class="row spread">
      <div class="row" data-first="control">
        <button class="primary" onclick={() => folderPicker.click()}>Choose a folder</button>
        <button onclick={() => filePicker.click()}>Choose files</button>
        <input hidden type="file" webkitdirectory bind:this={folderPicker} onchange={pick} />
        <input hidden type="file" multiple bind:this={filePicker} onchange={pick} />
        {#if files.length > 0}
          <button onclick={save}><Icon name="save" />Save CSV</button>
          <button onclick={() => marking.clear()}><Icon name="bin" />Clear</button>
        {/if}
      </div>
      <HomeworkControls />
    </div>
    <div>
      <p class="sentence" role="status" data-first="verdict">
        {#if isBusy && python.loaded !== undefined}
          Fetching Python: {Math.floor(100 * python.loaded)}%
        {:else if isBusy}
          Marking file {withCommas(Math.min(files.length, results.length + 1))} of {withCommas(
            files.length,
          )}…
        {:else if results.length > 0}
          {describeMarks(results.filter(({ passed }) => passed).length, results.length)}
        {:else if !failure}
          No answers yet.
        {/if}
        {failure}
        {#if hiddenFiles > 0}
          <span class="note">Left out: {plural(hiddenFiles, "hidden file")}.</span>
        {/if}
      </p>
      {#each Object.entries(questions) as [kind, question] (kind)}
        <p class="note">The question for {kind}: {question}.</p>
      {/each}
    </div>
  </div>

  {#if files.length === 0}
    <p class="drop" data-first="picture">
      Choose a folder of programs or outputs, or drop one here.
    </p>
  {:else if results.length > 0}
    <MarksTable {marks} {verdicts} />
  {/if}
</div>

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
