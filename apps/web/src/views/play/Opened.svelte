<!-- @component How the last text was read, its other boards, and whatever it leaves open. -->
<script lang="ts">
  import { page } from "../../address/page.svelte.js";
  import IconButton from "../../components/IconButton.svelte";
  import { opener } from "../../files/opener.svelte.js";

  let number: number | null = $state(null);

  const { opening, isReading, hasPrevious } = $derived(opener);
</script>

<section aria-label="What was opened" aria-live="polite" hidden={!opening && !isReading}>
  {#if !opening}
    <p>Reading…</p>
  {:else if opening.status === "read"}
    {const { reading, position, more, alternative } = $derived(opening)}
    <p>
      {isReading ? "Reading…" : reading}
      {position.equals(page.position) ? "" : "The board has changed since."}
    </p>
    <div class="row">
      {#if alternative}
        <button onclick={() => opener.answer(alternative.option, alternative.choices[0])}>
          {alternative.label}
        </button>
      {/if}
      {#if hasPrevious || more}
        <IconButton
          icon="back"
          label="Open the board before"
          idle={!hasPrevious}
          onclick={() => opener.turn(-1)}
        />
        <IconButton
          icon="forward"
          label="Open the next board"
          idle={!more}
          onclick={() => opener.turn(1)}
        />
      {/if}
      <IconButton
        quiet
        icon="close"
        label="Hide this"
        onclick={() => (opener.opening = undefined)}
      />
    </div>
  {:else if opening.status === "question"}
    {const { option, choices, problem, question } = $derived(opening)}
    <p>{problem} <b>{question}</b></p>
    {#key opening}
      <form
        class="row"
        {@attach (form: HTMLElement) => form.querySelector<HTMLElement>("input, button")?.focus()}
        onsubmit={(event) => {
          event.preventDefault();
          if (number !== null) opener.answer(option, number);
        }}
      >
        {#each choices as choice (choice)}
          <button type="button" onclick={() => opener.answer(option, choice)}>{choice}</button>
        {:else}
          <input type="number" min="0" required aria-label={question} bind:value={number} />
          <button>Open</button>
        {/each}
        <button type="button" class="quiet" onclick={() => (opener.opening = undefined)}>
          Cancel
        </button>
      </form>
    {/key}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.75rem;
    align-items: center;
    justify-content: end;
    margin-top: 0.5rem;
    padding: 0.25rem 0.25rem 0.25rem 0.75rem;
    border-radius: 10px;
    background: var(--gold-wash);
  }

  p {
    flex: 1 1 12rem;
    font-size: 0.875rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  .row {
    gap: 0.25rem;
  }

  input {
    width: 7rem;
  }
</style>
