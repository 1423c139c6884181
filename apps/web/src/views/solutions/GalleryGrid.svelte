<!-- @component The gallery. Only the rows in sight exist, and scrolling asks for more solutions. -->
<script lang="ts">
  import { sceneOfColumns } from "@queenside/studio/scene";
  import type { Gallery } from "@queenside/studio/solutions";
  import { withCommas } from "@queenside/studio/wording";
  import { tick, untrack } from "svelte";
  import Thumbnail from "../../components/Thumbnail.svelte";
  import { describeSolution, imagesOf } from "./shown-solutions.js";

  interface Props {
    gallery: Gallery;
    /** The index of the chosen solution. */
    chosen: number;
    /** Which of its turned and flipped images is chosen. */
    image: number;
    onchoose: (index: number, image: number) => void;
  }

  let { gallery, chosen, image, onchoose }: Props = $props();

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
      : Math.max(2, Math.floor(width / (position.n > 12 ? 160 : width < 560 ? 100 : 125))),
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
    if (top < scrollTop || top > scrollTop + 2 * height) scroller?.scrollTo({ top });
    else if (top + rowHeight > scrollTop + height) {
      scroller?.scrollTo({ top: Math.min(top, top + rowHeight - height) });
    }
  }

  /** The gallery has no end, so it is one stop for Tab, and the arrows move within it. */
  function onkeydown(event: KeyboardEvent): void {
    const along = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const down = { ArrowUp: -perRow, ArrowDown: perRow }[event.key] ?? 0;
    if ((along === 0 && down === 0) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [index, place] = grouped && along ? [chosen, image + along] : [chosen + along + down, 0];
    if (imagesOf(gallery, index)[place]) onchoose(index, place);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="scroller"
  role="region"
  aria-label="Gallery"
  tabindex="0"
  bind:this={scroller}
  bind:clientHeight={height}
  data-first="picture"
  {onkeydown}
  onscroll={() => (scrollTop = scroller.scrollTop)}
>
  <div
    class="grid"
    style:height="{Math.ceil($gallery.found / perRow) * rowHeight}px"
    bind:clientWidth={width}
  >
    {#each shown as index (index)}
      {const images = $derived(imagesOf(gallery, index))}
      {const name = $derived(`${grouped ? "Set" : "Solution"} ${withCommas(index + 1)}`)}
      <div
        class={["entry", { chosen: index === chosen }]}
        style:top="{Math.floor(index / perRow) * rowHeight}px"
        style:left="{(index % perRow) * (side + GAP)}px"
        style:width="{grouped ? width : side}px"
      >
        <span class="caption" aria-hidden="true">
          {grouped ? name : withCommas(index + 1)}
          {images.length < 8 && grouped ? `· only ${images.length}, since it is symmetric` : ""}
        </span>
        {#each images as { name: turn, columns }, place (place)}
          <button
            tabindex="-1"
            aria-label="{name}{grouped ? `, ${turn}` : ''}: {describeSolution(columns)}"
            aria-current={index === chosen && place === image}
            style:width="{Math.floor(side)}px"
            onclick={() => {
              onchoose(index, place);
              scroller.focus({ preventScroll: true });
            }}
          >
            <Thumbnail scene={sceneOfColumns(position.flat, columns)} />
          </button>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .scroller {
    flex: 1 1 0;
    margin: -6px;
    padding: 6px;
    overflow: hidden scroll;
    overflow-anchor: none;
    scrollbar-width: thin;
  }

  .grid {
    position: relative;
  }

  .entry {
    position: absolute;
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
  }

  button {
    display: block;
    padding: 0;
    border: 0;
    border-radius: 4px;
    outline-offset: 2px;
  }

  .caption {
    width: 100%;
    margin-bottom: -12px;
    color: var(--soft);
    font-size: 0.78rem;
    line-height: 22px;
  }

  button:hover {
    outline: 2px solid var(--faint);
  }

  button[aria-current="true"] {
    outline: 2px solid var(--accent);
  }

  .chosen .caption {
    color: var(--accent);
    font-weight: 700;
  }
</style>
