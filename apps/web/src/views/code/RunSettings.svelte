<!-- @component Which number is the program's size, and the sizes to run it at. -->
<script lang="ts">
  import { page } from "../../address/page.svelte.js";
  import type { Request, Sizing } from "./workbench.svelte.js";

  interface Props {
    request: Request;
    sizing: Sizing | undefined;
    onrun: () => void;
  }

  let { request, sizing, onrun }: Props = $props();

  function chooseSource(words: string): void {
    page.mark({ from: words, draw: undefined });
    onrun();
  }
</script>

{#snippet sizeField(label: string, field: "draw" | "size", value?: number, found?: number)}
  <label>
    {label}
    <input
      type="number"
      min="0"
      max="1000000"
      {value}
      placeholder={String(found ?? "auto")}
      oninput={({ currentTarget: input }) =>
        input.validity.valid &&
        page.mark({ [field]: input.value ? input.valueAsNumber : undefined })}
    />
  </label>
{/snippet}

<form class="row" onsubmit={(event) => (event.preventDefault(), onrun())}>
  {@render sizeField("Draw size", "draw", request.drawn, sizing?.drawn)}
  {@render sizeField("Predict size", "size", request.predicted, sizing?.predicted)}
  {#if sizing?.candidates.length}
    <label>
      Size is
      <select bind:value={() => sizing.source?.words ?? "", chooseSource}>
        {#if !sizing.source}<option value="">not known</option>{/if}
        {#each sizing.candidates as { words } (words)}<option>{words}</option>{/each}
      </select>
    </label>
  {/if}
  <label class="solution">
    Solution if
    <input
      type="text"
      placeholder={request.language === "python" ? "row == n" : "row === n"}
      spellcheck="false"
      autocapitalize="off"
      bind:value={() => request.solution ?? "", (test) => page.mark({ test })}
    />
  </label>
  <!-- A form of several fields takes Enter only if it has a button. -->
  <button hidden>Run again</button>
</form>

<style>
  form {
    flex: 1 1 auto;
    column-gap: 0.7rem;
  }

  label {
    gap: 0.35rem;
    white-space: nowrap;
  }

  select {
    max-width: 11rem;
    text-overflow: ellipsis;
  }

  input[type="number"] {
    width: 4rem;
    padding-inline: 0.5rem 0;
  }

  .solution {
    flex: 1 1 9rem;
    max-width: 22rem;
    margin-left: auto;
  }

  .solution input {
    flex: 1;
    width: 0;
    padding-inline: 0.4rem;
    font: 0.8rem var(--mono);
    font-variant-ligatures: none;
  }
</style>
