<!-- @component Opens a board from text or a file, and asks whatever the text leaves open. -->
<script lang="ts">
  import { page } from "../../address/page.svelte.js";
  import { opener } from "../../files/opener.svelte.js";

  let text = $state("");
  let number: number | null = $state(null);
  let picker: HTMLInputElement;

  const { opening } = $derived(opener);

  function openPicked(): void {
    const file = picker.files?.[0];
    if (file) opener.open(file);
    picker.value = "";
  }
</script>

<section class="card stack" aria-label="Open">
  <h2 class="label">Open</h2>
  <textarea
    rows="2"
    aria-label="A board, in any notation"
    placeholder="A grid, FEN, b4 d3 a2, [1,3,0,2]…"
    spellcheck="false"
    bind:value={text}></textarea>
  <div class="row">
    <button disabled={text.trim() === ""} onclick={() => opener.open(text)}>Read this text</button>
    <button onclick={() => picker.click()}>Choose a file…</button>
    <input type="file" hidden bind:this={picker} onchange={openPicked} />
    <span class="note">or paste or drop one anywhere.</span>
  </div>
  <div role="status">
    {#if opening === "reading"}
      <p class="note">Reading…</p>
    {:else if opening?.status === "read" && opening.position.equals(page.position)}
      <p class="row note">
        {opening.reading}
        {#if opening.more}<button onclick={() => opener.next()}>Open the next board</button>{/if}
      </p>
    {:else if opening?.status === "question"}
      {const { option, choices, problem, question } = $derived(opening)}
      <form
        class="question"
        {@attach (form: HTMLElement) => form.querySelector<HTMLElement>("input, button")?.focus()}
        onsubmit={(event) => {
          event.preventDefault();
          if (number !== null) opener.answer(option, number);
        }}
      >
        <p>{problem} <b>{question}</b></p>
        <div class="row">
          {#each choices as choice (choice)}
            <button type="button" onclick={() => opener.answer(option, choice)}>{choice}</button>
          {:else}
            <input type="number" min="0" required aria-label={question} bind:value={number} />
            <button>Open</button>
          {/each}
        </div>
      </form>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 0.6rem;
  }

  [role="status"]:not(:has(*)) {
    margin-top: -0.6rem;
  }

  .question {
    display: grid;
    gap: 0.5rem;
    padding: 0.75rem;
    border-radius: 8px;
    background: var(--gold-wash);
    overflow-wrap: anywhere;
  }
</style>
