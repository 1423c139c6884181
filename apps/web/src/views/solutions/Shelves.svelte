<!-- @component The gallery. Only the rows in sight exist, and scrolling asks for more solutions. -->
<script lang="ts">
  import { type Gallery, symmetrySetOf } from "@queenside/studio/solutions";
  import { withCommas } from "@queenside/studio/wording";
  import { tick, untrack } from "svelte";
  import Thumbnail from "../../components/Thumbnail.svelte";
  import { describeSolution } from "./describe-solution.js";

  interface Props {
    gallery: Gallery;
    /** The index of the chosen solution. */
    chosen: number;
    onchoose: (index: number) => void;
  }

  let { gallery, chosen, onchoose }: Props = $props();

  const GAP = 12;
  const CAPTION = 22;
  const SPARE_ROWS = 2;

  let scroller: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let scrollTop = $state(0);

  const { position, fundamental: grouped } = $derived(gallery);
  const across = $derived(
    grouped
      ? width < 560
        ? 4
        : 8
      : Math.max(2, Math.floor(width / (position.n > 12 ? 170 : 125))),
  );
  const perRow = $derived(grouped ? 1 : across);
  const side = $derived((width - GAP * (across - 1)) / across);
  const rowHeight = $derived((side + GAP) * (grouped ? 8 / across : 1) + CAPTION);
  const firstRow = $derived(Math.max(0, Math.floor(scrollTop / rowHeight) - SPARE_ROWS));
  const endRow = $derived(Math.ceil((scrollTop + height) / rowHeight) + SPARE_ROWS);
  const shown = $derived.by(() => {
    const [first, end] = [firstRow * perRow, Math.min($gallery.found, endRow * perRow)];
    return Array.from({ length: width > 0 ? end - first : 0 }, (_, index) => first + index);
  });

  $effect(() => {
    const wanted = Math.max(chosen + 1 + 8 * perRow, (endRow + 4) * perRow);
    if (width > 0) untrack(() => gallery.want(wanted));
  });

  const isChosenFound = $derived(chosen < $gallery.found && width > 0);
  $effect(() => {
    void chosen;
    if (isChosenFound) void tick().then(bringChosenIntoSight);
  });

  function bringChosenIntoSight(): void {
    const top = Math.floor(chosen / perRow) * rowHeight;
    const isInSight = top + rowHeight > scrollTop && top < scrollTop + height;
    if (!isInSight) scroller?.scrollTo({ top });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="scroller"
  role="region"
  aria-label="Gallery"
  tabindex="0"
  bind:this={scroller}
  bind:clientHeight={height}
  onscroll={() => (scrollTop = scroller.scrollTop)}
>
  <div
    class="shelves"
    style:height="{Math.ceil($gallery.found / perRow) * rowHeight}px"
    bind:clientWidth={width}
  >
    {#each shown as index (index)}
      {const columns = $derived(gallery.at(index)!)}
      {const images = $derived(
        grouped ? symmetrySetOf(columns).images.filter(({ repeats }) => !repeats) : [{ columns }],
      )}
      <button
        aria-label="{grouped ? 'Set' : 'Solution'} {withCommas(index + 1)}{grouped
          ? `, of ${images.length}`
          : ''}: {describeSolution(columns)}"
        aria-current={index === chosen}
        style:top="{Math.floor(index / perRow) * rowHeight}px"
        style:left="{(index % perRow) * (side + GAP)}px"
        style:width="{grouped ? width : side}px"
        onclick={() => onchoose(index)}
      >
        <span class="caption">
          {grouped ? `Set ${withCommas(index + 1)}` : withCommas(index + 1)}
          {images.length < 8 && grouped ? `· only ${images.length}, since it is symmetric` : ""}
        </span>
        {#each images as image, place (place)}
          <span class="picture" style:width="{Math.floor(side)}px">
            <Thumbnail {position} columns={image.columns} />
          </span>
        {/each}
      </button>
    {/each}
  </div>
</div>

<style>
  .scroller {
    height: clamp(22rem, 100vh - 19rem, 60rem);
    margin: -6px;
    padding: 6px;
    overflow: hidden scroll;
    overflow-anchor: none;
    scrollbar-width: thin;
  }

  .shelves {
    position: relative;
  }

  button,
  button:hover {
    position: absolute;
    flex-wrap: wrap;
    gap: 12px;
    justify-content: start;
    padding: 0;
    border: 0;
    background: none;
  }

  .caption {
    width: 100%;
    margin-bottom: -12px;
    color: var(--soft);
    font-size: 0.78rem;
    line-height: 22px;
    text-align: left;
  }

  .picture {
    border-radius: 4px;
    outline-offset: 2px;
  }

  button:hover .picture:nth-child(2) {
    outline: 2px solid var(--faint);
  }

  button[aria-current="true"] .picture:nth-child(2) {
    outline: 2px solid var(--accent);
  }

  button[aria-current="true"] .caption {
    color: var(--accent);
    font-weight: 700;
  }
</style>
