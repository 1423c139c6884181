<!-- @component The board at one step of a search. -->
<script lang="ts">
  import { squareName } from "@queenside/core/board";
  import { type Frame, sceneOf } from "@queenside/studio/watch";
  import BoardPicture from "../../components/BoardPicture.svelte";

  let { frame, ...look }: { frame: Frame; animated: boolean; coordinates?: boolean } = $props();

  const { n, queens } = $derived(frame.board);
  const names = $derived([...queens, ...frame.path].map((at) => squareName(n, at)).join(", "));
  const label = $derived(`The board, with ${names ? `queens on ${names}` : "no queen"}`);
</script>

<BoardPicture scene={sceneOf(frame)} {label} {...look} />
