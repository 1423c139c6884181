<script lang="ts">
  import { MOST_WATCHED, StrategyCosts, strategySearch } from "@queenside/studio/watch";
  import { RULES_WORDS, withCommas } from "@queenside/studio/wording";
  import { untrack } from "svelte";
  import { explainMissingLink, page } from "../../address/page.svelte.js";
  import Intro from "../../components/Intro.svelte";
  import TryOtherSizes from "../../components/TryOtherSizes.svelte";
  import { receive } from "../../files/inbox.svelte.js";
  import CostLesson from "./CostLesson.svelte";
  import Playback from "./Playback.svelte";
  import StrategyBar from "./StrategyBar.svelte";
  import TraceBar from "./TraceBar.svelte";
  import TraceLesson from "./TraceLesson.svelte";
  import {
    isSettled,
    judge,
    pasteTrace,
    settleOnOpenBoard,
    shownTrace,
  } from "./pasted-trace.svelte.js";

  const position = $derived(page.position);
  const isTooLarge = $derived(position.n > MOST_WATCHED);
  const strategy = $derived(page.settings.strategy ?? "scan");
  const rivalName = $derived(page.settings.rival);
  const hasTrace = $derived(page.settings.trace !== undefined);
  const text = $derived(shownTrace());
  const settled = $derived(isSettled());
  const judged = $derived(judge(text, settled, position.board));
  const trace = $derived(judged.trace);
  // It must keep its identity while only the step changes, or the search would start over.
  const watched = $derived(
    trace
      ? { search: trace }
      : {
          search: strategySearch(position.board, strategy),
          rival: rivalName && strategySearch(position.board, rivalName),
        },
  );
  const costs = $derived(isTooLarge ? undefined : new StrategyCosts(position.board));

  $effect(() => {
    const measuring = costs;
    void measuring?.start(rivalName ? [strategy, rivalName] : [strategy]);
    return () => measuring?.stop();
  });

  $effect(() => {
    if ($costs?.error) page.report($costs.error);
  });

  let seen = page.position;
  $effect.pre(() => {
    if (position !== seen) untrack(settleOnOpenBoard);
    seen = position;
  });

  receive("watch", ({ source }) => void pasteTrace(source));
  explainMissingLink(() =>
    hasTrace ? "A link cannot hold a trace. Send the trace itself, or close it first." : undefined,
  );
</script>

<Intro title="Watch it backtrack">
  Put n queens on an n × n board so that {RULES_WORDS[position.rules.name].demand}. Backtracking
  fills one row at a time. When a row has no safe square, it lifts the last queen and tries her next
  choice. Press Play, or click a node of the tree.
</Intro>

{#if hasTrace && !trace}
  <TraceBar {...judged} />
{:else if !$costs}
  <TryOtherSizes sizes={[8, 16, 30]}>
    A search can be watched up to n = {MOST_WATCHED}, and this board has n = {withCommas(
      position.n,
    )}. The Play view solves it by other means.
  </TryOtherSizes>
{:else}
  <div class={["stage", { embedded: page.embedded, trace }]}>
    {#if !page.embedded}
      <div class="bar">
        {#if trace}<TraceBar {trace} />{:else}<StrategyBar {strategy} rival={rivalName} />{/if}
      </div>
    {/if}
    {#key watched}
      <Playback {...watched} costs={$costs} />
    {/key}
  </div>
  <CostLesson costs={$costs.whole} />
  <TraceLesson />
{/if}

<style>
  /* The pictures take the height that the controls and the sentence leave on the first screen. */
  .stage {
    --pictures: clamp(11rem, var(--screen) - 12.75rem, 100vw - 1.2rem);
    display: grid;
    grid-template:
      "board" var(--pictures) "transport" "bar" "tree" 24rem "code" "more"
      / minmax(0, 1fr);
    gap: 0.75rem var(--gap);
  }

  .embedded {
    grid-template: "board" var(--pictures) "transport" / minmax(0, 1fr);
  }

  .bar {
    grid-area: bar;
  }

  @media (width < 36rem) {
    /* A verdict takes more lines than a step's sentence. */
    .trace {
      --pictures: clamp(11rem, var(--screen) - 16rem, 100vw - 1.2rem);
    }

    .stage:global(:has(> .race)):not(.embedded) {
      grid-template: "board" var(--pictures) "transport" "bar" "more" / minmax(0, 1fr);
    }
  }

  @media (width >= 36rem) {
    .stage {
      --pictures: clamp(11rem, var(--screen) - 9.5rem, 44vw);
      grid-template:
        "board tree" var(--pictures) "transport transport" "bar bar" "code code" "more more"
        / var(--pictures) minmax(0, 1fr);
    }

    .embedded {
      grid-template-areas: "board tree" "transport transport";
      grid-template-rows: var(--pictures);
      grid-template-columns: var(--pictures) minmax(0, 1fr);
    }
  }

  @media (width >= 75rem) {
    .stage:not(.embedded) {
      --pictures: clamp(24rem, var(--screen) - 7.5rem, 36rem);
      grid-template:
        "board tree code" var(--pictures) "transport transport transport" "bar bar bar"
        "more more more"
        / min(var(--pictures), 30%) minmax(0, 1fr) clamp(25.5rem, 29vw, 29rem);

      @media (height >= 45rem) {
        --pictures: clamp(24rem, var(--screen) - 11.5rem, 36rem);
        grid-template-areas: "bar bar bar" "board tree code" "transport transport transport" "more more more";
        grid-template-rows: auto var(--pictures);
      }
    }
  }
</style>
