<!-- @component A board to edit, with an element for each square. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { type Scene, attackLines, isSameSquare } from "@queenside/studio/scene";
  import { page } from "../../address/page.svelte.js";
  import BoardPicture from "../../components/BoardPicture.svelte";
  import SquareGrid from "../../components/SquareGrid.svelte";
  import { type EditableProps, describeSquare } from "./squares.js";

  let { position, scene, onuse }: EditableProps = $props();

  let grid: { pointOf(event: MouseEvent): Square } | undefined = $state();
  /** The square under the pointer, or the keyboard's. */
  let pointed: Square | undefined = $state.raw();
  /** Where the queen being dragged came from. */
  let held: Square | undefined = $state.raw();
  let wasDragged = false;

  const n = $derived(position.n);
  const carried = $derived(held && pointed && !isSameSquare(held, pointed) ? pointed : undefined);
  const shown = $derived.by((): Scene => {
    if (!pointed || !(carried || position.hasQueen(...pointed))) return scene;
    const strokes = [...attackLines(position.rules, pointed, "accent"), ...scene.strokes!];
    if (!carried) return { ...scene, strokes };
    const standing = scene.queens!.filter(
      ({ square, ghost }) => !ghost && !isSameSquare(square, held),
    );
    const moving = [held!, carried].map(
      (square) => ({ square, tone: "accent", ghost: true }) as const,
    );
    return { ...scene, strokes, queens: [...standing, ...moving] };
  });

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

<BoardPicture scene={shown} animated>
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
</BoardPicture>
