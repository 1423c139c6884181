<!-- @component A board of any size to edit, on a canvas that pans and zooms. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { HINT_SIGNS, type Scene, attackLines } from "@queenside/studio/scene";
  import { withCommas } from "@queenside/studio/wording";
  import { untrack } from "svelte";
  import { keptOnBoard, movedBy } from "../../components/cursor.js";
  import { page } from "../../address/page.svelte.js";
  import IconButton from "../../components/IconButton.svelte";
  import Thumbnail from "../../components/Thumbnail.svelte";
  import ZoomButtons from "../../components/ZoomButtons.svelte";
  import { Camera } from "../../drawing/camera.svelte.js";
  import { type EditableProps, describeSquare, nearestQueen } from "./squares.js";

  let { position, scene, onuse }: EditableProps = $props();

  /** Pixels to a square. */
  const SMALLEST_EDITABLE = 9;
  const COMFORTABLE = 28;
  const LARGEST = 80;
  /** A click that zooms in goes to a queen within this many pixels. */
  const SNAP = 16;

  const camera = new Camera();
  let side = $state(0);
  let sideBefore = 0;
  let didClickZoom = false;
  let cursor: Square | undefined = $state.raw();

  const n = $derived(position.n);
  const unit = $derived((side * camera.transform.k) / n);

  $effect(() => {
    camera.behaviour.scaleExtent([1, Math.max(1, (LARGEST * n) / side)]);
    camera.behaviour.translateExtent([
      [0, 0],
      [side, side],
    ]);
    if (sideBefore > 0 && side > 0) untrack(() => camera.stretch(side / sideBefore));
    if (side > 0) sideBefore = side;
  });
  $effect(() => {
    void n;
    untrack(() => camera.goHome());
    cursor = undefined;
  });
  $effect(() => {
    const hint = scene.marks?.find(({ sign }) => sign === HINT_SIGNS["the move"]);
    if (hint) untrack(() => show(hint.square));
  });

  const shown = $derived.by((): Scene => {
    if (!cursor) return scene;
    const sight = position.hasQueen(...cursor) ? attackLines(position.rules, cursor, "accent") : [];
    const marks = [...scene.marks!, { square: cursor, tone: "accent" } as const];
    return { ...scene, marks, strokes: [...sight, ...scene.strokes!] };
  });

  /** The middle of a square, before any zoom. */
  const pointOf = ([row, column]: Square): [number, number] => [
    ((column + 0.5) * side) / n,
    ((row + 0.5) * side) / n,
  ];

  function squareAt(x: number, y: number): Square {
    const [column, row] = camera.transform.invert([x, y]).map((at) => Math.floor((at * n) / side));
    return keptOnBoard([row, column], n);
  }

  /** Puts the cursor on a square, and makes sure that it is in sight and large enough to edit. */
  function show(square: Square): void {
    cursor = square;
    const isTooSmall = unit < SMALLEST_EDITABLE;
    if (isTooSmall) camera.zoomBy(COMFORTABLE / unit);
    const isHidden = camera.transform.apply(pointOf(square)).some((at) => at < 0 || at > side);
    if (isTooSmall || isHidden) camera.centre(...pointOf(square));
  }

  function touch(square: Square, edit: (square: Square) => void): void {
    if (unit < SMALLEST_EDITABLE)
      return show(nearestQueen(position, square, SNAP / unit) ?? square);
    edit(square);
    show(square);
  }

  function onclick({ offsetX, offsetY, detail: clicks }: MouseEvent): void {
    // The second half of a double click meant to zoom as well, and must not edit.
    if (clicks > 1 && didClickZoom) return;
    didClickZoom = unit < SMALLEST_EDITABLE;
    touch(squareAt(offsetX, offsetY), onuse);
  }

  /** Queens are far apart on a large board, so zooming in heads for the one nearest the middle. */
  function zoom(direction: 1 | -1): void {
    const queen = nearestQueen(position, squareAt(side / 2, side / 2), side / unit / 2);
    camera.zoomBy((n > 2000 ? 4 : 2) ** direction);
    const isLost = !nearestQueen(position, squareAt(side / 2, side / 2), side / unit / 3);
    if (queen && isLost) camera.centre(...pointOf(queen));
  }

  /** The next queen in reading order, and after the last the first. */
  function showNextQueen(): void {
    const [row, column] = cursor ?? squareAt(0, 0);
    const { rows, columns } = position.flat.queens;
    const next = rows.findIndex((at, index) => at > row || (at === row && columns[index] > column));
    if (rows.length > 0) show([rows[Math.max(0, next)], columns[Math.max(0, next)]]);
  }

  const block = (square: Square): void => page.editor.toggleBlocked(square);

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const here = cursor ?? squareAt(0, 0);
    const moved = movedBy(event.key, here, n);
    if (moved) show(moved);
    else if (event.key === "Enter" || event.key === " ") touch(here, onuse);
    else if (event.key === "x") touch(here, block);
    else if (event.key === "n") showNextQueen();
    else if (["+", "=", "-"].includes(event.key)) zoom(event.key === "-" ? -1 : 1);
    else return;
    event.preventDefault();
  }

  const inSight = $derived.by(() => {
    if (camera.isHome) return unit < SMALLEST_EDITABLE ? "Click to zoom in" : "The whole board";
    const corners = [squareAt(0, 0), squareAt(side - 1, side - 1)];
    const range = (part: 0 | 1): string => corners.map((at) => withCommas(at[part] + 1)).join("–");
    return `Rows ${range(0)}, columns ${range(1)}`;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="stage"
  role="application"
  aria-label="Board. The arrow keys move the cursor, Enter places or lifts a queen, n goes to the next queen, and plus and minus zoom."
  tabindex="0"
  style:cursor={unit < SMALLEST_EDITABLE ? "zoom-in" : "pointer"}
  style:touch-action={camera.isHome ? "pan-y" : "none"}
  bind:clientWidth={side}
  {onclick}
  oncontextmenu={(event) => {
    event.preventDefault();
    touch(squareAt(event.offsetX, event.offsetY), block);
  }}
  {onkeydown}
  {@attach camera.attach}
>
  <Thumbnail scene={shown} zoom={camera.transform} />
</div>
<div class="caption">
  <p class="note">
    <span>{inSight}</span><br />
    <span aria-live="polite">{cursor ? describeSquare(position, cursor) : ""}</span>&nbsp;
  </p>
  {#if position.queenCount > 0}<IconButton
      quiet
      icon="skip"
      label="Go to the next queen"
      onclick={showNextQueen}
    />{/if}
  <ZoomButtons {camera} {zoom} />
</div>

<style>
  .stage {
    border-radius: 6px;
  }

  .caption {
    display: flex;
    align-items: center;
    height: 2.5rem;
  }

  p {
    flex: 1;
    overflow: hidden;
    font-size: 0.78rem;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
