<!-- @component Takes a typed text or a picked file, as if it had been pasted or dropped. -->
<script lang="ts">
  import { arrivalOfFiles, arrivalOfText } from "../../files/arrival.js";
  import { deliver } from "../../files/inbox.svelte.js";

  /** The field's name, and what it shows while it is empty. */
  let {
    label = "A board, in any notation",
    placeholder = "A grid, FEN, b4 d3 a2, [1,3,0,2]…",
  }: { label?: string; placeholder?: string } = $props();

  let text = $state("");
  let picker: HTMLInputElement;

  function openPicked(): void {
    if (picker.files?.length) void deliver(arrivalOfFiles(picker.files));
    picker.value = "";
  }
</script>

<section class="card stack" aria-label="Open">
  <h2 class="label">Open</h2>
  <textarea rows="2" aria-label={label} {placeholder} spellcheck="false" bind:value={text}
  ></textarea>
  <div class="row">
    <button disabled={text.trim() === ""} onclick={() => deliver(arrivalOfText(text))}>
      Read this text
    </button>
    <button onclick={() => picker.click()}>Choose a file…</button>
    <input type="file" hidden bind:this={picker} onchange={openPicked} />
    <span class="note">or paste or drop one anywhere.</span>
  </div>
</section>

<style>
  section {
    gap: 0.6rem;
  }
</style>
