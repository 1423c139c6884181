<!-- @component A board to edit, with an element for each square. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { page } from "../../address/page.svelte.js";
  import Board from "../../components/Board.svelte";
  import { attackLines } from "../../drawing/attacks.js";
  import { type Piece, allSquares, isSameSquare } from "../../drawing/board.js";
  import { type EditableProps, describeSquare, keptOnBoard, movedBy } from "./squares.js";

  let { position, overlay, showsAttacks, showsLetters, onuse }: EditableProps = $props();

  let grid: HTMLElement | undefined = $state();
  let wanted: Square = $state.raw([0, 0]);
  /** The square under the pointer, or the keyboard's. */
  let pointed: Square | undefined = $state.raw();
  /** Where the queen being dragged came from. */
  let held: Square | undefined = $state.raw();
  let wasDragged = false;

  const n = $derived(position.n);
  const places = $derived(Array.from({ length: n }, (_, place) => place));
  const cursor = $derived(keptOnBoard(wanted, n));
  const carried = $derived(held && pointed && !isSameSquare(held, pointed) ? pointed : undefined);
  const isSolved = $derived(
    position.queenCount === n && overlay.strokes.length + overlay.marks.length === 0,
  );

  const queens = $derived.by(() => {
    const standing = position.board.queens.map((square): Piece => {
      const tone = position.isInConflict(...square) ? "bad" : isSolved ? "good" : "plain";
      return { square, tone, ghost: carried && isSameSquare(square, held) };
    });
    const imagined =
      carried ?? (overlay.hint && !position.hasQueen(...overlay.hint) ? overlay.hint : undefined);
    return imagined
      ? [...standing, { square: imagined, tone: "accent", ghost: true } as const]
      : standing;
  });
  const ruledOut = $derived(
    allSquares(showsAttacks ? n : 0).filter(
      (at) => position.isAttacked(...at) && !position.hasQueen(...at) && !position.isBlocked(...at),
    ),
  );
  const sightLines = $derived(
    pointed && (carried || position.hasQueen(...pointed))
      ? attackLines(position.rules, pointed, "accent")
      : [],
  );

  function squareAt({ clientX, clientY }: MouseEvent): Square | undefined {
    const { left, top, width } = grid!.getBoundingClientRect();
    const place = (pixels: number): number => Math.floor((n * pixels) / width);
    const square: Square = [place(clientY - top), place(clientX - left)];
    return position.contains(square) ? square : undefined;
  }

  function pickUp(event: PointerEvent): void {
    pointed = squareAt(event);
    held = event.button === 0 && pointed && position.hasQueen(...pointed) ? pointed : undefined;
    wasDragged = false;
  }

  function putDown(event: PointerEvent): void {
    if (!held) return;
    const [from, to] = [held, squareAt(event)];
    held = undefined;
    if (isSameSquare(from, to)) return;
    wasDragged = true;
    if (to) page.editor.moveQueen(from, to);
    else page.editor.toggleQueen(from);
  }

  function use(square: Square): void {
    wanted = square;
    if (!wasDragged) onuse(square);
    wasDragged = false;
  }

  function block(event: MouseEvent, square: Square): void {
    event.preventDefault();
    page.editor.toggleBlocked(square);
  }

  function onkeydown(event: KeyboardEvent, square: Square): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const moved = movedBy(event.key, square, n);
    if (moved) {
      wanted = pointed = moved;
      (grid!.children[moved[0]].children[moved[1]] as HTMLElement).focus();
    } else if (event.key === "Enter" || event.key === " ") onuse(square);
    else if (event.key === "x") page.editor.toggleBlocked(square);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onpointerup={putDown} onpointercancel={() => (held = undefined)} />

<Board
  {n}
  regions={position.board.regions}
  letters={showsLetters}
  tags={overlay.tags}
  {queens}
  {ruledOut}
  spotlight={overlay.area}
  blocked={position.board.blocked}
  marks={overlay.marks}
  bands={overlay.bands}
  strokes={[...sightLines, ...overlay.strokes]}
  animated
>
  {#if n > 0}
    <!-- svelte-ignore a11y_interactive_supports_focus -->
    <div
      role="grid"
      aria-label="Board"
      bind:this={grid}
      onpointerdown={pickUp}
      onpointermove={(event) => {
        const square = squareAt(event);
        if (!isSameSquare(square, pointed)) pointed = square;
      }}
      onpointerleave={() => (pointed = undefined)}
    >
      {#each places as row (row)}
        <div role="row">
          {#each places as column (column)}
            {const square = $derived([row, column] as const)}
            <div
              role="gridcell"
              class={{ queen: position.hasQueen(row, column) }}
              tabindex={isSameSquare(square, cursor) ? 0 : -1}
              aria-label={describeSquare(position, square)}
              onclick={() => use(square)}
              oncontextmenu={(event) => block(event, square)}
              onkeydown={(event) => onkeydown(event, square)}
            ></div>
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</Board>

<style>
  [role="grid"] {
    display: flex;
    flex-direction: column;
    height: 100%;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }

  [role="row"] {
    display: flex;
    flex: 1;
  }

  [role="gridcell"] {
    flex: 1;
    border-radius: 8%;
    outline-width: 3px;
    outline-offset: -3px;
    touch-action: manipulation;
  }

  @media (hover: hover) {
    [role="gridcell"]:hover {
      background: color-mix(in srgb, var(--accent) 14%, transparent);
    }
  }

  [role="gridcell"].queen {
    cursor: grab;
    touch-action: none;
  }
</style>
