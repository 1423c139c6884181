<!-- @component The search tree so far. It pans and zooms, and choosing a node goes to its board. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { squareName } from "@queenside/core/board";
  import { type Frame, type OutlineNode, type Player, keyOf } from "@queenside/studio/watch";
  import { plural } from "@queenside/studio/wording";
  import type { Snippet } from "svelte";
  import { cubicOut } from "svelte/easing";
  import { Tween, prefersReducedMotion } from "svelte/motion";
  import ZoomButtons from "../../components/ZoomButtons.svelte";
  import { Camera } from "../../drawing/camera.svelte.js";
  import TreeDrawing from "./TreeDrawing.svelte";
  import { type Layout, type Placed, blend, layOut } from "./tree-layout.js";

  interface Props {
    player: Player;
    frame: Frame;
    label: string;
    /** A rival follows the leader, so its nodes cannot be chosen. */
    isRival?: boolean;
    whole: boolean;
    animated: boolean;
    children?: Snippet;
  }

  let { player, frame, label, isRival = false, whole, animated, children }: Props = $props();

  const MOST_IN_WHOLE_TREE = 2500;
  const MOST_ANIMATED = 400;
  const REACH = 22;

  const camera = new Camera();
  camera.behaviour.scaleExtent([0.2, 40]);
  let width = $state(0);
  let height = $state(0);
  let pointed: string | undefined = $state();

  const n = $derived(frame.board.n);
  const current = $derived(keyOf(frame.route));
  const next = $derived(
    frame.kind === "accept" ? keyOf([...frame.route, frame.nextChild!]) : undefined,
  );
  const target = $derived.by(() => {
    const mostUnfolded = whole ? MOST_IN_WHOLE_TREE : width / 8;
    const root = player.outline({ mostUnfolded, mostWaiting: n <= 12 ? n : 3 }, isRival);
    const depth = n - frame.board.queens.length;
    return layOut(root, { width, height, depth, focus: current, fit: whole });
  });

  const layout = new Tween<Layout>(
    { nodes: new Map(), room: 0 },
    { interpolate: blend, easing: cubicOut },
  );
  $effect(() => {
    const glides = animated && !prefersReducedMotion.current && target.nodes.size < MOST_ANIMATED;
    if (width > 0) void layout.set(target, { duration: glides && frame.step > 0 ? 220 : 0 });
  });

  const onScreen = $derived.by(() => {
    if (camera.isHome) return layout.current.nodes;
    const zoomed = [...layout.current.nodes].map(([key, at]): [string, Placed] => {
      const [x, y] = camera.transform.apply([at.x, at.y]);
      return [key, { ...at, x, y }];
    });
    return new Map(zoomed);
  });

  function nearest(event: MouseEvent): OutlineNode | undefined {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const distance = ({ x, y }: Placed): number =>
      Math.hypot(box.left + x - event.clientX, box.top + y - event.clientY);
    const near = [...onScreen.values()].filter((at) => distance(at) < REACH);
    return near.sort((a, b) => distance(a) - distance(b))[0]?.node;
  }

  function choose(node: OutlineNode | undefined): void {
    if (node && !isRival) player.seekNode(node.route);
  }

  function zoom(direction: 1 | -1): void {
    const at = onScreen.get(current);
    camera.zoomBy(1.6 ** direction, at && [at.x, at.y]);
  }

  function walk(event: KeyboardEvent): void {
    const here = target.nodes.get(current)!;
    const parent = target.nodes.get(here.parentKey ?? "none")?.node;
    const place = parent?.children.indexOf(here.node) ?? 0;
    const moves: Record<string, OutlineNode | undefined> = {
      ArrowUp: parent,
      ArrowDown: here.node.children[0],
      ArrowLeft: parent?.children[place - 1],
      ArrowRight: parent?.children[place + 1],
    };
    if (!(event.key in moves) || event.altKey) return;
    event.preventDefault();
    choose(moves[event.key]);
  }

  const names = (path: readonly Square[]): string =>
    path.map((square) => squareName(n, square)).join(", ") || "the root";

  function caption({ path, folded, state }: OutlineNode): string {
    const place = path.length > 4 ? `… ${names(path.slice(-3))}` : names(path);
    if (!folded) return `${place}${state === "waiting" ? ": still to come" : ""}`;
    const sizes = `${plural(folded.nodes, "node")}, ${plural(folded.solutions, "solution")}`;
    return `${place}: ${folded.exact ? "" : "at least "}${sizes}`;
  }

  const pointedNode = $derived(target.nodes.get(pointed ?? "none")?.node);
</script>

<div class="tree">
  <div class="row spread bar">
    <span class="label">{label}</span>
    <div class="row">{@render children?.()}<ZoomButtons {camera} {zoom} /></div>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class={["stage", { pointing: pointedNode && !isRival }]}
    style:touch-action={camera.isHome ? "pan-y" : "none"}
    role={isRival ? "img" : "application"}
    tabindex={isRival ? undefined : 0}
    aria-label="{label}, at {names(frame.path)}.{isRival
      ? ''
      : ' The arrow keys go to the parent, a child or a sibling.'}"
    bind:clientWidth={width}
    bind:clientHeight={height}
    onclick={(event) => choose(nearest(event))}
    onpointermove={(event) => (pointed = nearest(event)?.key)}
    onpointerleave={() => (pointed = undefined)}
    onkeydown={walk}
    {@attach camera.attach}
  >
    <TreeDrawing
      {n}
      {current}
      nodes={onScreen}
      room={layout.current.room * camera.transform.k}
      ringed={[next, pointed]}
      deadEnd={frame.kind === "prune" || frame.kind === "exhausted"}
    />
    {#if frame.step === 0 && n > 3 && camera.isHome}
      <p class="note invitation">
        Each node is a board. The tree grows downwards as queens are placed.
      </p>
    {/if}
  </div>
  <p class="note key">
    {#if pointedNode}
      {caption(pointedNode)}
    {:else}
      <span><i class="disc"></i>path</span>
      <span><i class="disc dead"></i>dead end</span>
      <span><i class="diamond"></i>solution</span>
      <span><i class="triangle"></i>folded subtree</span>
    {/if}
  </p>
</div>

<style>
  .tree {
    display: flex;
    flex-direction: column;
    min-width: 0;
    height: 100%;
    min-height: 22rem;
  }

  .bar {
    margin: -0.5rem -0.5rem 0 0;
    row-gap: 0;
  }

  .stage {
    position: relative;
    flex: 1;
    overflow: hidden;
    border-radius: 6px;
    cursor: grab;
    user-select: none;
  }

  .pointing {
    cursor: pointer;
  }

  .invitation {
    position: absolute;
    inset: 55% 0 auto;
    max-width: 16rem;
    margin-inline: auto;
    text-align: center;
  }

  .key {
    display: flex;
    gap: 0.65rem;
    justify-content: center;
    overflow: hidden;
    font-size: 0.75rem;
    white-space: nowrap;
  }

  i {
    display: inline-block;
    width: 0.6rem;
    height: 0.6rem;
    margin-right: 0.25rem;
    background: var(--faint);
  }

  .disc {
    border-radius: 50%;
  }

  .disc:not(.dead) {
    background: var(--accent);
  }

  .diamond {
    background: var(--good);
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }

  .triangle {
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
</style>
