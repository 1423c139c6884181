<script lang="ts">
  import type { Square } from "@queenside/core";
  import { squareName } from "@queenside/core/board";
  import type { RegionMap } from "@queenside/studio/regions";
  import type { Snippet } from "svelte";
  import {
    type Band,
    type Piece,
    type Stroke,
    type Tag,
    WHOLE_SQUARE,
    allSquares,
    isDark,
    stamp,
  } from "../drawing/board.js";
  import { QUEEN_PATH } from "../drawing/queen.js";
  import Coordinates from "./Coordinates.svelte";
  import Regions from "./Regions.svelte";

  interface Props {
    n: number;
    /** What the picture shows, for those who cannot see it. Without one it is hidden from them. */
    label?: string;
    /** Each square's region. Regions take the place of the chequered squares. */
    regions?: RegionMap;
    /** Whether each square shows its region's letter. */
    letters?: boolean;
    /** Whether each region has a pattern as well as a colour. */
    patterns?: boolean;
    queens?: readonly Piece[];
    blocked?: readonly Square[];
    /** Squares that carry a small cross. */
    ruledOut?: readonly Square[];
    /** Squares to look at. The rest of the board is dimmed. */
    spotlight?: readonly Square[];
    /** Squares that are tinted and outlined. */
    marks?: readonly Piece[];
    strokes?: readonly Stroke[];
    bands?: readonly Band[];
    tags?: readonly Tag[];
    coordinates?: boolean;
    /** Whether queens settle into place, rather than just appear. */
    animated?: boolean;
    /** Laid over the squares, at their size. */
    children?: Snippet;
  }

  let {
    n,
    label,
    regions,
    letters = false,
    patterns = false,
    queens = [],
    blocked = [],
    ruledOut = [],
    spotlight = [],
    marks = [],
    strokes = [],
    bands = [],
    tags = [],
    coordinates = true,
    animated = false,
    children,
  }: Props = $props();

  const CROSS = "m.41 .41l.18 .18m0 -.18l-.18 .18";
  const HATCH = "m0 .5l.5 -.5m-.5 1l1 -1m-.5 1l.5 -.5";

  const darkSquares = $derived(
    stamp(
      allSquares(n).filter((square) => isDark(n, ...square)),
      WHOLE_SQUARE,
    ),
  );
</script>

<div class={["board", { coordinates }]}>
  <div class="squares" role={label && "img"} aria-label={label} aria-hidden={!label}>
    {#if n === 0}
      <p class="note">{coordinates ? "A board with no squares" : "no squares"}</p>
    {:else}
      <svg viewBox="0 0 {n} {n}" class={{ animated, "always-light": regions }}>
        {#if regions}
          <Regions {regions} {letters} {patterns} />
        {:else}
          <path d={darkSquares} fill="var(--dark-square)" />
        {/if}
        {#each bands as { row, column, tone }, index (index)}
          <rect
            class="band {tone}"
            x={column}
            y={row}
            width={row === undefined ? 1 : n}
            height={row === undefined ? n : 1}
          />
        {/each}
        <path d={stamp(blocked, WHOLE_SQUARE)} fill="var(--wall)" />
        <path d={stamp(blocked, HATCH)} class="hatch" />
        <path d={stamp(ruledOut, CROSS)} class="cross" />
        {#if spotlight.length > 0}
          <path class="shade" d="M0 0H{n}V{n}H0z{stamp(spotlight, WHOLE_SQUARE)}" />
        {/if}
        {#each marks as { square, tone }, index (index)}
          <rect
            class="mark {tone}"
            data-mark={squareName(n, square)}
            x={square[1] + 0.03}
            y={square[0] + 0.03}
            width=".94"
            height=".94"
            rx=".08"
          />
        {/each}
        {#each strokes as { from, to, tone, thin, wide }, index (index)}
          <line
            class={[tone, { thin, wide }]}
            x1={from[1] + 0.5}
            y1={from[0] + 0.5}
            x2={to[1] + 0.5}
            y2={to[0] + 0.5}
          />
        {/each}
        {#each queens as { square, tone, ghost, bold } (`${square[0]} ${square[1]} ${ghost}`)}
          <g transform="translate({square[1]} {square[0]}) scale(.01)">
            {#if bold}<rect class={["tile", tone]} width="100" height="100" rx="16" />{/if}
            <path
              class={["queen", tone, { ghost, bold }]}
              data-queen={ghost ? undefined : squareName(n, square)}
              d={QUEEN_PATH}
            />
          </g>
        {/each}
        {#each tags as { at, text, tone }, index (index)}
          <text
            class={tone}
            transform="translate({at[1] + 0.5} {at[0] + 0.5}) scale({Math.min(0.034, n / 300)})"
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
    --tone: var(--ink);
  }

  .accent {
    --tone: var(--accent);
  }

  .good {
    --tone: var(--good);
  }

  .bad {
    --tone: var(--bad);
  }

  .gold {
    --tone: var(--gold);
  }

  .band {
    fill: var(--tone);
    opacity: 0.16;
  }

  .shade {
    fill: black;
    fill-rule: evenodd;
    opacity: 0.3;
  }

  .hatch {
    stroke: var(--faint);
    stroke-width: 0.03;
  }

  .cross {
    stroke: var(--ink);
    stroke-width: 0.035;
    stroke-linecap: round;
    opacity: 0.42;
  }

  .mark {
    fill: var(--tone);
    fill-opacity: 0.16;
    stroke: var(--tone);
    stroke-width: 0.06;
  }

  line.thin {
    stroke-width: 0.04;
    opacity: 0.5;
  }

  line.wide {
    stroke-width: 0.3;
    opacity: 0.3;
  }

  text {
    fill: var(--tone);
    stroke: var(--card);
    stroke-width: 3.5;
    stroke-linejoin: round;
    paint-order: stroke;
    font: 700 11px var(--sans);
    text-anchor: middle;
  }

  line {
    stroke: var(--tone);
    stroke-width: 0.07;
    stroke-linecap: round;
    opacity: 0.75;
  }

  .queen {
    fill: var(--tone);
    stroke: var(--light-square);
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .tile {
    fill: var(--tone);
  }

  .bold {
    fill: var(--card);
    stroke: none;
  }

  .ghost {
    stroke: none;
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
