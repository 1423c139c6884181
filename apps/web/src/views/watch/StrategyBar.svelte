<!-- @component The choice of a strategy, and of a rival to race. -->
<script lang="ts">
  import { STRATEGIES, STRATEGY_NAMES, type StrategyName } from "@queenside/studio/watch";
  import { page } from "../../address/page.svelte.js";
  import Choice from "../../components/Choice.svelte";

  let { strategy, rival }: { strategy: StrategyName; rival: StrategyName | undefined } = $props();

  const OPTIONS = STRATEGY_NAMES.map((name) => [name, STRATEGIES[name].title] as const);
</script>

<div class="row">
  <Choice
    label="Strategy"
    options={OPTIONS}
    value={strategy}
    onchange={(strategy: StrategyName) => page.choose({ strategy, step: undefined })}
  />
  <select
    aria-label="Race against"
    value={rival ?? ""}
    onchange={(event) =>
      page.choose({ rival: STRATEGY_NAMES.find((name) => name === event.currentTarget.value) })}
  >
    <option value="">{rival ? "No race" : "Race against…"}</option>
    {#each OPTIONS as [name, title] (name)}
      <option value={name}>Race: {title}</option>
    {/each}
  </select>
  <p class="note">{STRATEGIES[strategy].summary}</p>
</div>

<style>
  div {
    column-gap: 0.75rem;
  }

  p {
    flex: 1 1 20rem;
    line-height: 1.3;
  }
</style>
