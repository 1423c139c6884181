<!-- @component Why the colour split serves the classic rules alone. -->
<script lang="ts">
  import type { RulesName, Square } from "@queenside/core";
  import { Position } from "@queenside/studio/play";
  import { allSquares, attackLines, isDark } from "@queenside/studio/scene";
  import { page } from "../../address/page.svelte.js";
  import BoardPicture from "../../components/BoardPicture.svelte";
  import Lesson from "../../components/Lesson.svelte";

  let { rules }: { rules: Exclude<RulesName, "classic"> } = $props();

  const N = 7;
  const QUEEN: Square = [2, 3];
  const WHY = {
    toroidal:
      "On a torus of odd size, a diagonal changes colour where it wraps round, and a torus of even size has no solutions.",
    superqueens: "A knight's move always lands on the other colour.",
    regions: "A region holds squares of both colours.",
  };

  const example = $derived(
    rules === "regions" ? undefined : Position.of({ n: N, rules, queens: [QUEEN] }),
  );
  const crossings = $derived(
    allSquares(N).filter(
      ([row, column]) =>
        row !== QUEEN[0] &&
        column !== QUEEN[1] &&
        isDark(N, row, column) !== isDark(N, ...QUEEN) &&
        example?.isAttacked(row, column),
    ),
  );
</script>

<Lesson title="Here the two colours meet">
  <p>
    Classic queens on light and on dark squares share only rows and columns, so their solutions can
    be counted in two halves and multiplied. That fails under these rules. {WHY[rules]}
  </p>
  <p>
    So this count is made by a search that reaches each solution, or one that stands for it by
    symmetry. It is cut into parts for the cores to share.
  </p>
  <p><button onclick={() => page.editor.setRules("classic")}>See the classic method</button></p>
  {#snippet figure()}
    {#if example}
      <figure class="card">
        <BoardPicture
          label="A queen's attacks, which reach squares of the other colour"
          scene={{
            board: example.flat,
            queens: [{ square: QUEEN }],
            strokes: attackLines(example.rules, QUEEN, "accent"),
            marks: crossings.map((square) => ({ square, tone: "bad" })),
          }}
        />
        <figcaption class="note">
          She attacks the marked squares of the other colour, outside her row and column.
        </figcaption>
      </figure>
    {/if}
  {/snippet}
</Lesson>

<style>
  figure {
    max-width: 26rem;
  }
</style>
