<!-- @component The board at one step of a search. -->
<script lang="ts">
  import { squareName } from "@queenside/core/board";
  import type { Frame, StepKind } from "@queenside/studio/watch";
  import Board from "../../components/Board.svelte";
  import { type Piece, type Tone, isSameSquare } from "../../drawing/board.js";

  let { frame, animated }: { frame: Frame; animated: boolean } = $props();

  const TONES: Partial<Record<StepKind, Tone>> = {
    reject: "bad",
    accept: "accent",
    place: "accent",
    lift: "gold",
    choose: "accent",
    prune: "bad",
    exhausted: "bad",
  };

  const { board, kind, square, attacker, path, row } = $derived(frame);
  const tone = $derived(TONES[kind]);
  const standing = $derived(
    [...board.queens, ...path].map((at, index): Piece => {
      if (kind === "solution") return { square: at, tone: "good" };
      if (isSameSquare(at, attacker)) return { square: at, tone: "bad" };
      if (index < board.queens.length) return { square: at, tone: "gold" };
      return { square: at, tone: isSameSquare(at, square) ? "accent" : "plain" };
    }),
  );
  const names = $derived(standing.map((queen) => squareName(board.n, queen.square)).join(", "));
</script>

<Board
  n={board.n}
  label="The board, with {names ? `queens on ${names}` : 'no queen'}"
  queens={square && kind !== "place" ? [...standing, { square, tone, ghost: true }] : standing}
  blocked={board.blocked}
  ruledOut={frame.ruledOut.filter((at) => !isSameSquare(at, square))}
  marks={square ? [{ square, tone }] : []}
  strokes={square && attacker ? [{ from: attacker, to: square, tone: "bad" }] : []}
  bands={!square && row !== undefined ? [{ row, tone }] : []}
  {animated}
/>
