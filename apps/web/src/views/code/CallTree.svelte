<!-- @component The calls that have begun, with those that are running named. -->
<script lang="ts">
  import type { RecordedCalls } from "@queenside/core/profile-worker";
  import { plural } from "@queenside/studio/wording";
  import { CHARACTER_WIDTH, LABEL_HEIGHT, layOutCalls } from "./call-layout.js";

  interface Props {
    recording: RecordedCalls;
    begun: number;
    /** The call that is running, or -1. */
    current: number;
    width: number;
    height: number;
    onpick: (call: number) => void;
  }

  let { recording, begun, current, width, height, onpick }: Props = $props();

  const { calls, namesAll, levelHeight, dotSize } = $derived(layOutCalls(recording, width, height));
  const shown = $derived([...Array(begun).keys()]);
  const running = $derived.by(() => {
    const stack = [];
    for (let call = current; call >= 0; call = calls[call].parent) stack.push(call);
    return stack;
  });
  const named = $derived(
    namesAll ? shown : levelHeight > LABEL_HEIGHT ? running : running.slice(0, 1),
  );
  const solutions = $derived(shown.filter((call) => recording.nodes[call].isSolution));
  const unfinished = $derived(
    begun < calls.length ? [] : shown.filter((call) => recording.nodes[call].isUnfinished),
  );

  const point = (call: number): string => `${calls[call].x.toFixed(1)} ${calls[call].y.toFixed(1)}`;
  const dots = (some: number[]): string => some.map((call) => `M${point(call)}h0`).join("");
  const edges = (some: number[]): string =>
    some
      .map((call) => (calls[call].parent < 0 ? "" : `M${point(calls[call].parent)}L${point(call)}`))
      .join("");

  function pick({ offsetX, offsetY }: MouseEvent): void {
    const distances = shown.map((call) =>
      Math.hypot(calls[call].x - offsetX, calls[call].y - offsetY),
    );
    onpick(distances.indexOf(Math.min(...distances)));
  }
</script>

<!-- The slider does for the keyboard what a click does here. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<svg {width} {height} role="img" aria-label="The tree of {plural(begun, 'call')}" onclick={pick}>
  <path class="edges" d={edges(shown)} />
  <path
    class="unfinished"
    d={unfinished.map((call) => `M${point(call)}l18 ${levelHeight / 2}`).join("")}
  />
  <path class="dots" d={dots(shown)} stroke-width={dotSize} />
  <path class="solutions" d={dots(solutions)} stroke-width={dotSize + 3} />
  <path class="running" d={edges(running)} />
  {#each named as call (call)}
    {const { x, y, text } = $derived(calls[call])}
    {const half = $derived((CHARACTER_WIDTH * text.length) / 2 + 4)}
    <g
      class={{ isRunning: running.includes(call), isSolution: recording.nodes[call].isSolution }}
      transform="translate({Math.max(half + 1, Math.min(width - half - 1, x))} {y})"
    >
      <rect x={-half} y={-LABEL_HEIGHT / 2} width={2 * half} height={LABEL_HEIGHT} rx="5" />
      <text>{text}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    cursor: pointer;
  }

  svg * {
    pointer-events: none;
  }

  path {
    fill: none;
    stroke: var(--soft);
    stroke-linecap: round;
  }

  .edges {
    stroke: var(--faint);
  }

  .unfinished {
    stroke-dasharray: 2 4;
  }

  .solutions {
    stroke: var(--good);
  }

  .running {
    stroke: var(--accent);
    stroke-width: 2.5;
  }

  g {
    --tone: var(--soft);
    --wash: var(--card);
  }

  .isRunning {
    --tone: var(--accent);
    --wash: var(--accent-wash);
  }

  .isSolution {
    --tone: var(--good);
    --wash: var(--good-wash);
  }

  rect {
    fill: var(--wash);
    stroke: var(--tone);
  }

  text {
    fill: var(--tone);
    font: 12px var(--mono);
    dominant-baseline: central;
    text-anchor: middle;
  }
</style>
