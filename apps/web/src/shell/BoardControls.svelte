<!-- @component The shared board's rules and size. -->
<script lang="ts">
  import type { RulesName } from "@queenside/core";
  import { RULES_NAMES } from "@queenside/core/rules";
  import { MOST_EDITABLE } from "@queenside/studio/play";
  import { RULES_WORDS } from "@queenside/studio/wording";
  import { page } from "../address/page.svelte.js";
  import IconButton from "../components/IconButton.svelte";

  const { n, flat } = $derived(page.position);
  const needsMap = (rules: RulesName): boolean => rules === "regions" && !flat.regions;

  function resize(input: HTMLInputElement): void {
    page.resize(input.value);
    input.value = String(n);
  }
</script>

<select
  aria-label="Rules"
  title="Place n queens so that {RULES_WORDS[flat.rules].demand}."
  value={flat.rules}
  onchange={(event) => page.editor.setRules(event.currentTarget.value as RulesName)}
>
  {#each RULES_NAMES as name (name)}
    <option value={name} disabled={needsMap(name)}>
      {RULES_WORDS[name].title}{needsMap(name) ? " (see Puzzle)" : ""}
    </option>
  {/each}
</select>
<div class="size" role="group" aria-label="Board">
  <IconButton
    quiet
    icon="minus"
    label="Smaller board"
    idle={n === 0}
    onclick={() => page.resize(n - 1)}
  />
  <label>
    <span aria-hidden="true">n =</span>
    <input
      type="text"
      inputmode="numeric"
      aria-label="Board size"
      value={n}
      style:width="{Math.max(2, String(n).length) + 0.8}ch"
      onchange={(event) => resize(event.currentTarget)}
      onfocus={(event) => event.currentTarget.select()}
    />
  </label>
  <IconButton
    quiet
    icon="plus"
    label="Larger board"
    idle={n === MOST_EDITABLE}
    onclick={() => page.resize(n + 1)}
  />
</div>

<style>
  select {
    min-width: 0;
    border-color: var(--rule);
    text-overflow: ellipsis;
  }

  .size {
    display: flex;
    align-items: center;
    margin-inline: 0.3rem;
    border-radius: 8px;
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--rule);
  }

  label {
    gap: 0.1rem;
    font-size: 1rem;
    white-space: nowrap;
  }

  .size input {
    padding: 0;
    border: 0;
    background: none;
    font-size: 1rem;
    font-weight: 600;
    text-align: center;
  }

  @media (width < 27rem) {
    .size :global(button) {
      width: 1.8rem;
    }
  }

  @media (width < 23rem) {
    label span {
      display: none;
    }
  }
</style>
