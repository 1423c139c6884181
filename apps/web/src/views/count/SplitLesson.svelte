<!-- @component Why the colour split is fast, in two pictures. -->
<script lang="ts">
  import type { Square } from "@queenside/core";
  import { flattenBoard } from "@queenside/core/board";
  import { rulesOf } from "@queenside/core/rules";
  import {
    type Piece,
    type Stroke,
    type Tone,
    columnBand,
    diagonalLines,
    rowBand,
  } from "@queenside/studio/scene";
  import BoardPicture from "../../components/BoardPicture.svelte";
  import Lesson from "../../components/Lesson.svelte";
  import { EXAMPLES, splitByColour } from "./colour-split.js";

  const SMALL = [0, 4, 7, 5, 2, 6, 1, 3];
  const CLASSIC = rulesOf({ n: SMALL.length, rules: "classic" });
  const LIGHT: Tone = "gold";
  const DARK: Tone = "accent";

  const small = splitByColour(SMALL);
  const [light, dark] = [small.light[0], small.dark[0]];

  let example = $state(0);
  const n = $derived(EXAMPLES[example].length);
  const split = $derived(splitByColour(EXAMPLES[example]));
  const [across, down] = $derived([split.dark.length, split.light.length]);

  const pieces = (squares: Square[], tone: Tone): Piece[] =>
    squares.map((square) => ({ square, tone }));
  const tiles = (squares: Square[], tone: Tone): Piece[] =>
    squares.map((square) => ({ square, tone, bold: true }));
  const linesDealt = (squares: Square[], tone: Tone): Stroke[] =>
    squares.flatMap(([row, column]) => [
      rowBand(n, row, { tone }),
      columnBand(n, column, { tone }),
    ]);
</script>

{#snippet picture(n: number, queens: Piece[], strokes: Stroke[], label?: string)}
  <BoardPicture
    scene={{ board: flattenBoard({ n }), queens, strokes }}
    coordinates={false}
    {label}
  />
{/snippet}

{#snippet half(squares: Square[], tone: Tone, colour: string)}
  <figure>
    {@render picture(
      SMALL.length,
      pieces(squares, tone),
      squares.flatMap((square) => diagonalLines(CLASSIC, square, tone)),
      `The queens on ${colour} squares, whose diagonals cross only ${colour} squares`,
    )}
    <figcaption class="note">{colour} squares</figcaption>
  </figure>
{/snippet}

<Lesson title="Two colours that never meet">
  <p>
    A diagonal keeps to one colour, as every bishop knows. So a queen on a light square can never
    attack one on a dark square diagonally. All that the two camps must agree on is who takes which
    rows and which columns.
  </p>
  <p>Every solution is therefore two smaller, separate puzzles, laid one over the other.</p>
  {#snippet figure()}
    <div class="card sum">
      <figure>
        {@render picture(
          SMALL.length,
          [...pieces(light, LIGHT), ...pieces(dark, DARK)],
          [],
          "A solution for n = 8",
        )}
        <figcaption class="note">a solution</figcaption>
      </figure>
      <span class="sign">=</span>
      {@render half(light, LIGHT, "light")}
      <span class="sign">+</span>
      {@render half(dark, DARK, "dark")}
    </div>
  {/snippet}
</Lesson>

<Lesson title="Multiply, and never build">
  <p>
    Deal the rows and columns between the colours. In the deal shown, the light queens can stand in <b
      class="light"
    >
      {down} ways
    </b>
    and the dark queens in <b class="dark">{across}</b>. Any of the first fits any of the second,
    which makes <b>{down} × {across} = {down * across} solutions</b> from {down + across} half-boards.
  </p>
  <p>
    The counter finds only the halves, and adds up such products over every deal. It never builds
    the boards inside the table. As n grows, each product gets larger and so does the saving.
    Symmetry skips most deals, and SIMD instructions search eight half-boards at a time on each
    core.
  </p>
  <p class="note">
    The method was published in 2026 by the colorsplit-nqueens and pnqueens projects.
  </p>
  <p>
    <button onclick={() => (example = (example + 1) % EXAMPLES.length)}>Show another deal</button>
  </p>
  {#snippet figure()}
    <div class="card">
      <div
        class="product"
        role="img"
        aria-label="A multiplication table of boards: {down} light halves by {across} dark halves give {down *
          across} solutions."
        style:--columns={across + 1}
      >
        <span class="sign">×</span>
        {#each split.dark as darkHalf, column (column)}
          <div class="half dark">
            {@render picture(n, tiles(darkHalf, DARK), linesDealt(darkHalf, DARK))}
          </div>
        {/each}
        {#each split.light as lightHalf, row (row)}
          <div class="half light">
            {@render picture(n, tiles(lightHalf, LIGHT), linesDealt(lightHalf, LIGHT))}
          </div>
          {#each split.dark as darkHalf, column (column)}
            <div class="whole">
              {@render picture(n, [...tiles(lightHalf, LIGHT), ...tiles(darkHalf, DARK)], [])}
            </div>
          {/each}
        {/each}
      </div>
    </div>
  {/snippet}
</Lesson>

<style>
  .sum {
    display: grid;
    grid-template-columns: 1fr auto 1fr auto 1fr;
    gap: clamp(0.2rem, 1vw, 1rem);
    text-align: center;
  }

  .sign {
    place-self: center;
    color: var(--soft);
    font: clamp(1.1rem, 3vw, 2.2rem) var(--serif);
  }

  .sum .sign {
    padding-bottom: 1.6rem;
  }

  figcaption {
    margin-top: 0.3rem;
  }

  .product {
    --dark-square: color-mix(in srgb, var(--light-square), var(--faint) 18%);
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 13rem));
    gap: clamp(0.25rem, 0.7vw, 0.6rem);
    justify-content: center;
  }

  .light {
    color: var(--gold);
  }

  .dark {
    color: var(--accent);
  }

  .half,
  .whole {
    padding: 2px;
    border: 2px solid;
    border-radius: 7px;
  }

  .whole {
    border-color: transparent;
  }
</style>
