<!-- @component A map of regions, for an SVG in which a square is 1 wide. -->
<script lang="ts">
  import {
    type RegionMap,
    regionBorders,
    regionColour,
    regionName,
    regionPattern,
  } from "@queenside/studio/regions";
  import { WHOLE_SQUARE, allSquares, stamp } from "../drawing/board.js";

  let { regions, letters, patterns }: { regions: RegionMap; letters: boolean; patterns: boolean } =
    $props();

  const squares = $derived(allSquares(regions.length));
  const areas = $derived(
    Array.from(
      { length: Math.max(-1, ...regions.map((row) => Math.max(...row))) + 1 },
      (_, region) => squares.filter(([row, column]) => regions[row][column] === region),
    ),
  );
</script>

{#each areas as area, region (region)}
  <path class="area" d={stamp(area, WHOLE_SQUARE)} fill={regionColour(region)} />
{/each}
{#each letters || patterns ? squares : [] as [row, column], place (place)}
  {const region = $derived(regions[row][column])}
  <g transform="translate({column} {row})">
    {#if patterns}<path class="pattern" d={regionPattern(region)} />{/if}
    {#if letters}<text transform="scale(.02)" x="5" y="15">{regionName(region)}</text>{/if}
  </g>
{/each}
<path class="border" d={regionBorders(regions)} />

<style>
  path {
    stroke: var(--ink);
  }

  .area {
    stroke-width: 0.015;
    stroke-opacity: 0.25;
  }

  .pattern {
    fill: none;
    stroke-width: 0.03;
    stroke-linecap: round;
    opacity: 0.3;
  }

  .border {
    fill: none;
    stroke-width: 0.07;
    stroke-linecap: square;
  }

  text {
    fill: var(--ink);
    font: 600 13px var(--sans);
  }
</style>
