<!-- @component What was read from a screenshot, to check and correct before it is played. -->
<script lang="ts">
  import type { Board, Square } from "@queenside/core";
  import { squareName } from "@queenside/core/board";
  import { type Brush, Correction } from "@queenside/studio/puzzle";
  import { regionColour, regionName } from "@queenside/studio/regions";
  import { untrack } from "svelte";
  import BoardPicture from "../../components/BoardPicture.svelte";
  import Stage from "../../components/Stage.svelte";
  import type { Screenshot } from "./screenshot.js";
  import Squares from "./Squares.svelte";

  interface Props {
    screenshot: Screenshot;
    onaccept: (board: Board) => void;
    oncancel: () => void;
  }

  let { screenshot, onaccept, oncancel }: Props = $props();

  const { reading, crop } = untrack(() => screenshot);
  const { n } = reading;
  const correction = new Correction(reading);

  let brush: Brush = $state("queen");

  const { regions, problem, flaw } = $derived($correction);
  /** A new object whenever the correction changes. */
  const seen = $derived({ correction, state: $correction });

  function describe(square: Square): string {
    const region = `region ${regionName(regions[square[0]][square[1]])}`;
    return [squareName(n, square), region, seen.correction.markOn(square) ?? "empty"].join(", ");
  }
</script>

<Stage reserve="14rem">
  {#snippet picture()}
    <BoardPicture scene={seen.correction.scene()}>
      <Squares
        {n}
        {describe}
        ontap={(square: Square) => correction.paint(square, brush)}
        ondrag={(square: Square) => typeof brush === "number" && correction.paint(square, brush)}
        onmark={(square: Square, mark: "queen" | "cross") => correction.paint(square, mark)}
      />
    </BoardPicture>
  {/snippet}
  {#snippet verdict()}
    <div role="status">
      <h2 class={{ problem: problem ?? flaw }}>
        {problem || flaw ? "This needs correcting" : "Is this your puzzle?"}
      </h2>
      <p>
        {seen.correction.describe()}
        To correct a square, choose below what it should be, and tap it.
      </p>
    </div>
  {/snippet}
  {#snippet controls()}
    <div class="row">
      <button
        class="primary"
        aria-disabled={problem !== undefined}
        onclick={() => problem || onaccept(correction.board())}
      >
        {flaw ? "Play it anyway" : "Play it"}
      </button>
      <button onclick={oncancel}>Cancel</button>
    </div>
  {/snippet}
  {#snippet options()}
    <div class="row brushes" role="group" aria-label="What a tap makes a square">
      <button aria-pressed={brush === "queen"} onclick={() => (brush = "queen")}>Queen</button>
      <button aria-pressed={brush === "cross"} onclick={() => (brush = "cross")}>Cross</button>
      {#each correction.regionBrushes as region (region)}
        <button
          class="region always-light"
          style:background={regionColour(region)}
          aria-label="Region {regionName(region)}"
          aria-pressed={brush === region}
          onclick={() => (brush = region)}
        >
          {regionName(region)}
        </button>
      {/each}
    </div>
    <img src={crop} alt="The board as it was in your screenshot" />
  {/snippet}
</Stage>

<style>
  h2 {
    font-size: clamp(1.1rem, 2.2vw, 1.75rem);
  }

  .problem {
    color: var(--bad);
  }

  p {
    margin-top: 0.25rem;
    font-size: 0.9rem;
    line-height: 1.4;
  }

  .brushes {
    gap: 0.4rem;
  }

  button.region {
    width: 2.25rem;
    padding: 0;
    color: var(--ink);
  }

  .region[aria-pressed="true"] {
    box-shadow:
      inset 0 0 0 2px var(--card),
      0 0 0 3px var(--accent);
  }

  img {
    width: min(100%, 20rem);
    border-radius: 6px;
  }
</style>
