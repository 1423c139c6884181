<!-- @component The search tree so far. Choosing a node goes to its board, and a triangle opens or folds. -->
<script lang="ts">
  import { squareName } from "@queenside/core/board";
  import { type Frame, type OutlineNode, type Player, keyOf } from "@queenside/studio/watch";
  import { plural, withCommas } from "@queenside/studio/wording";
  import { tick } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import { page } from "../../address/page.svelte.js";
  import ZoomButtons from "../../components/ZoomButtons.svelte";
  import type { Camera } from "../../drawing/camera.svelte.js";
  import Tree from "../../tree/Tree.svelte";

  interface Props {
    player: Player;
    frame: Frame;
    animated: boolean;
    /** A rival follows the leader, so its nodes cannot be chosen. */
    isRival?: boolean;
  }

  let { player, frame, animated, isRival = false }: Props = $props();

  const MOST_IN_WHOLE_TREE = 2500;

  let camera: Camera | undefined = $state.raw();
  const opened = new SvelteSet<string>();
  let tree: { zoom(direction: 1 | -1): void } | undefined = $state();
  let width = $state(0);
  let pointed: OutlineNode | undefined = $state.raw();
  /** The subtree just opened stays in sight until the run moves. */
  let lastOpened: { key: string; step: number } | undefined = $state.raw();
  /** After a click the arrows still step. They walk the tree only for someone who came by Tab. */
  let wasClicked = false;

  const { board, route, nextChild, step } = $derived(frame);
  const whole = $derived(page.settings.tree === "whole");
  const root = $derived.by(() => {
    const mostUnfolded = whole ? MOST_IN_WHOLE_TREE : width / 8;
    const mostWaiting = frame.board.n <= 12 ? frame.board.n : 3;
    return player.outline({ mostUnfolded, mostWaiting, opened }, isRival);
  });
  const showsAll = $derived(whole || (frame.isLast && route.length === 0));
  const focus = $derived(lastOpened?.step === step ? lastOpened.key : keyOf(route));

  /** Panning and zooming are a sixth of the page's first view, so they come when a hand nears the tree. */
  async function loadCamera(): Promise<void> {
    const { Camera } = await import("../../drawing/camera.svelte.js");
    camera ??= new Camera();
    camera.behaviour.scaleExtent([0.2, 40]);
    await tick();
  }

  function choose(target: readonly number[] | undefined): void {
    if (target && !isRival) player.seekNode(target);
  }

  function pick(node: OutlineNode): void {
    if (node.folded) opened.add(node.key);
    else if (node.isOpened) opened.delete(node.key);
    else return choose(node.route);
    lastOpened = { key: node.key, step };
  }

  function toggleWhole(): void {
    opened.clear();
    page.choose({ tree: whole ? undefined : "whole" });
  }

  function walk(event: KeyboardEvent): void {
    const parent = route.slice(0, -1).reduce((node, child) => node.children[child], root);
    const [place, siblings] = [route.at(-1) ?? 0, route.length > 0 ? parent.children : [root]];
    const moves: Record<string, OutlineNode | undefined> = {
      ArrowUp: parent,
      ArrowDown: siblings[place].children[0],
      ArrowLeft: siblings[place - 1],
      ArrowRight: siblings[place + 1],
    };
    if (wasClicked || event.altKey || !(event.key in moves || event.key === " ")) return;
    event.preventDefault();
    if (event.key === " ") player.toggle();
    else choose(moves[event.key]?.route);
  }

  const names = (path: Frame["path"]): string =>
    path.map((square) => squareName(board.n, square)).join(", ") || "the root";

  function caption({ path, folded, isOpened, state }: OutlineNode): string {
    const place = path.length > 4 ? `… ${names(path.slice(-3))}` : names(path);
    if (isOpened) return `${place}. Click to fold.`;
    if (!folded) return `${place}${state === "waiting" ? ": still to come" : ""}`;
    const sizes = `${plural(folded.nodes, "node")}, ${plural(folded.solutions, "solution")}`;
    return `${place}: ${folded.exact ? "" : "at least "}${sizes}. Click to open.`;
  }
</script>

<div class="tree" role="presentation" onpointerenter={loadCamera}>
  {#if !player.rival}
    <div class="row spread" style:row-gap="0">
      <span class="label">Search tree</span>
      <div class="row">
        <label><input type="checkbox" checked={whole} onchange={toggleWhole} />Unfold</label>
        <ZoomButtons
          camera={camera ?? ({ isHome: true } as Camera)}
          zoom={(direction: 1 | -1) => loadCamera().then(() => tree?.zoom(direction))}
        />
      </div>
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="stage"
    role={isRival ? "img" : "application"}
    tabindex={isRival ? undefined : 0}
    aria-label="Search tree, at {names(frame.path)}.{isRival
      ? ''
      : ' The arrow keys go to the parent, a child or a sibling.'}"
    bind:clientWidth={width}
    onpointerdown={() => (wasClicked = true)}
    onblur={() => (wasClicked = false)}
    onkeydown={walk}
  >
    <Tree
      bind:this={tree}
      {root}
      {camera}
      current={keyOf(route)}
      ringed={nextChild === undefined ? undefined : keyOf([...route, nextChild])}
      depth={showsAll ? undefined : board.n - board.queens.length}
      focus={showsAll ? undefined : focus}
      animated={animated && step > 0}
      onpick={pick}
      onpoint={(node?: OutlineNode) => (pointed = node)}
    />
  </div>
  {#if !player.rival}
    <p class="note">
      {#if pointed}
        {caption(pointed)}
      {:else if step === 0}
        Each node is a board. The tree grows as queens are placed.
      {:else if whole && frame.counters.nodes > MOST_IN_WHOLE_TREE}
        Only the latest {withCommas(MOST_IN_WHOLE_TREE)} nodes unfold. Click a triangle for more.
      {:else}
        <b style:color="var(--accent)">●</b> path <b>●</b> dead end <b>◌</b> to come
        <b style:color="var(--good)">◆</b> solution <b>▲</b> folded
      {/if}
    </p>
  {/if}
</div>

<style>
  .tree {
    display: flex;
    flex-direction: column;
    width: 100%;
    min-width: 0;
    height: 100%;
  }

  .stage {
    flex: 1 1 0;
    border-radius: 6px;
  }

  p {
    font-size: 0.75rem;
    text-align: center;
  }

  b {
    margin-left: 0.4rem;
    color: var(--edge);
  }
</style>
