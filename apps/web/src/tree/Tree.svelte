<!-- @component Any tree, filling its parent. Whoever uses it says what it shows, and gives it keys. -->
<script lang="ts" generics="Node extends TreeNode">
  import { untrack } from "svelte";
  import { cubicOut } from "svelte/easing";
  import { Tween, prefersReducedMotion } from "svelte/motion";
  import type { Camera } from "../drawing/camera.svelte.js";
  import { type Layout, type Placed, type TreeNode, blend, layOut, moved } from "./layout.js";
  import { shapesOf } from "./shapes.js";

  interface Props {
    root: Node;
    /** The key of the node that is filled in. */
    current?: string;
    /** The key of a node to ring, besides the one under the pointer. */
    ringed?: string;
    /** These two are as in a `Stage`. */
    depth?: number;
    focus?: string;
    animated?: boolean;
    /** With one, the tree pans and zooms. */
    camera?: Camera;
    onpick?: (node: Node) => void;
    onpoint?: (node: Node | undefined) => void;
  }

  let { root, current, ringed, depth, focus, animated, camera, onpick, onpoint }: Props = $props();

  const MOST_ANIMATED = 400;
  const REACH = 22;

  let [width, height] = $state([0, 0]);
  let pointer: [x: number, y: number] | undefined = $state.raw();

  const target = $derived(layOut(root, { width, height, depth, focus }));
  const layout = new Tween<Layout<Node>>(new Map(), { interpolate: blend, easing: cubicOut });
  $effect(() => {
    const glides = animated && !prefersReducedMotion.current && target.size < MOST_ANIMATED;
    if (width > 0) void layout.set(target, { duration: glides ? 220 : 0 });
  });

  // A zoomed tree follows the current node, but stays where it was dragged while that stands still.
  const followed = $derived(current);
  $effect(() => {
    const key = followed;
    untrack(() => {
      const at = target.get(key!);
      if (!at || !camera || camera.isHome) return;
      const [x, y] = camera.transform.apply([at.x, at.y]);
      if (Math.min(x, width - x, y, height - y) < REACH) camera.centre(at.x, at.y);
    });
  });

  const onScreen = $derived.by(() => {
    if (!camera || camera.isHome) return layout.current;
    const { k, x, y } = camera.transform;
    return moved(layout.current, (at) => ({
      x: x + k * at.x,
      y: y + k * at.y,
      room: k * at.room,
      level: k * at.level,
    }));
  });
  const pointed = $derived(pointer && onpick && nearest(...pointer));
  $effect(() => onpoint?.(pointed?.node));

  /** Zooms about the current node. */
  export function zoom(direction: 1 | -1): void {
    const at = onScreen.get(current!);
    camera?.zoomBy(1.6 ** direction, at && [at.x, at.y]);
  }

  function nearest(x: number, y: number): Placed<Node> | undefined {
    const distance = (at: Placed): number => Math.hypot(at.x - x, at.y - y);
    const near = [...onScreen.values()].filter((at) => distance(at) < REACH);
    return near.sort((a, b) => distance(a) - distance(b))[0];
  }

  function pick({ offsetX, offsetY }: MouseEvent): void {
    const at = nearest(offsetX, offsetY);
    if (at) onpick?.(at.node);
  }

  const colour = (name?: string): string => (name ? `var(--${name})` : "none");
</script>

<div
  class={{ movable: camera, pointing: pointed }}
  style:touch-action={camera && (camera.isHome ? "pan-y" : "none")}
  aria-hidden="true"
  bind:clientWidth={width}
  bind:clientHeight={height}
  onclick={pick}
  onpointermove={(event) => (pointer = [event.offsetX, event.offsetY])}
  onpointerleave={() => (pointer = undefined)}
  {@attach camera?.attach}
>
  <svg>
    {#each shapesOf(onScreen, current, width) as { path, stroke, fill, line, dash, text, at }, index (index)}
      <g
        class={{ current: at && at.node.key === current, fold: at?.node.folded }}
        data-node={at?.node.key}
      >
        <path
          d={path}
          stroke={colour(stroke)}
          fill={colour(fill)}
          stroke-width={line ?? 1.3}
          stroke-dasharray={dash?.join()}
        />
        {#if text}<text x={text.x} y={text.y} dy="3.6" fill={colour(text.colour)}>
            {text.value}
          </text>{/if}
      </g>
    {/each}
    {#each [onScreen.get(ringed!), pointed] as at, index (index)}
      {#if at}<circle cx={at.x} cy={at.y} r="14" />{/if}
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
    user-select: none;
  }

  .movable {
    cursor: grab;
  }

  .pointing {
    cursor: pointer;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font: 600 10.5px var(--sans);
    stroke-linejoin: round;
    text-anchor: middle;
    pointer-events: none;
  }

  circle {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
