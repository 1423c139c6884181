<!-- @component The board at one step of a search. -->
<script lang="ts">
  import { squareName } from "@queenside/core/board";
  import type { Frame } from "@queenside/studio/watch";
  import { page } from "../../address/page.svelte.js";
  import Board from "../../components/Board.svelte";
  import { marksOf } from "./board-marks.js";

  interface Props {
    frame: Frame;
    animated: boolean;
    coordinates?: boolean;
  }

  let { frame, animated, coordinates = true }: Props = $props();

  const { n, queens, blocked, regions } = $derived(frame.board);
  const names = $derived([...queens, ...frame.path].map((at) => squareName(n, at)).join(", "));
</script>

<Board
  {n}
  label="The board, with {names ? `queens on ${names}` : 'no queen'}"
  {regions}
  {blocked}
  {...marksOf(frame, page.position.rules)}
  {animated}
  {coordinates}
/>
