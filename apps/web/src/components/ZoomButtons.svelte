<script lang="ts">
  import type { Camera } from "../drawing/camera.svelte.js";
  import IconButton from "./IconButton.svelte";

  let { camera, zoom }: { camera: Camera; zoom: (direction: 1 | -1) => void } = $props();
</script>

<div>
  <IconButton quiet icon="minus" label="Zoom out" onclick={() => zoom(-1)} />
  <IconButton quiet icon="plus" label="Zoom in" onclick={() => zoom(1)} />
  <IconButton
    quiet
    icon="fit"
    label="Reset the zoom"
    idle={camera.isHome}
    onclick={() => camera.goHome()}
  />
</div>

<style>
  div {
    display: flex;
  }
</style>
