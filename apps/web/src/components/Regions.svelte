<!-- @component A map of regions for an SVG in units of a square: colours, borders and letters. -->
<script lang="ts">
  import { WHOLE_SQUARE, allSquares, stamp } from "../drawing/board.js";
  import { regionBorders, regionColour, regionName } from "../drawing/regions.js";

  let { n, regions, letters }: { n: number; regions: ArrayLike<number>; letters: boolean } = $props();

  const squares = $derived(allSquares(n));
  const areas = $derived(
    Array.from({ length: n }, (_, region) => squares.filter((_, at) => regions[at] === region)),
  );
</script>

{#each areas as area, region (region)}
  <path class="area" d={stamp(area, WHOLE_SQUARE)} style:fill={regionColour(region)} />
{/each}
<path class="border" d={regionBorders(n, regions)} />
{#each letters ? squares : [] as [row, column], at (at)}
  <text x={column + 0.1} y={row + 0.31}>{regionName(regions[at])}</text>
{/each}

<style>
  .area {
    stroke: color-mix(in srgb, var(--ink) 25%, transparent);
    stroke-width: 0.015;
  }

  .border {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.07;
    stroke-linecap: square;
  }

  text {
    fill: var(--ink);
    font: 600 0.25px var(--sans);
  }
</style>
