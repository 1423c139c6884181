<!-- @component The names of a board's rows and columns, to its left and under it. -->
<script lang="ts">
  import { MOST_LETTERED, columnName, rowName } from "@queenside/core/board";

  let { n }: { n: number } = $props();

  const PIXELS_TO_A_NAME = 10;

  let width = $state(0);

  const named = $derived.by(() => {
    const isRoomy = n <= MOST_LETTERED && (width === 0 || width / n >= PIXELS_TO_A_NAME);
    const stride = isRoomy ? 1 : n <= 40 ? 5 : 10;
    const places = Array.from({ length: n }, (_, place) => place);
    return places.filter((place) => place === 0 || (place + 1) % stride === 0);
  });
</script>

<div class={{ crowded: n > 16 }} aria-hidden="true" bind:clientWidth={width}>
  {#each named as place (place)}
    {const along = $derived(`${(100 * (place + 0.5)) / n}%`)}
    <span class="rank" style:top={along}>{rowName(n, place)}</span>
    <span class="file" style:left={along}>{columnName(n, place)}</span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
  }

  span {
    position: absolute;
    color: var(--soft);
    font-size: 0.72rem;
    line-height: 1;
  }

  .crowded span {
    font-size: 0.6rem;
  }

  .rank {
    right: calc(100% + 0.35rem);
    translate: 0 -50%;
  }

  .file {
    top: calc(100% + 0.35rem);
    translate: -50% 0;
  }
</style>
