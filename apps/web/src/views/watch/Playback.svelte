<!-- @component One search being played. Its parts take their places in Watch's grid. -->
<script lang="ts">
  import type { CostsState, Search } from "@queenside/studio/watch";
  import { Player, SPEEDS, USUAL_SPEED, reachOf, reportRace } from "@queenside/studio/watch";
  import { typeset, withCommas } from "@queenside/studio/wording";
  import { untrack } from "svelte";
  import { page } from "../../address/page.svelte.js";
  import Figures from "../../components/Figures.svelte";
  import Controls from "./Controls.svelte";
  import Listing from "./Listing.svelte";
  import Race from "./Race.svelte";
  import Saving from "./Saving.svelte";
  import SearchBoard from "./SearchBoard.svelte";
  import SearchTree from "./SearchTree.svelte";

  const props: { search: Search; rival?: Search; costs: CostsState } = $props();
  const { search, rival } = untrack(() => props);

  const FASTEST_ANIMATED = 16;

  // A link writes full speed as 0.
  const linkedSpeed = page.settings.speed ?? USUAL_SPEED;
  const player = new Player(search, {
    rival,
    speed: SPEEDS.find((speed) => speed >= (linkedSpeed || Infinity)),
  });
  player.seek(page.settings.step ?? search.firstShown ?? 0);

  const { frame, rivalFrame, activity, speed, sentence, linkedStep } = $derived($player);
  const animated = $derived(
    activity === "paused" || (activity === "playing" && speed <= FASTEST_ANIMATED),
  );
  const race = $derived(
    rivalFrame && reportRace([frame, rivalFrame], player.finishLine!, props.costs),
  );
  const reach = $derived(reachOf(linkedStep, search, props.costs, rival !== undefined));
  // A trace does not tell how many checks its program made.
  const figures = $derived(
    Object.entries({ ...frame.counters })
      .filter(([name]) => search.strategy || name !== "checks")
      .map(([name, amount]) => [name, withCommas(amount)]),
  );

  $effect(() => () => player.pause());
  $effect(() => {
    const step = linkedStep || undefined;
    untrack(() => step !== page.settings.step && page.mark({ step }));
  });
</script>

{#if race}
  <Race {player} lanes={race.lanes} {animated} />
{:else}
  <div class="board">
    <div data-first="picture"><SearchBoard {frame} {animated} /></div>
  </div>
  <div class={["card tree", { extra: page.embedded }]}>
    <SearchTree {player} {frame} {animated} />
  </div>
  {#if !page.embedded}
    <div class="card stack code">
      <div>
        <p class="label">{frame.title}</p>
        <Listing {frame} />
      </div>
      <Figures figures={Object.fromEntries(figures)} --narrowest="9rem" />
    </div>
  {/if}
{/if}

<div class="card stack transport">
  <Controls {player} {reach} />
  <p
    class="sentence"
    style:color={frame.kind === "mistake" ? "var(--bad)" : undefined}
    data-first="verdict"
    aria-live={activity === "paused" ? "polite" : "off"}
  >
    {race && (sentence === frame.sentence || (race.isDecided && activity === "seeking"))
      ? race.sentence
      : typeset(sentence)}
  </p>
</div>

{#if !page.embedded}
  <div class="stack more">
    <Saving {player} />
    <p class="note">
      Click a node to go to its board. A triangle is a finished subtree, with its number of nodes:
      click it to open it, and again to fold it. Dashed nodes are still to come, and +3 beside one
      means three more.
      <span class="keys">
        <kbd>Space</kbd> plays, <kbd>←</kbd> <kbd>→</kbd> step, and <kbd>.</kbd> <kbd>,</kbd> go to
        the next solution and the one before. Drag the tree to pan, and <kbd>Ctrl</kbd>-scroll to
        zoom.
      </span>
    </p>
  </div>
{/if}

<style>
  .board {
    display: grid;
    grid-area: board;
    place-items: center;
    container-type: size;
  }

  .board > div {
    width: 100cqmin;
  }

  .tree {
    grid-area: tree;
    padding: 0.4rem 0.6rem;
  }

  .code {
    grid-area: code;
    gap: 0.5rem;
    justify-content: space-between;
    padding-block: 0.75rem;
    overflow: hidden;
  }

  .transport {
    grid-area: transport;
    gap: 0.5rem;
    padding-block: 0.65rem;
  }

  .more {
    grid-area: more;
    gap: 0.5rem;
  }

  @media (width < 75rem) {
    .sentence {
      min-height: 2.6em;
      font-size: 1.05rem;
    }
  }

  @media (width < 36rem) {
    .sentence {
      min-height: 3.9em;
      font-size: 1rem;
    }

    .extra {
      display: none;
    }

    /* The tree and the code are further down, and the controls stay in reach of them. */
    .transport {
      position: sticky;
      top: 0;
      z-index: 1;
    }
  }
</style>
