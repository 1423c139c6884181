<!-- @component Takes the search away: its tree as a drawing, its run as an animation, or an iframe. -->
<script lang="ts" module>
  /** It outlives the view, so that nothing but Cancel stops a GIF that is being drawn. */
  let drawing: { progress: string; stop: AbortController } | undefined = $state();
  let status = $state("");
</script>

<script lang="ts">
  import type { DrawOptions } from "@queenside/core/drawing";
  import { messageOf } from "@queenside/studio/store";
  import type { Player } from "@queenside/studio/watch";
  import { page } from "../../address/page.svelte.js";
  import Icon from "../../components/Icon.svelte";
  import type { TreeFile } from "./save-tree.js";

  let { player }: { player: Player } = $props();

  const NAMES: Record<TreeFile, string> = { svg: "SVG", png: "PNG", tex: "TikZ", dot: "DOT" };

  const look: DrawOptions = $state({ boards: false, labels: "chess" });

  /** Each kind of saving returns what to say afterwards. */
  async function report(saving: Promise<string>): Promise<void> {
    status = "";
    status = await saving.catch((error) => `Nothing was saved. ${messageOf(error)}`);
  }

  async function saveDrawing(file: TreeFile): Promise<string> {
    const { search } = player;
    return (await import("./save-tree.js")).saveTree(search, file, look);
  }

  async function saveAnimation(): Promise<string> {
    const run = player;
    drawing = { progress: "Measuring…", stop: new AbortController() };
    try {
      const { saveRun } = await import("./save-run.js");
      return await saveRun(run, drawing.stop.signal, (text) => (drawing!.progress = text));
    } finally {
      drawing = undefined;
    }
  }

  async function copyIframe(): Promise<string> {
    const source = `${page.address()}&embed=1`.replaceAll("&", "&amp;");
    await navigator.clipboard.writeText(
      `<iframe src="${source}" width="700" height="450" title="Queenside"></iframe>`,
    );
    return "Copied an iframe that shows this board and its controls alone.";
  }
</script>

<div class="row">
  <span class="label">Save</span>
  {#each Object.entries(NAMES) as [file, name] (file)}
    <button
      disabled={look.boards && file !== "svg" && file !== "png"}
      onclick={() => report(saveDrawing(file as TreeFile))}
    >
      <Icon name="save" />Tree as {name}
    </button>
  {/each}
  <label><input type="checkbox" bind:checked={look.boards} />Nodes as boards</label>
  <select aria-label="Labels" bind:value={look.labels}>
    <option value="chess">Chess names</option>
    <option value="from-0">Row, column from 0</option>
    <option value="from-1">Row, column from 1</option>
  </select>
</div>
<div class="row">
  <button aria-disabled={!!drawing} onclick={() => drawing ?? report(saveAnimation())}>
    <Icon name="save" />Animation as GIF
  </button>
  {#if player.search.strategy}
    <button onclick={() => report(copyIframe())}><Icon name="link" />Copy an iframe</button>
  {/if}
  {#if drawing}
    <button onclick={() => drawing?.stop.abort(new Error("The GIF was cancelled."))}>
      Cancel the GIF
    </button>
    <span class="note">{drawing.progress}</span>
  {/if}
  <span class="note" role="status">{status}</span>
</div>
