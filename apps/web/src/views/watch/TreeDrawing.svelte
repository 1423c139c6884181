<!-- @component Draws a laid-out tree. Like shapes share one path, so thousands stay quick. -->
<script lang="ts">
  import { squareName } from "@queenside/core/board";
  import type { OutlineNode } from "@queenside/studio/watch";
  import { circlePath, diamondPath } from "../../drawing/shapes.js";
  import { NAMED_RADIUS, type Placed, edgePath, foldedLabel, nameOf } from "./tree-layout.js";

  interface Props {
    n: number;
    /** The nodes by key, where they stand on the screen. */
    nodes: ReadonlyMap<string, Placed>;
    room: number;
    current: string;
    /** A node to ring: the one about to be entered, or under the pointer. */
    ringed: readonly (string | undefined)[];
    deadEnd: boolean;
  }

  let { n, nodes, room, current, ringed, deadEnd }: Props = $props();

  const STATES = ["waiting", "dead", "fruitful", "solution", "open"] as const;

  const allNamed = $derived(room >= 2 * NAMED_RADIUS + 2 && nodes.size < 600);
  const radius = $derived(Math.max(1.1, Math.min(4.5, room * 0.36)));
  const placed = $derived([...nodes.values()]);
  const folded = $derived(placed.filter(({ node }) => node.folded));
  const isNamed = ({ node }: Placed): boolean =>
    !node.folded && (allNamed || node.state === "open" || node.key === current);

  function edges(state: OutlineNode["state"]): string {
    return placed
      .filter(({ node }) => node.state === state)
      .map((at) => edgePath(at, nodes))
      .join("");
  }

  function dots(state: OutlineNode["state"]): string {
    // Solutions are diamonds, so that colour is not all that tells them apart.
    const shape = ({ x, y }: Placed): string =>
      state === "solution" ? diamondPath(x, y, 1.3 * radius + 1) : circlePath(x, y, radius);
    const plain = placed.filter((at) => at.node.state === state && !at.node.folded && !isNamed(at));
    return plain.map(shape).join("");
  }
</script>

<svg aria-hidden="true" style:--thread={Math.min(1.3, 0.5 + room / 12)}>
  {#each STATES as state (state)}
    <path class="edge {state}" d={edges(state)} />
  {/each}
  {#each STATES as state (state)}
    <path class="dot {state}" d={dots(state)} />
  {/each}
  {#each folded as { node, x, y } (node.key)}
    <g class="fold {node.state}" transform="translate({x} {y})">
      <path d="M0 -4l8 16h-16z" />
      <text y="25">{foldedLabel(node.folded!)}</text>
    </g>
  {/each}
  {#each placed.filter(isNamed) as { node, x, y } (node.key)}
    {const isCurrent = $derived(node.key === current)}
    <g
      class={["named", node.state, { current: isCurrent, stuck: isCurrent && deadEnd }]}
      data-node={node.path.map((square) => squareName(n, square)).join(" ")}
      transform="translate({x} {y})"
    >
      {#if node.state === "solution"}
        <path d={diamondPath(0, 0, 15)} />
      {:else}
        <circle r={node.path.length === 0 ? 7 : NAMED_RADIUS} />
      {/if}
      <text y="3.6">{nameOf(n, node)}</text>
    </g>
  {/each}
  {#each placed.filter(({ node }) => node.moreWaiting) as at (at.node.key)}
    <text class="more" x={at.x + (isNamed(at) ? NAMED_RADIUS : radius) + 3} y={at.y + 3.6}>
      +{at.node.moreWaiting}
    </text>
  {/each}
  {#each ringed as key, index (index)}
    {const at = $derived(nodes.get(key ?? "none"))}
    {#if at}
      <circle
        class="ring"
        cx={at.x}
        cy={at.y + (at.node.folded ? 6 : 0)}
        r={isNamed(at) || at.node.folded ? 14 : 8}
      />
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .waiting,
  .dead {
    --tone: var(--faint);
  }

  .fruitful,
  .solution {
    --tone: var(--good);
  }

  .open {
    --tone: var(--accent);
  }

  .stuck {
    --tone: var(--bad);
  }

  .edge {
    fill: none;
    stroke: var(--tone);
    stroke-width: var(--thread);
  }

  .edge.open {
    stroke-width: 2.5;
  }

  .edge.waiting {
    stroke-dasharray: 2 4;
  }

  .dot {
    fill: var(--tone);
  }

  .dot.waiting {
    fill: var(--card);
    stroke: var(--tone);
    stroke-width: 1.3;
  }

  text {
    fill: var(--soft);
    font: 600 10.5px var(--sans);
    text-anchor: middle;
  }

  .more {
    text-anchor: start;
  }

  .fold path {
    fill: var(--sunk);
    stroke: var(--edge);
    stroke-linejoin: round;
  }

  .fold.fruitful path {
    fill: var(--good);
    stroke: var(--good);
  }

  .named :is(circle, path) {
    fill: var(--card);
    stroke: var(--tone);
    stroke-width: 1.3;
    stroke-linejoin: round;
  }

  .named.dead circle {
    fill: var(--sunk);
  }

  .named.waiting circle {
    stroke-dasharray: 2 2;
  }

  .named:is(.open, .fruitful) text {
    fill: var(--tone);
  }

  .named.open circle {
    stroke-width: 2;
  }

  .named:is(.current, .solution) :is(circle, path) {
    fill: var(--tone);
  }

  .named:is(.current.open, .solution) text {
    fill: var(--card);
  }

  .ring {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
