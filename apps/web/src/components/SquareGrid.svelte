<!-- @component Lies over a board: an element for each square, and a cursor that the keys move. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { isSameSquare } from "@queenside/studio/scene";
  import type { HTMLAttributes } from "svelte/elements";
  import { keptOnBoard, movedBy } from "./cursor.js";

  interface Props extends HTMLAttributes<HTMLElement> {
    n: number;
    /** A square in words, for a screen reader. */
    describe: (square: Square) => string;
    /** Whether a square holds something that can be picked up. */
    isDraggable?: (square: Square) => boolean;
    ontap: (square: Square) => void;
    onrightclick: (square: Square) => void;
    /** A key is moving the cursor. */
    onmove: (from: Square, to: Square, event: KeyboardEvent) => void;
    /** What the other keys do to the cursor's square. */
    keys: Readonly<Record<string, (square: Square) => void>>;
  }

  let { n, describe, isDraggable, ontap, onrightclick, onmove, keys, ...rest }: Props = $props();

  let grid: HTMLElement;
  let wanted: Square = $state.raw([0, 0]);

  const places = $derived(Array.from({ length: n }, (_, place) => place));
  const cursor = $derived(keptOnBoard(wanted, n));

  /** Where a pointer is, in squares and parts of one from the top left corner. */
  export function pointOf({ clientX, clientY }: MouseEvent): Square {
    const { left, top, width } = grid.getBoundingClientRect();
    return [(n * (clientY - top)) / width, (n * (clientX - left)) / width];
  }

  function onkeydown(event: KeyboardEvent, square: Square): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const moved = movedBy(event.key, square, n);
    if (moved) {
      onmove(square, (wanted = moved), event);
      (grid.children[moved[0]].children[moved[1]] as HTMLElement).focus();
    } else if (Object.hasOwn(keys, event.key)) keys[event.key](square);
    else return;
    event.preventDefault();
  }

  function oncontextmenu(event: MouseEvent, square: Square): void {
    event.preventDefault();
    onrightclick(square);
  }
</script>

<div role="grid" aria-label="Board" bind:this={grid} {...rest}>
  {#each places as row (row)}
    <div role="row">
      {#each places as column (column)}
        {const square = $derived([row, column] as const)}
        <div
          role="gridcell"
          class={{ draggable: isDraggable?.(square) }}
          tabindex={isSameSquare(square, cursor) ? 0 : -1}
          aria-label={describe(square)}
          onclick={() => ontap((wanted = square))}
          oncontextmenu={(event) => oncontextmenu(event, square)}
          onkeydown={(event) => onkeydown(event, square)}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role="grid"] {
    position: absolute;
    inset: 0;
    display: grid;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }

  [role="row"] {
    display: grid;
    grid-auto-flow: column;
  }

  /* Two rings, so that one of them shows on a square of any colour. */
  [role="gridcell"]:focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: -3px;
    box-shadow: inset 0 0 0 5px var(--card);
  }

  @media (hover: hover) {
    [role="gridcell"]:hover {
      background: color-mix(in srgb, var(--accent) 14%, transparent);
    }
  }

  .draggable {
    cursor: grab;
    touch-action: none;
  }
</style>
