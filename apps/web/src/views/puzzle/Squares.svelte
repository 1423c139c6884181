<!-- @component Lies over a board, draws its crosses, and takes taps, drags and keys. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { isSameSquare, stamp } from "../../drawing/board.js";
  import { keptOnBoard, movedBy } from "../play/squares.js";

  interface Props {
    n: number;
    crosses: readonly Square[];
    /** Whether the squares are light in both themes. */
    isLight: boolean;
    describe: (square: Square) => string;
    ontap: (square: Square) => void;
    /** A drag, or an arrow key with Shift, has reached a square. */
    ondrag: (square: Square, isFirst: boolean) => void;
    /** The key q or x, or a right click, which places a queen. */
    onmark: (square: Square, mark: "queen" | "cross") => void;
  }

  let { n, crosses, isLight, describe, ontap, ondrag, onmark }: Props = $props();

  const CROSS = "m.35 .35l.3 .3m0 -.3l-.3 .3";
  /** In squares. A finger that moves less is tapping, even across a line. */
  const LEAST_DRAG = 0.5;

  let grid: HTMLElement;
  let wanted: Square = $state.raw([0, 0]);
  /** Where the pointer last counted, in squares, while it is down. */
  let last: Square | undefined;
  let isDragging = false;
  let isMouse = false;

  const places = $derived(Array.from({ length: n }, (_, place) => place));
  const cursor = $derived(keptOnBoard(wanted, n));

  function pointOf({ clientX, clientY }: PointerEvent): Square {
    const { left, top, width } = grid.getBoundingClientRect();
    return [(n * (clientY - top)) / width, (n * (clientX - left)) / width];
  }

  function press(event: PointerEvent): void {
    last = event.button === 0 && event.isPrimary ? pointOf(event) : undefined;
    isDragging = false;
    isMouse = event.pointerType === "mouse";
  }

  function move(event: PointerEvent): void {
    if (!last || !event.isPrimary) return;
    const [from, to] = [last, pointOf(event)];
    const distance = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const squareAt = (share: number): Square => [
      Math.floor(from[0] + share * (to[0] - from[0])),
      Math.floor(from[1] + share * (to[1] - from[1])),
    ];
    if (!isDragging) {
      if (distance < LEAST_DRAG || isSameSquare(squareAt(0), squareAt(1))) return;
      ondrag(keptOnBoard(squareAt(0), n), true);
      isDragging = true;
    }
    // A quick drag passes several squares between two events.
    const steps = Math.ceil(2 * distance);
    for (let step = 1; step <= steps; step++) {
      const square = squareAt(step / steps);
      if (isSameSquare(square, keptOnBoard(square, n))) ondrag(square, false);
    }
    last = to;
  }

  function tap(square: Square): void {
    wanted = square;
    if (!isDragging) ontap(square);
    isDragging = false;
  }

  function oncontextmenu(event: MouseEvent, square: Square): void {
    event.preventDefault();
    if (isMouse) onmark(square, "queen");
  }

  function onkeydown(event: KeyboardEvent, square: Square): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const moved = movedBy(event.key, square, n);
    if (moved) {
      if (event.shiftKey && event.key.startsWith("Arrow")) {
        if (!isDragging) ondrag(square, true);
        ondrag(moved, false);
      }
      wanted = moved;
      (grid.children[moved[0]].children[moved[1]] as HTMLElement).focus();
    } else if (event.key === " ") ontap(square);
    else if (event.key === "Enter" || event.key === "q") onmark(square, "queen");
    else if (event.key === "x") onmark(square, "cross");
    isDragging = moved !== undefined && event.shiftKey;
    if (moved || [" ", "Enter", "q", "x"].includes(event.key)) event.preventDefault();
  }
</script>

<svelte:window
  onpointermove={move}
  onpointerup={() => (last = undefined)}
  onpointercancel={() => (last = undefined)}
/>

<div class={["layers", { "always-light": isLight }]}>
  <svg viewBox="0 0 {n} {n}" aria-hidden="true"><path d={stamp(crosses, CROSS)} /></svg>
  <!-- svelte-ignore a11y_interactive_supports_focus -->
  <div role="grid" aria-label="Board" bind:this={grid} onpointerdown={press}>
    {#each places as row (row)}
      <div role="row">
        {#each places as column (column)}
          {const square = $derived([row, column] as const)}
          <div
            role="gridcell"
            tabindex={isSameSquare(square, cursor) ? 0 : -1}
            aria-label={describe(square)}
            onclick={() => tap(square)}
            oncontextmenu={(event) => oncontextmenu(event, square)}
            onkeydown={(event) => onkeydown(event, square)}
          ></div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .layers,
  .layers > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  path {
    stroke: var(--ink);
    stroke-width: 0.065;
    stroke-linecap: round;
  }

  [role="grid"] {
    display: grid;
    cursor: pointer;
    touch-action: pinch-zoom;
    -webkit-tap-highlight-color: transparent;
  }

  [role="row"] {
    display: grid;
    grid-auto-flow: column;
  }

  [role="gridcell"]:focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: -5px;
    box-shadow: inset 0 0 0 7px var(--card);
  }
</style>
