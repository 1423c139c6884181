<!-- @component The shape of a tree too large to draw: a bar for the calls at each depth. -->
<script lang="ts">
  import type { ProfileResult } from "@queenside/core/profile-worker";
  import { describeProfile, typeset } from "@queenside/studio/wording";

  let { profile, width, height }: { profile: ProfileResult; width: number; height: number } =
    $props();

  const HEADING = 30;
  const LINE = 16;
  const LEFT = 40;
  const RIGHT = 116;

  const { levels } = $derived(describeProfile(profile));
  const lns = $derived(profile.levels.map(({ ln }) => ln ?? 0));
  const widest = $derived(Math.max(1, ...lns));
  const row = $derived(Math.min(30, (height - HEADING - 12) / levels.length));
  const stride = $derived(Math.ceil(LINE / row));
  const room = $derived(Math.max(0, width - LEFT - RIGHT));
</script>

<svg {width} {height} role="img" aria-label="The calls at each depth, on a log scale">
  <text class="heading" x="12" y="16">Depth</text>
  <text class="heading" x={width - 12} y="16" text-anchor="end">Calls (bars on a log scale)</text>
  {#each levels as { value }, depth (depth)}
    {const bar = $derived(3 + (Math.max(0, lns[depth]) / widest) * room)}
    <g transform="translate(0 {HEADING + (depth + 0.5) * row})">
      <rect
        class={{ unsure: !profile.levels[depth].reliable }}
        x={LEFT + (room - bar) / 2}
        y={-0.42 * row}
        width={bar}
        height={0.84 * row}
        rx={Math.min(3, row / 4)}
      />
      {#if depth % stride === 0}
        <text x="12">{depth}</text>
        <text x={width - 12} text-anchor="end">
          {typeset(value)}{profile.levels[depth].reliable ? "" : "?"}
        </text>
      {/if}
    </g>
  {/each}
</svg>

<style>
  rect {
    fill: var(--accent);
  }

  .unsure {
    fill: var(--faint);
  }

  text {
    fill: var(--ink);
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    dominant-baseline: central;
  }

  .heading {
    fill: var(--soft);
  }
</style>
