<!-- @component A scene on a board of any size. -->
<script lang="ts">
  import { regionName, squareName } from "@queenside/core/board";
  import { type Scene, shapesOf } from "@queenside/studio/scene";
  import type { Snippet } from "svelte";
  import { QUEEN_PATH } from "../drawing/queen.js";
  import Coordinates from "./Coordinates.svelte";
  import Thumbnail from "./Thumbnail.svelte";

  interface Props {
    scene: Scene;
    /** What the picture shows, for those who cannot see it. Without one it is hidden from them. */
    label?: string;
    coordinates?: boolean;
    /** Whether queens settle into place, rather than just appear. */
    animated?: boolean;
    /** Laid over the squares, at their size. */
    children?: Snippet;
  }

  let { scene, label, coordinates: isNamed = true, animated = false, children }: Props = $props();

  /** SVG draws every square, so a larger board goes on a canvas. */
  const MOST_DRAWN_IN_FULL = 64;

  const { n, regions } = $derived(scene.board);
  const coordinates = $derived(isNamed && n <= MOST_DRAWN_IN_FULL);
  const css = (colour = "ink"): string => (colour.startsWith("#") ? colour : `var(--${colour})`);
</script>

<div class={["board", { coordinates }]}>
  <div class="squares" role={label && "img"} aria-label={label} aria-hidden={!label}>
    {#if n === 0}
      <p class="note">{coordinates ? "A board with no squares" : "no squares"}</p>
    {:else if n > MOST_DRAWN_IN_FULL}
      <Thumbnail {scene} />
    {:else}
      <svg viewBox="0 0 {n} {n}" class={{ animated, "always-light": regions }}>
        {#each shapesOf(scene) as { path, colour, width, opacity, marks }, index (index)}
          <path
            d={path}
            fill={width ? "none" : css(colour)}
            stroke={width ? css(colour) : undefined}
            stroke-width={width}
            {opacity}
            data-mark={marks}
          />
        {/each}
        {#each (scene.letters && regions) || [] as region, place (place)}
          <text
            class="letter"
            transform="translate({place % n} {Math.floor(place / n)}) scale(.02)"
            x="5"
            y="15"
          >
            {regionName(region)}
          </text>
        {/each}
        {#each scene.queens ?? [] as { square, tone, ghost, bold } (`${square.join()} ${ghost}`)}
          <g transform="translate({square[1]} {square[0]}) scale(.01)" style:fill={css(tone)}>
            {#if bold}<rect width="100" height="100" rx="16" />{/if}
            <path
              class={["queen", { ghost, bold }]}
              data-queen={ghost ? undefined : squareName(n, square)}
              d={QUEEN_PATH}
            />
          </g>
        {/each}
        {#each scene.tags ?? [] as { square: [row, column], text, tone }, index (index)}
          <text
            class="tag"
            fill={css(tone)}
            transform="translate({column + 0.5} {row + 0.5}) scale({Math.min(0.034, n / 300)})"
            dy="4"
          >
            {text}
          </text>
        {/each}
      </svg>
    {/if}
  </div>
  {#if coordinates}<div class="over"><Coordinates {n} /></div>{/if}
  {#if children}<div class="over">{@render children()}</div>{/if}
</div>

<style>
  .board {
    --margin: 0px;
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    user-select: none;
  }

  .coordinates {
    --margin: 1.2rem;
  }

  .squares,
  .over {
    position: absolute;
    inset: 0 0 var(--margin) var(--margin);
  }

  .squares {
    display: grid;
    place-items: center;
    overflow: hidden;
    border-radius: min(6px, 2%);
    background: var(--light-square);
    text-align: center;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .letter {
    fill: var(--ink);
    font: 600 13px var(--sans);
  }

  .tag {
    stroke: var(--card);
    stroke-width: 3.5;
    font: 700 11px var(--sans);
    text-anchor: middle;
  }

  .queen:not(.ghost, .bold) {
    stroke: var(--light-square);
    stroke-width: 4;
  }

  .bold {
    fill: var(--card);
  }

  .ghost {
    opacity: 0.42;
  }

  .animated .queen:not(.ghost) {
    transition: fill var(--calm);
    animation: settle var(--calm);
  }

  @keyframes settle {
    from {
      opacity: 0.4;
      translate: 0 -10px;
    }
  }
</style>
