<!-- @component How the last text was read, and whatever it leaves open. -->
<script lang="ts">
  import { page } from "../../address/page.svelte.js";
  import { opener } from "../../files/opener.svelte.js";

  let number: number | null = $state(null);

  const { opening } = $derived(opener);
</script>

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

<style>
  [role="status"] > * {
    margin-top: 0.5rem;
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
