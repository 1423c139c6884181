<!-- @component A path in the tree, with its running product and each level's true width. -->
<script lang="ts">
  import type { Board } from "@queenside/core";
  import type { KnuthPath } from "@queenside/core/estimating";
  import { type TruthState, trueWidth } from "@queenside/studio/estimate";
  import { formatCompact, typeset } from "@queenside/studio/wording";
  import { prefersReducedMotion } from "svelte/motion";
  import Tree from "../../tree/Tree.svelte";
  import { MARGIN } from "../../tree/layout.js";
  import { pathAlone, pathInTree } from "./path-tree.js";

  interface Props {
    board: Board;
    path: KnuthPath;
    shown: number;
    truth: TruthState;
  }

  let { board, path, shown, truth }: Props = $props();

  const MOST_IN_WHOLE_TREE = 2500;
  const MOST_SHOWN_WHOLE = 64;
  /** A longer path shows only this many levels, around the one reached. */
  const WINDOW = 13;
  const HEADING_HEIGHT = 36;
  /** In fewer pixels than this, long numbers are rounded to leave room for the path. */
  const NARROW = 480;

  let room = $state({ width: 0, height: 0 });
  let scroller: HTMLElement;

  const { n, steps } = $derived(path);
  const height = $derived(
    Math.max(22, Math.min(72, Math.floor((room.height - HEADING_HEIGHT) / (n + 1)))),
  );
  const isNarrow = $derived(room.width < NARROW);
  const brief = (value: bigint | number): string =>
    typeset(formatCompact(value, isNarrow ? 9 : undefined));
  const hasDied = $derived(shown === steps.length && !path.solved);
  const depths = $derived.by(() => {
    const levels = n <= MOST_SHOWN_WHOLE ? n : WINDOW;
    const first = Math.max(0, Math.min(n, shown + 2) - levels);
    return Array.from({ length: levels + 1 }, (_, index) => first + index);
  });
  const widest = $derived(Math.max(...truth.levels));

  const size = $derived(truth.levels.reduce((sum, nodes) => sum + nodes, 0));
  const isTreeSmall = $derived(truth.levels.length > n && size <= MOST_IN_WHOLE_TREE);
  const root = $derived(
    isTreeSmall ? pathInTree(board, path, shown, size) : pathAlone(path, shown, depths[0]),
  );

  $effect(() => {
    const rowHeight = (scroller.scrollHeight - HEADING_HEIGHT) / depths.length;
    const top = HEADING_HEIGHT + (shown - depths[0] + 3) * rowHeight - room.height;
    scroller.scrollTo({ top, behavior: prefersReducedMotion.current ? "instant" : "smooth" });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="scroller"
  role="region"
  aria-label="The path, level by level"
  tabindex="0"
  bind:this={scroller}
  bind:offsetWidth={room.width}
  bind:clientHeight={room.height}
>
  <table style:--height="{height}px" class={{ long: n > 12, narrow: isNarrow }}>
    <thead>
      <tr>
        <th class="depth">Depth</th>
        <th class="fan">
          {isTreeSmall && !isNarrow ? "The path, in the whole tree" : "The path"}
        </th>
        <th class="factor">Safe</th>
        <th class="number">Estimate</th>
        <th class="number">Truth</th>
      </tr>
    </thead>
    <tbody>
      {#each depths as depth (depth)}
        {const step = $derived(depth <= shown ? steps[depth - 1] : undefined)}
        {const actual = $derived(trueWidth(truth, n, depth))}
        <tr class={{ current: depth === shown }}>
          <th scope="row">{depth}</th>
          <td class="fan">
            {#if depth === depths[0]}
              {const levels = $derived(depths.length - 1)}
              <div style:margin-top="-{MARGIN}px" style:height="{levels * height + 2 * MARGIN}px">
                <Tree {root} current={String(shown)} depth={levels} />
              </div>
            {/if}
          </td>
          <td class="factor">{step ? `× ${step.safeColumns.length}` : ""}</td>
          <td class="estimate">
            {step ? brief(step.nodes) : depth === 0 ? 1 : hasDied ? 0 : ""}
          </td>
          <td class="truth" style:--share="{(100 * (truth.levels[depth] ?? 0)) / widest}%">
            {actual === undefined ? "?" : brief(actual)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  table {
    table-layout: fixed;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--card);
  }

  tbody :is(th, td) {
    height: var(--height);
    padding-block: 0;
    border: 0;
  }

  tbody th,
  .factor {
    color: var(--soft);
  }

  .depth,
  .factor {
    width: 3.4rem;
  }

  .number {
    width: 6rem;
  }

  .long .number {
    width: 8rem;
  }

  td.fan {
    position: relative;
  }

  .fan {
    padding-inline: 0;
    text-align: center;
    white-space: normal;
  }

  .fan div {
    position: absolute;
    inset: 50% 0 auto;
  }

  .estimate {
    color: var(--accent);
    font-weight: 600;
  }

  .current .factor {
    color: var(--ink);
    font-weight: 600;
  }

  table td.truth,
  .number:last-child {
    padding-right: 0.4rem;
  }

  .truth {
    background: linear-gradient(var(--sunk), var(--sunk)) right / var(--share) calc(100% - 6px)
      no-repeat;
  }

  .narrow,
  .narrow thead th {
    font-size: 0.72rem;
  }

  .narrow :is(th, td) {
    padding-inline: 0.1rem;
  }

  .narrow :is(.depth, .factor) {
    width: 2.2rem;
  }

  .narrow .number {
    width: 3.5rem;
  }

  .narrow.long .number {
    width: 4.4rem;
  }
</style>
