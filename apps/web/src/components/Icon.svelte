<script lang="ts">
  import { ICONS, type IconName } from "../drawing/icons.js";

  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 20 20" aria-hidden="true" class={{ solid: name === "play" || name === "stop" }}>
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.15rem;
    height: 1.15rem;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .solid {
    fill: currentcolor;
  }
</style>
