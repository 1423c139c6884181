<!-- @component How often each square holds a queen. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { squareName } from "@queenside/core/board";
  import type { Position } from "@queenside/studio/play";
  import { WHOLE_SQUARE, allSquares, stamp } from "@queenside/studio/scene";
  import { HeatMap } from "@queenside/studio/solutions";
  import { plural, withCommas } from "@queenside/studio/wording";
  import BoardPicture from "../../components/BoardPicture.svelte";

  let { position }: { position: Position } = $props();

  const SHADES = 12;
  const LARGEST_NUMBERED = 10;

  const map = $derived(new HeatMap(position));
  $effect(() => {
    const running = map;
    void running.start();
    return () => running.stop();
  });

  const n = $derived(position.n);
  const { tallies, solutions, sampled, error } = $derived($map);
  const squares = $derived(tallies.length > 0 ? allSquares(n) : []);
  const tallyOf = ([row, column]: Square): number => tallies[row * n + column];
  const most = $derived(Math.max(1, ...tallies));
  const least = $derived(Math.min(most - 1, ...tallies));
  const shadeOf = (square: Square): number =>
    Math.round((SHADES * (tallyOf(square) - least)) / (most - least));

  function fillOf(shade: number): string {
    const percent = (100 * shade) / SHADES;
    return `color-mix(in oklab, var(--accent) ${percent}%, var(--accent-wash))`;
  }

  const summary = $derived.by(() => {
    const busiest = squares.find((square) => tallyOf(square) === most);
    if (!busiest) return "";
    const of = plural(solutions, sampled ? "random solution" : "solution");
    return `No square is busier than ${squareName(n, busiest)}, with a queen in ${withCommas(most)} of ${of}.`;
  });
</script>

<section class="card stack not-embedded" aria-label="Heat map">
  <h2 class="label">Where queens stand</h2>
  {#if error}
    <p class="note">{error}</p>
  {:else}
    <BoardPicture scene={{ board: position.flat }} label="Heat map. {summary}">
      <svg viewBox="0 0 {n} {n}" aria-hidden="true" shape-rendering="crispEdges">
        {#each { length: SHADES + 1 }, shade (shade)}
          <path
            style:fill={fillOf(shade)}
            d={stamp(
              squares.filter((square) => shadeOf(square) === shade),
              WHOLE_SQUARE,
            )}
          />
        {/each}
        {#each n <= LARGEST_NUMBERED ? squares : [] as square (String(square))}
          <text
            class={{ inverse: shadeOf(square) > SHADES / 2 }}
            transform="translate({square[1] + 0.5} {square[0] + 0.5}) scale({n / 300})"
            dy="4"
          >
            {tallyOf(square)}
          </text>
        {/each}
      </svg>
    </BoardPicture>
    <p class="note">
      {summary || "Tallying…"}
      {sampled ? "They are not drawn evenly, so the picture is rough." : ""}
    </p>
  {/if}
</section>

<style>
  section {
    gap: 0.6rem;
  }

  svg {
    display: block;
    border-radius: 6px;
  }

  text {
    fill: var(--ink);
    font: 600 12px var(--sans);
    text-anchor: middle;
  }

  .inverse {
    fill: var(--card);
  }
</style>
