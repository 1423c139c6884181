<script lang="ts">
  import type { Square } from "@queenside/core";
  import { Adviser, hintedSquare, verdictOf } from "@queenside/studio/play";
  import { describeConflict, withCommas } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import Choice from "../../components/Choice.svelte";
  import IconButton from "../../components/IconButton.svelte";
  import Intro from "../../components/Intro.svelte";
  import { shortcuts } from "../../components/shortcuts.js";
  import ExportBoard from "./ExportBoard.svelte";
  import LargeBoard from "./LargeBoard.svelte";
  import OpenBoard from "./OpenBoard.svelte";
  import SmallBoard from "./SmallBoard.svelte";
  import type { Advice } from "./squares.js";

  const MOST_SMALL = 32;
  const CONFLICTS_NAMED = 3;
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
  let showsAttacks = $state(true);

  const { position, check, outlook, asked } = $derived($adviser);
  const verdict = $derived(verdictOf($adviser));
  const isWaiting = $derived(asked !== undefined && outlook.status === "thinking");
  const isSettled = $derived(check.status !== "partial" || outlook.status === "impossible");
  const Editable = $derived(position.n > MOST_SMALL ? LargeBoard : SmallBoard);

  const advice: Advice = $derived.by(() => {
    const hint = hintedSquare($adviser);
    const reason =
      check.status === "partial" && outlook.status === "impossible" ? outlook.reason : undefined;
    const lone = check.conflicts
      .filter(({ kind }) => kind === "blocked")
      .map(({ squares }) => squares[0]);
    const pairs = check.conflicts.filter(({ kind }) => kind !== "blocked");
    return {
      hint,
      marks: [
        ...(hint ? [{ square: hint, tone: "accent" } as const] : []),
        ...[...lone, ...(reason?.squares ?? [])].map(
          (square) => ({ square, tone: "bad" }) as const,
        ),
      ],
      strokes: pairs.map(({ squares: [from, to] }) => ({ from, to, tone: "bad" })),
      bands: [
        ...(reason?.rows ?? []).map((row) => ({ row, tone: "bad" }) as const),
        ...(reason?.columns ?? []).map((column) => ({ column, tone: "bad" }) as const),
      ],
    };
  });

  function conflictsInWords(): string {
    const named = check.conflicts.slice(0, CONFLICTS_NAMED);
    const more = check.conflictCount - named.length;
    const rest = more > 0 ? `; and ${withCommas(more)} more` : "";
    return `${named.map((conflict) => describeConflict(position.n, conflict)).join("; ")}${rest}.`;
  }

  function use(square: Square): void {
    if (tool === "queen") editor.toggleQueen(square);
    else editor.toggleBlocked(square);
  }

  const plainKeys = shortcuts({ h: () => adviser.hint() });

  function onkeydown(event: KeyboardEvent): void {
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, [type=text]");
    if (isTyping || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key))
      return plainKeys(event);
    event.preventDefault();
    if (event.key === "z" && !event.shiftKey) editor.undo();
    else editor.redo();
  }
</script>

<svelte:window {onkeydown} />

<Intro title="Try it yourself">
  Click a square to place or lift a queen, and drag her to move her. After every move the page works
  out whether the board can still be completed, and if it cannot, why not. What you set up here
  carries over to the other views.
</Intro>

<div class="table">
  <div class="card board">
    <div class="row spread tools">
      <Choice
        label="Tool"
        options={TOOLS}
        value={tool}
        onchange={(chosen: typeof tool) => (tool = chosen)}
      />
      <div class="row">
        <IconButton
          icon="undo"
          label="Undo"
          idle={!$editor.canUndo}
          onclick={() => editor.undo()}
        />
        <IconButton
          icon="redo"
          label="Redo"
          idle={!$editor.canRedo}
          onclick={() => editor.redo()}
        />
        <button aria-disabled={position.isEmpty} onclick={() => editor.clear()}>Clear</button>
      </div>
    </div>
    <Editable {position} {advice} {showsAttacks} onuse={use} />
  </div>

  <div class="stack">
    <section class="card stack verdict {verdict.tone}" aria-label="Verdict">
      <div role="status">
        <h2>{verdict.headline}</h2>
        <p>
          {check.status === "conflict" && asked !== "hint" ? conflictsInWords() : verdict.detail}
        </p>
      </div>
      <div class="row">
        <button
          class="primary"
          aria-disabled={check.status === "solution"}
          onclick={() => adviser.hint()}
        >
          {advice.hint ? "Take the hint" : "Hint"}
        </button>
        <button aria-disabled={isSettled} onclick={() => adviser.complete()}>Complete it</button>
        {#if isWaiting}<button onclick={() => adviser.cancel()}>Stop searching</button>{/if}
        <label><input type="checkbox" bind:checked={showsAttacks} />Mark attacked squares</label>
      </div>
    </section>
    <OpenBoard />
    <ExportBoard {position} />
    <p class="note keys">
      On the board, the arrow keys move, <kbd>Enter</kbd> places a queen, and <kbd>x</kbd> or a
      right click blocks a square. <kbd>h</kbd> gives a hint, and <kbd>Ctrl</kbd> <kbd>Z</kbd> undoes.
    </p>
  </div>
</div>

<style>
  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-items: start;
  }

  .tools {
    margin-bottom: var(--gap);
  }

  .verdict p {
    min-height: 3em;
    margin-top: 0.3rem;
  }

  .verdict label {
    margin-left: auto;
  }

  .good h2 {
    color: var(--good);
  }

  .bad h2 {
    color: var(--bad);
  }

  @media (width >= 48rem) {
    .table {
      grid-template-columns: minmax(0, clamp(26rem, min(100vh - 16rem, 54vw), 56rem)) minmax(
          17rem,
          1fr
        );
    }
  }
</style>
