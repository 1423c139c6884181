<!-- @component What the class was asked for. -->
<script lang="ts">
  import type { RulesName } from "@queenside/core";
  import { RULES_NAMES } from "@queenside/core/rules";
  import type { Expectation } from "@queenside/studio/marking";
  import { MOST_EDITABLE, parseWholeNumber } from "@queenside/studio/play";
  import { RULES_WORDS, withCommas } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import Choice from "../../components/Choice.svelte";
  import { marking } from "./marking.svelte.js";

  const EXPECTATIONS = [
    ["all", "All solutions"],
    ["one", "One solution"],
    ["count", "The count"],
  ] as const;
  const RULES_WITHOUT_MAP = RULES_NAMES.filter((name) => name !== "regions");

  const { expect, rules, size, board } = $derived(marking.homework);
  const { position } = $derived(page);

  function resize(input: HTMLInputElement): void {
    try {
      const text = input.value.trim();
      const n = text === "" ? undefined : parseWholeNumber(text, "A size");
      if (n && n > MOST_EDITABLE)
        throw new Error(`A size can be at most ${withCommas(MOST_EDITABLE)}.`);
      page.problems = [];
      marking.change({ size: n });
    } catch (error) {
      page.report(error);
      input.value = String(size ?? "");
    }
  }
</script>

<div class="row">
  <Choice
    label="Each file must hold"
    options={EXPECTATIONS}
    value={expect}
    onchange={(expect: Expectation) => marking.change({ expect })}
  />
  {#if !board}
    <label>
      Size
      <input
        type="text"
        inputmode="numeric"
        placeholder="auto"
        value={size ?? ""}
        onchange={(event) => resize(event.currentTarget)}
      />
    </label>
    <select
      aria-label="Rules"
      value={rules}
      onchange={(event) => marking.change({ rules: event.currentTarget.value as RulesName })}
    >
      {#each RULES_WITHOUT_MAP as name (name)}
        <option value={name}>{RULES_WORDS[name].title}</option>
      {/each}
    </select>
  {/if}
  {#if board || !position.isEmpty || position.flat.regions}
    <label>
      <input
        type="checkbox"
        checked={board !== undefined}
        onchange={({ currentTarget }) =>
          marking.change({ board: currentTarget.checked ? position.board : undefined })}
      />
      Must complete the board from Play (n = {withCommas(board?.n ?? position.n)})
    </label>
  {/if}
</div>

<style>
  input[type="text"] {
    width: 4.5rem;
  }
</style>
