<script lang="ts">
  import {
    MOST_WATCHED,
    STRATEGIES,
    STRATEGY_NAMES,
    type StrategyName,
    StrategyCosts,
  } from "@queenside/studio/watch";
  import { withCommas } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import Choice from "../../components/Choice.svelte";
  import Intro from "../../components/Intro.svelte";
  import TryOtherSizes from "../../components/TryOtherSizes.svelte";
  import CostLesson from "./CostLesson.svelte";
  import Search from "./Search.svelte";

  const OPTIONS = STRATEGY_NAMES.map((name) => [name, STRATEGIES[name].title] as const);

  const position = $derived(page.position);
  const strategy = $derived(page.settings.strategy ?? "scan");
  const rival = $derived(page.settings.rival);
  // A key must keep its identity while only the step changes, or the search would start over.
  const search = $derived({ position, strategy, rival });
  let speed = $state(4);
  const costs = $derived(new StrategyCosts(position.n > MOST_WATCHED ? 0 : position.board));
  const works = $derived($costs.whole);

  $effect(() => {
    const measuring = costs;
    void measuring.start();
    return () => measuring.stop();
  });
</script>

<Intro title="Watch it backtrack">
  Put n queens on an n × n board so that no two share a row, a column or a diagonal. Backtracking
  fills one row at a time. When a row has no safe square, it lifts the last queen and tries her next
  choice. Press Play, or click a node of the tree.
</Intro>

{#if position.n > MOST_WATCHED}
  <TryOtherSizes sizes={[8, 16, 30]}>
    A search can be watched up to n = {MOST_WATCHED}, and this board has n = {withCommas(
      position.n,
    )}. The Play view solves it by other means.
  </TryOtherSizes>
{:else}
  <div class="row strategies">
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
  {#key search}
    <Search {strategy} {rival} {works} bind:speed />
  {/key}
  <p class="note keys">
    <kbd>Space</kbd> plays, <kbd>←</kbd> <kbd>→</kbd> step, and <kbd>n</kbd> <kbd>p</kbd> go to the
    next and previous solution. Drag the tree to pan, and pinch or <kbd>Ctrl</kbd>-scroll to zoom.
    The code counts rows from 0 at the top, where the board uses chess names.
  </p>
  <CostLesson {works} />
{/if}

<style>
  .strategies {
    column-gap: 0.75rem;
  }

  .strategies p {
    flex: 1 1 20rem;
  }
</style>
