<!-- @component A plain picture of a board of any size, with a queen at `columns[row]`. -->
<script lang="ts">
  import type { Position } from "@queenside/studio/play";
  import { Painter } from "../drawing/paint.js";

  let { position, columns }: { position: Position; columns: readonly number[] } = $props();

  /** More queens than this would only darken the same pixels. */
  const MOST_DRAWN = 5000;

  let side = $state(0);

  function paint(canvas: HTMLCanvasElement): void {
    if (side === 0) return;
    const stride = Math.max(1, Math.ceil(columns.length / MOST_DRAWN));
    const rows = Array.from({ length: columns.length / stride }, (_, index) => index * stride);
    const painter = new Painter(canvas, side, position);
    painter.squares();
    painter.fill(position.flat.blocked, "wall");
    painter.queens({ rows, columns: rows.map((row) => columns[row]) }, "ink");
    painter.queens(position.flat.queens, "gold");
  }
</script>

<canvas aria-hidden="true" bind:clientWidth={side} {@attach paint}></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 4px;
  }
</style>
