<!-- @component One level of the tree beside a path: the safe squares, and the one chosen. -->
<script lang="ts">
  import type { KnuthStep } from "@queenside/core/estimating";
  import { circlePath } from "../../drawing/shapes.js";

  interface Props {
    /** Missing for the root. */
    step: KnuthStep | undefined;
    /** Where the node above stands, in pixels. For the root, where it stands itself. */
    from: number;
    x: (column: number) => number;
    radius: number;
    height: number;
    isSolution: boolean;
  }

  let { step, from, x, radius, height, isSolution }: Props = $props();

  const MOST_DRAWN = 64;

  const drawn = $derived.by(() => {
    const columns = step?.safeColumns ?? [];
    return columns.filter((_, index) => index % Math.ceil(columns.length / MOST_DRAWN) === 0);
  });
  const edgeTo = (column: number): string => `M${from} ${-height}L${x(column)} 0`;
</script>

<svg width="1" {height} viewBox="0 {-height / 2} 1 {height}" aria-hidden="true">
  {#if step?.column === null}
    <path class="dead" d="M{from} {-height}V-11m-5 6l10 10m0 -10l-10 10" />
  {:else if step}
    <path class="edges" d={drawn.map(edgeTo).join("")} />
    <path class="choices" d={drawn.map((column) => circlePath(x(column), 0, radius)).join("")} />
    <path class="taken" d={edgeTo(step.column)} />
    <circle class={["chosen", { isSolution }]} cx={x(step.column)} r={isSolution ? 8 : 6} />
  {/if}
  <circle class="chosen" cx={from} cy={step ? -height : 0} r="6" />
</svg>

<style>
  svg {
    position: absolute;
    top: 0;
    left: 0;
    overflow: visible;
    animation: appear var(--appearing, var(--calm));
  }

  path {
    fill: none;
    stroke-linecap: round;
  }

  .edges {
    stroke: var(--accent);
    opacity: 0.55;
  }

  .taken {
    stroke: var(--accent);
    stroke-width: 2.5;
  }

  .dead {
    stroke: var(--bad);
    stroke-width: 2;
  }

  .choices {
    fill: var(--card);
    stroke: var(--accent);
    stroke-width: 1.3;
  }

  .chosen {
    fill: var(--accent);
  }

  .isSolution {
    fill: var(--good);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
