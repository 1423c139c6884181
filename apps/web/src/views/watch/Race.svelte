<!-- @component Two strategies side by side, each allowed the same number of checks. -->
<script lang="ts">
  import {
    type Frame,
    type Player,
    type StrategyName,
    type SearchCost,
  } from "@queenside/studio/watch";
  import Counters from "./Counters.svelte";
  import SearchBoard from "./SearchBoard.svelte";
  import Tree from "./Tree.svelte";

  interface Props {
    player: Player;
    frames: readonly [Frame, Frame];
    works: Partial<Record<StrategyName, SearchCost>>;
    whole: boolean;
    animated: boolean;
  }

  let { player, frames, works, whole, animated }: Props = $props();

  function shareDone({ kind, counters, strategy }: Frame): number {
    return kind === "done" ? 1 : counters.checks / (works[strategy!]?.checks || Infinity);
  }
</script>

<div class="race">
  {#each frames as frame, lane (lane)}
    {const { title } = $derived(frame)}
    <section class="card stack" aria-label="Lane {lane + 1}: {title}">
      <div class="row heading">
        <h2>{title}</h2>
        <progress aria-label="Share of its search done" value={shareDone(frame)}></progress>
        <span class="note">
          {frame.kind === "done" ? "Finished" : `${Math.floor(100 * shareDone(frame))}%`}
        </span>
      </div>
      <div class="pictures">
        <SearchBoard {frame} {animated} />
        <Tree {player} {frame} {whole} {animated} label="Search tree" isRival={lane === 1} />
      </div>
      <Counters counters={frame.counters} --narrowest="6.5rem" />
    </section>
  {/each}
</div>

<style>
  .race {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--gap);
  }

  section {
    container-type: inline-size;
  }

  h2 {
    font-size: 1.2rem;
  }

  .heading {
    flex-wrap: nowrap;
    gap: 0.75rem;
    white-space: nowrap;
  }

  progress {
    flex: 1;
    min-width: 0;
  }

  .pictures {
    display: grid;
    gap: var(--gap);
    align-items: center;
  }

  @container (width >= 32rem) {
    .pictures {
      grid-template-columns: 2fr 3fr;
    }
  }
</style>
