<!-- @component A board to edit, with an element for each square. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { page } from "../../address/page.svelte.js";
  import Board from "../../components/Board.svelte";
  import SquareGrid from "../../components/SquareGrid.svelte";
  import { attackLines } from "../../drawing/attacks.js";
  import { type Piece, allSquares, isSameSquare } from "../../drawing/board.js";
  import { type EditableProps, describeSquare } from "./squares.js";

  let { position, overlay, showsAttacks, showsLetters, onuse }: EditableProps = $props();

  let grid: { pointOf(event: MouseEvent): Square } | undefined = $state();
  /** The square under the pointer, or the keyboard's. */
  let pointed: Square | undefined = $state.raw();
  /** Where the queen being dragged came from. */
  let held: Square | undefined = $state.raw();
  let wasDragged = false;

  const n = $derived(position.n);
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

  function squareAt(event: MouseEvent): Square | undefined {
    const [row, column] = grid!.pointOf(event);
    const square: Square = [Math.floor(row), Math.floor(column)];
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
    if (!wasDragged) onuse(square);
    wasDragged = false;
  }

  const block = (square: Square): void => page.editor.toggleBlocked(square);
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
    <SquareGrid
      {n}
      bind:this={grid}
      describe={(square: Square) => describeSquare(position, square)}
      isDraggable={(square: Square) => position.hasQueen(...square)}
      ontap={use}
      onrightclick={block}
      onmove={(_: Square, to: Square) => (pointed = to)}
      keys={{ Enter: onuse, " ": onuse, x: block }}
      onpointerdown={pickUp}
      onpointermove={(event: PointerEvent) => {
        const square = squareAt(event);
        if (!isSameSquare(square, pointed)) pointed = square;
      }}
      onpointerleave={() => (pointed = undefined)}
    />
  {/if}
</Board>
