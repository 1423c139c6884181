<script lang="ts">
  import type { Square } from "@queenside/core";
  import { Adviser, hintedSquare, lessonStep, playScene } from "@queenside/studio/play";
  import { describeWeights } from "@queenside/studio/reasons";
  import { RULES_WORDS } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import Choice from "../../components/Choice.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import Intro from "../../components/Intro.svelte";
  import Stage from "../../components/Stage.svelte";
  import { shortcuts, undoKeys } from "../../components/shortcuts.js";
  import { playAsPuzzle } from "../puzzle/bring.js";
  import ExportBoard from "./ExportBoard.svelte";
  import LargeBoard from "./LargeBoard.svelte";
  import OpenBoard from "./OpenBoard.svelte";
  import Opened from "./Opened.svelte";
  import SmallBoard from "./SmallBoard.svelte";
  import Verdict from "./Verdict.svelte";
  import { preferences } from "./preferences.svelte.js";

  const MOST_SMALL = 32;
  const TOOLS = [
    ["queen", "Place queens"],
    ["block", "Block squares"],
  ] as const;

  const { editor } = page;
  const adviser = new Adviser(editor);
  $effect(() => {
    adviser.start();
    return () => adviser.stop();
  });

  let tool: "queen" | "block" = $state("queen");

  const { position, check, outlook, asked, completions, wasCompleted } = $derived($adviser);
  const scene = $derived(playScene($adviser, preferences.showsAttacks));
  const isWaiting = $derived(asked !== undefined && outlook.status === "thinking");
  const isSettled = $derived(check.status !== "partial" || outlook.status === "impossible");
  const isLarge = $derived(position.n > MOST_SMALL);
  const Editable = $derived(isLarge ? LargeBoard : SmallBoard);
  const step = $derived(lessonStep($adviser));
  const hintLabel = $derived.by(() => {
    if (hintedSquare($adviser)) return "Take the hint";
    if (!step) return "Hint";
    return step.stage === "where" ? "Why?" : "Next step";
  });
  const weights = $derived(
    outlook.status === "impossible" ? describeWeights(position.n, outlook.reason, Infinity) : [],
  );

  function use(square: Square): void {
    if (tool === "queen") editor.toggleQueen(square);
    else editor.toggleBlocked(square);
  }

  function complete(): void {
    if (!isSettled) adviser.complete();
  }

  function showCompletions(): void {
    editor.undo();
    page.open("solutions");
  }

  const hint = (): void => adviser.hint();
  const onkeydown = shortcuts({ i: hint, h: hint, c: complete, ...undoKeys(editor) });
</script>

<svelte:window {onkeydown} />

<Intro title="Solve a board">
  Place n queens so that {RULES_WORDS[position.flat.rules].demand}. Click to place or lift a queen,
  and drag to move her. What you set up here carries over to the other views.
  {#snippet notice()}<Opened />{/snippet}
</Intro>

<Stage caption={isLarge ? "2.5rem" : undefined}>
  {#snippet picture()}
    <Editable
      {position}
      scene={preferences.showsLetters ? { ...scene, letters: true } : scene}
      onuse={use}
    />
  {/snippet}
  {#snippet verdict()}<Verdict state={$adviser} legend={scene.legend ?? []} />
    {#if wasCompleted && (completions ?? 0n) > 1n}<button onclick={showCompletions}>
        See them all
      </button>{/if}
  {/snippet}
  {#snippet controls()}
    <div class="row actions">
      <button class="primary" aria-disabled={check.status === "solution"} onclick={hint}>
        {hintLabel}
      </button>
      <button aria-disabled={isSettled} onclick={complete}> Complete it </button>

      {#if isWaiting}<button onclick={() => adviser.cancel()}>Stop searching</button>{/if}
      <span class="edits">
        <IconButton
          quiet
          icon="undo"
          label="Undo"
          idle={!$editor.canUndo}
          onclick={() => editor.undo()}
        />
        <IconButton
          quiet
          icon="redo"
          label="Redo"
          idle={!$editor.canRedo}
          onclick={() => editor.redo()}
        />
        <IconButton
          quiet
          icon="bin"
          label="Clear"
          idle={position.isEmpty}
          onclick={() => editor.clear()}
        />
      </span>
    </div>
  {/snippet}
  {#snippet options()}
    <div class="row options">
      <Choice
        label="Tool"
        options={TOOLS}
        value={tool}
        onchange={(chosen: typeof tool) => (tool = chosen)}
      />
      <label>
        <input type="checkbox" bind:checked={preferences.showsAttacks} />Mark attacked squares
      </label>
      {#if position.flat.regions && !isLarge}
        <label><input type="checkbox" bind:checked={preferences.showsLetters} />Letters</label>
        <button onclick={() => playAsPuzzle(position.board)}>Play it as a puzzle</button>
      {/if}
    </div>
    {#if weights.length > 0}
      <details class="note not-embedded">
        <summary>The weights, to check by hand</summary>
        {#each weights as line (line)}<p>{line}</p>{/each}
      </details>
    {/if}
  {/snippet}
  <OpenBoard />
  <ExportBoard {position} />
  <p class="note keys">
    On the board, the arrow keys move, <kbd>Enter</kbd> places a queen, and <kbd>x</kbd> or a right
    click blocks a square. <kbd>i</kbd> gives a hint, <kbd>c</kbd> completes the board, and
    <kbd>u</kbd>
    and <kbd>r</kbd> undo and redo.
  </p>
</Stage>

<style>
  .actions {
    gap: 0.3rem;
  }

  .actions button {
    padding-inline: 0.6rem;
  }

  .edits {
    display: flex;
    margin-left: auto;
  }

  .options {
    column-gap: 1rem;
  }

  summary {
    cursor: pointer;
  }
</style>
