<!-- @component A scene on a canvas, for a board that is large or one of many. -->
<script lang="ts">
  import type { Scene } from "@queenside/studio/scene";
  import type { ZoomTransform } from "d3-zoom";
  import { contextOf, paintBoard } from "../drawing/canvas.js";

  let { scene, zoom }: { scene: Scene; zoom?: ZoomTransform } = $props();

  let side = $state(0);

  function paint(canvas: HTMLCanvasElement): void {
    if (side > 0) paintBoard(contextOf(canvas, side), scene, side, zoom);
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
