<!-- @component Lies over a board, and takes taps, drags and keys. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { isSameSquare } from "@queenside/studio/scene";
  import { keptOnBoard } from "../../components/cursor.js";
  import SquareGrid from "../../components/SquareGrid.svelte";

  interface Props {
    n: number;
    describe: (square: Square) => string;
    ontap: (square: Square) => void;
    /** A drag, or an arrow key with Shift, has reached a square. */
    ondrag: (square: Square, isFirst: boolean) => void;
    /** The key q or x, or a right click, which places a queen. */
    onmark: (square: Square, mark: "queen" | "cross") => void;
  }

  let { n, describe, ontap, ondrag, onmark }: Props = $props();

  /** In squares. A finger that moves less is tapping, even across a line. */
  const LEAST_DRAG = 0.5;

  let grid: { pointOf(event: MouseEvent): Square };
  /** Where the pointer last counted, in squares, while it is down. */
  let last: Square | undefined;
  let isDragging = false;
  let isMouse = false;

  function press(event: PointerEvent): void {
    last = event.button === 0 && event.isPrimary ? grid.pointOf(event) : undefined;
    isDragging = false;
    isMouse = event.pointerType === "mouse";
  }

  function move(event: PointerEvent): void {
    if (!last || !event.isPrimary) return;
    const [from, to] = [last, grid.pointOf(event)];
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
    if (!isDragging) ontap(square);
    isDragging = false;
  }

  function dragByKey(from: Square, to: Square, { shiftKey, key }: KeyboardEvent): void {
    const drags = shiftKey && key.startsWith("Arrow");
    if (drags && !isDragging) ondrag(from, true);
    if (drags) ondrag(to, false);
    isDragging = drags;
  }

  const marking = (mark: "queen" | "cross") => (square: Square) => {
    isDragging = false;
    onmark(square, mark);
  };

  function tapByKey(square: Square): void {
    isDragging = false;
    ontap(square);
  }
</script>

<svelte:window
  onpointermove={move}
  onpointerup={() => (last = undefined)}
  onpointercancel={() => (last = undefined)}
/>

<SquareGrid
  {n}
  {describe}
  bind:this={grid}
  style="touch-action: pinch-zoom"
  ontap={tap}
  onrightclick={(square: Square) => isMouse && onmark(square, "queen")}
  onmove={dragByKey}
  keys={{ " ": tapByKey, Enter: marking("queen"), q: marking("queen"), x: marking("cross") }}
  onpointerdown={press}
/>
