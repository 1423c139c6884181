<!-- @component The search tree so far. It pans and zooms, and choosing a node goes to its board. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { squareName } from "@queenside/core/board";
  import { type Frame, type OutlineNode, type Player, keyOf } from "@queenside/studio/watch";
  import { plural, withCommas } from "@queenside/studio/wording";
  import { untrack } from "svelte";
  import { cubicOut } from "svelte/easing";
  import { Tween, prefersReducedMotion } from "svelte/motion";
  import { page } from "../../address/page.svelte.js";
  import ZoomButtons from "../../components/ZoomButtons.svelte";
  import { Camera } from "../../drawing/camera.svelte.js";
  import TreeDrawing from "./TreeDrawing.svelte";
  import TreeLegend from "./TreeLegend.svelte";
  import { type Layout, type Placed, blend, layOut } from "./tree-layout.js";

  interface Props {
    player: Player;
    frame: Frame;
    /** A rival follows the leader, so its nodes cannot be chosen. */
    isRival?: boolean;
    whole: boolean;
    animated: boolean;
    /** A lane has room for the picture alone. */
    isInRace?: boolean;
  }

  let { player, frame, whole, animated, isRival = false, isInRace = false }: Props = $props();

  const MOST_IN_WHOLE_TREE = 2500;
  const MOST_ANIMATED = 400;
  const REACH = 22;

  const camera = new Camera();
  camera.behaviour.scaleExtent([0.2, 40]);
  let width = $state(0);
  let height = $state(0);
  let pointed: string | undefined = $state();
  let opened: ReadonlySet<string> = $state.raw(new Set());
  /** The subtree just opened stays in sight until the run moves. */
  let lastOpened: { key: string; step: number } | undefined = $state.raw();
  /** After a click the arrows still step. They walk the tree only for someone who came by Tab. */
  let wasClicked = false;

  const n = $derived(frame.board.n);
  const current = $derived(keyOf(frame.route));
  const next = $derived(
    frame.nextChild === undefined ? undefined : keyOf([...frame.route, frame.nextChild]),
  );
  const target = $derived.by(() => {
    const mostUnfolded = whole ? MOST_IN_WHOLE_TREE : width / 8;
    const root = player.outline({ mostUnfolded, mostWaiting: n <= 12 ? n : 3, opened }, isRival);
    const depth = n - frame.board.queens.length;
    const focus = lastOpened?.step === frame.step ? lastOpened.key : current;
    return layOut(root, { width, height, depth, focus, fit: whole });
  });

  const layout = new Tween<Layout>(
    { nodes: new Map(), room: 0 },
    { interpolate: blend, easing: cubicOut },
  );
  $effect(() => {
    const glides = animated && !prefersReducedMotion.current && target.nodes.size < MOST_ANIMATED;
    if (width > 0) void layout.set(target, { duration: glides && frame.step > 0 ? 220 : 0 });
  });

  // A zoomed tree follows the run, but stays where it was dragged while the run stands still.
  $effect(() => {
    const key = current;
    untrack(() => {
      const { x, y } = target.nodes.get(key)!;
      const [across, down] = camera.transform.apply([x, y]);
      const room = Math.min(across, width - across, down, height - down);
      if (!camera.isHome && room < REACH) camera.centre(x, y);
    });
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

  function click(node: OutlineNode | undefined): void {
    if (!node?.folded) return choose(node);
    opened = new Set([...opened, node.key]);
    lastOpened = { key: node.key, step: frame.step };
  }

  function toggleWhole(): void {
    opened = new Set();
    page.choose({ tree: whole ? undefined : "whole" });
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
    if (wasClicked || event.altKey || !(event.key in moves || event.key === " ")) return;
    event.preventDefault();
    if (event.key === " ") player.toggle();
    else choose(moves[event.key]);
  }

  const names = (path: readonly Square[]): string =>
    path.map((square) => squareName(n, square)).join(", ") || "the root";

  function caption({ path, folded, state }: OutlineNode): string {
    const place = path.length > 4 ? `… ${names(path.slice(-3))}` : names(path);
    if (!folded) return `${place}${state === "waiting" ? ": still to come" : ""}`;
    const sizes = `${plural(folded.nodes, "node")}, ${plural(folded.solutions, "solution")}`;
    return `${place}: ${folded.exact ? "" : "at least "}${sizes}. Click to open.`;
  }

  const pointedNode = $derived(target.nodes.get(pointed ?? "none")?.node);
  const limitNote = $derived(
    whole && frame.counters.nodes > MOST_IN_WHOLE_TREE
      ? `Only the latest ${withCommas(MOST_IN_WHOLE_TREE)} nodes unfold. Click a triangle for more.`
      : undefined,
  );
</script>

<div class="tree">
  {#if !isInRace}
    <div class="row spread bar">
      <span class="label">Search tree</span>
      <div class="row">
        <label><input type="checkbox" checked={whole} onchange={toggleWhole} />Unfold</label>
        <ZoomButtons {camera} {zoom} />
      </div>
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class={["stage", { pointing: pointedNode && (pointedNode.folded || !isRival) }]}
    style:touch-action={camera.isHome ? "pan-y" : "none"}
    role={isRival ? "img" : "application"}
    tabindex={isRival ? undefined : 0}
    aria-label="Search tree, at {names(frame.path)}.{isRival
      ? ''
      : ' The arrow keys go to the parent, a child or a sibling.'}"
    bind:clientWidth={width}
    bind:clientHeight={height}
    onclick={(event) => click(nearest(event))}
    onpointerdown={() => (wasClicked = true)}
    onblur={() => (wasClicked = false)}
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
      deadEnd={["prune", "exhausted", "mistake"].includes(frame.kind)}
    />
    {#if frame.step === 0 && n > 3 && camera.isHome && !isInRace}
      <p class="note invitation">
        Each node is a board. The tree grows downwards as queens are placed.
      </p>
    {/if}
  </div>
  {#if !isInRace}<TreeLegend caption={pointedNode ? caption(pointedNode) : limitNote} />{/if}
</div>

<style>
  .tree {
    display: flex;
    flex-direction: column;
    min-width: 0;
    height: 100%;
  }

  .bar {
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
</style>
