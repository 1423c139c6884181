<!-- @component One puzzle in play: its board, its clock and its hints. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { squareName } from "@queenside/core/board";
  import { type Content, type Game, describeDeal } from "@queenside/studio/puzzle";
  import { formatClock, puzzleScene, standingOf } from "@queenside/studio/puzzle";
  import { regionName } from "@queenside/studio/regions";
  import { type Snippet, untrack } from "svelte";
  import BoardPicture from "../../components/BoardPicture.svelte";
  import Headline from "../../components/Headline.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import Stage from "../../components/Stage.svelte";
  import { oncePerDoubleClick, shortcuts, undoKeys } from "../../components/shortcuts.js";
  import { session } from "./session.js";
  import Squares from "./Squares.svelte";

  interface Props {
    game: Game;
    /** Makes a puzzle like this one. */
    onanother: () => void;
    children: Snippet;
  }

  let { game, onanother, children }: Props = $props();

  const TICK_MS = 250;
  const SPOKEN: Record<Content, string> = {
    given: "given queen",
    queen: "queen",
    cross: "crossed",
    "auto-cross": "attacked",
    empty: "empty",
  };

  const tutor = $derived(game.tutor);
  const { n, regions } = $derived(game.deal.board);
  const { position, marks, isSolved, canUndo, canRedo } = $derived($game);
  const { hint } = $derived($tutor);
  const { preferences, draft } = $derived($session);
  /** A new object whenever the game, the hint or a preference changes. */
  const seen = $derived({ game, states: [$game, $tutor, preferences] });
  const standing = $derived(standingOf(seen.game));

  let clock = $state(untrack(() => formatClock(game.elapsedMs)));
  $effect(() => {
    const timer = setInterval(() => (clock = formatClock(game.elapsedMs)), TICK_MS);
    return () => clearInterval(timer);
  });

  const scene = $derived(puzzleScene(seen.game, preferences));

  function describe(square: Square): string {
    const region = regions && `region ${regionName(regions[square[0]][square[1]])}`;
    const clash = position.isInConflict(...square) && "in conflict";
    const words = [squareName(n, square), region, SPOKEN[seen.game.contentOf(square)], clash];
    return words.filter(Boolean).join(", ");
  }

  const onkeydown = shortcuts({
    i: () => tutor.next(),
    h: () => tutor.next(),
    Escape: () => tutor.dismiss(),
    ...undoKeys({ undo: () => game.undo(), redo: () => game.redo() }),
  });
</script>

<svelte:window {onkeydown} />

<Stage caption="1.75rem" reserve="11.5rem">
  {#snippet picture()}
    <p class="caption">
      <span>
        {draft === undefined ? describeDeal(game.deal) : `Making a puzzle: draft ${draft}`}
      </span>
      <span role="timer" aria-label="Time">{clock}</span>
    </p>
    <BoardPicture {scene} animated>
      <Squares
        {n}
        {describe}
        ontap={(square: Square) => game.tap(square)}
        ondrag={(square: Square, isFirst: boolean) =>
          isFirst ? game.startStroke(square) : game.extendStroke(square)}
        onmark={(square: Square, mark: "queen" | "cross") => game.toggle(square, mark)}
      />
    </BoardPicture>
  {/snippet}
  {#snippet verdict()}
    <div class="standing"><Headline {...standing} /></div>
  {/snippet}
  {#snippet controls()}
    <div class="row spread">
      <button
        class="primary"
        onclick={isSolved ? oncePerDoubleClick(onanother) : () => tutor.next()}
      >
        {isSolved ? "Another puzzle" : (hint?.next ?? "Hint")}
      </button>
      <span class="edits">
        <IconButton quiet icon="undo" label="Undo" idle={!canUndo} onclick={() => game.undo()} />
        <IconButton quiet icon="redo" label="Redo" idle={!canRedo} onclick={() => game.redo()} />
        <IconButton
          quiet
          icon="bin"
          label="Start over"
          idle={marks.queens.length + marks.crosses.length === 0}
          onclick={() => game.restart()}
        />
      </span>
    </div>
  {/snippet}
  {#snippet options()}
    <div class="row options">
      {@render preference("autoCrosses", "Automatic crosses")}
      {#if regions}
        {@render preference("letters", "Letters")}
        {@render preference("patterns", "Patterns")}
      {/if}
    </div>
  {/snippet}
  {@render children()}
</Stage>

{#snippet preference(name: keyof typeof preferences, label: string)}
  <label>
    <input
      type="checkbox"
      checked={preferences[name]}
      onchange={({ currentTarget }) => session.prefer({ [name]: currentTarget.checked })}
    />{label}
  </label>
{/snippet}

<style>
  .caption {
    display: flex;
    justify-content: space-between;
    height: 1.75rem;
    padding-left: 1.2rem;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .standing {
    min-height: 4.75rem;
  }

  .primary {
    min-width: 8.5rem;
  }

  .edits {
    display: flex;
  }

  .options {
    column-gap: 1rem;
  }
</style>
