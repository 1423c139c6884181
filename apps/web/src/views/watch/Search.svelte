<!-- @component One search: its controls, and the board, tree and code that show it. -->
<script lang="ts">
  import {
    Player,
    STRATEGIES,
    type StrategyName,
    type SearchCost,
    strategySearch,
  } from "@queenside/studio/watch";
  import { withCommas } from "@queenside/studio/wording";
  import { untrack } from "svelte";
  import { page } from "../../address/page.svelte.js";
  import Controls from "./Controls.svelte";
  import Counters from "./Counters.svelte";
  import Listing from "./Listing.svelte";
  import Race from "./Race.svelte";
  import SearchBoard from "./SearchBoard.svelte";
  import Tree from "./Tree.svelte";

  interface Props {
    strategy: StrategyName;
    rival: StrategyName | undefined;
    works: Partial<Record<StrategyName, SearchCost>>;
    /** Steps a second, which outlives any one search. */
    speed: number;
  }

  let { strategy, rival, works, speed = $bindable() }: Props = $props();

  const FASTEST_ANIMATED = 16;

  const player = untrack(
    () =>
      new Player(strategySearch(page.position.board, strategy), {
        rival: rival && strategySearch(page.position.board, rival),
        speed,
      }),
  );
  player.seek(page.settings.step ?? 0);

  const { frame, rivalFrame, activity } = $derived($player);
  const whole = $derived(page.settings.tree === "whole");
  const animated = $derived(
    activity === "paused" || (activity === "playing" && speed <= FASTEST_ANIMATED),
  );

  $effect(() => () => player.pause());
  $effect(() => {
    speed = $player.speed;
  });
  $effect(() => {
    const step = frame.step || undefined;
    if (activity !== "seeking") untrack(() => step !== page.settings.step && page.mark({ step }));
  });

  const sentence = $derived(
    activity === "seeking"
      ? `Searching, with ${withCommas(frame.counters.nodes)} nodes visited so far…`
      : frame.sentence,
  );
</script>

<div class="stack">
  <div class="card stack transport">
    <Controls {player} work={works[strategy]} />
    <p class="sentence" aria-live={activity === "paused" ? "polite" : "off"}>{sentence}</p>
  </div>

  {#if rivalFrame}
    <Race {player} frames={[frame, rivalFrame]} {works} {whole} {animated} />
    <p class="note">
      The race is run in checks, not in steps: the second strategy may make as many as the first has
      made.
    </p>
  {:else}
    <div class="bench">
      <div class="card board"><SearchBoard {frame} {animated} /></div>
      <div class="card tree">
        <Tree {player} {frame} {whole} {animated} label="Search tree">
          <label>
            <input
              type="checkbox"
              checked={whole}
              onchange={() => page.choose({ tree: whole ? undefined : "whole" })}
            />
            Unfold
          </label>
        </Tree>
      </div>
      <div class="card code">
        <div>
          <p class="label">{STRATEGIES[strategy].title}</p>
          <Listing {frame} />
        </div>
        <Counters counters={frame.counters} />
      </div>
    </div>
  {/if}
</div>

<style>
  .transport {
    gap: 0.7rem;
    padding-block: 0.85rem;
  }

  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  .board {
    display: grid;
    align-items: center;
  }

  .code {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    justify-content: space-between;
  }

  .code .label {
    margin-bottom: 0.4rem;
  }

  @media (width < 44rem) {
    .sentence {
      min-height: 2.6em;
      font-size: 1.05rem;
    }
  }

  /* Where the pictures are stacked, the controls stay in reach of all of them. */
  @media (width < 72rem) and (height >= 42rem) {
    .transport {
      position: sticky;
      top: 0;
      z-index: 1;
      box-shadow: 0 6px 12px -8px var(--edge);
    }
  }

  @media (44rem <= width < 72rem) {
    .bench {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .tree {
      grid-area: 2 / 1 / 3 / 3;
    }
  }

  @media (width >= 72rem) {
    .bench {
      grid-template-columns: minmax(0, 1.22fr) minmax(0, 1.5fr) minmax(0, 1fr);
    }
  }
</style>
