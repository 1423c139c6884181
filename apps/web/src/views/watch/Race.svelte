<!-- @component Two strategies side by side, each allowed the same number of checks. -->
<script lang="ts">
  import type { Lane, Player } from "@queenside/studio/watch";
  import { plural } from "@queenside/studio/wording";
  import SearchBoard from "./SearchBoard.svelte";
  import SearchTree from "./SearchTree.svelte";

  let { player, lanes, animated }: { player: Player; lanes: readonly Lane[]; animated: boolean } =
    $props();

  const MOST_LABELLED = 12;
</script>

<div class="race" data-first="picture">
  {#each lanes as { frame, share, status }, lane (lane)}
    {const { checks, nodes, solutions } = $derived(frame.counters)}
    <section
      class={["card", { winner: status === "Winner" }]}
      aria-label="Lane {lane + 1}: {frame.title}"
    >
      <div class="heading">
        <h2>{frame.title}</h2>
        <progress aria-label="Share of the way to the finish" value={share}></progress>
        <span class="note status">{status}</span>
      </div>
      <div class="pictures">
        <div class="board">
          <SearchBoard {frame} {animated} coordinates={frame.board.n <= MOST_LABELLED} />
        </div>
        <SearchTree {player} {frame} {animated} isRival={lane === 1} />
      </div>
      <p class="note">
        <b>{plural(checks, "check")}</b>
        <span>{plural(nodes, "node")}, {plural(solutions, "solution")}</span>
      </p>
    </section>
  {/each}
</div>

<style>
  .race {
    display: grid;
    grid-area: board / 1 / board / -1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: clamp(0.4rem, 1.4vw, 1.25rem);
  }

  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem;
    padding: clamp(0.4rem, 1vw, 0.9rem);
  }

  .winner {
    border-color: var(--good);
  }

  .winner progress {
    --accent: var(--good);
  }

  .winner .status {
    color: var(--good);
    font-weight: 600;
  }

  .heading {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0 0.6rem;
    align-items: center;
  }

  h2 {
    font-size: clamp(0.95rem, 1.7vw, 1.2rem);
  }

  .pictures {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    container-type: size;
  }

  .board {
    flex: none;
    width: min(100cqh, 48cqw);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }

  @media (width < 36rem) {
    .heading {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    h2 {
      grid-column: 1 / -1;
    }

    .pictures {
      flex-direction: column;
    }

    .board {
      width: min(100cqw, 55cqh);
    }

    p {
      flex-direction: column;
      font-size: 0.75rem;
    }
  }
</style>
