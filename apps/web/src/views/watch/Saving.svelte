<!-- @component Takes the search away: its tree as a drawing, its run as an animation, or an iframe. -->
<script lang="ts">
  import { LatestTask, messageOf } from "@queenside/studio/store";
  import type { Player } from "@queenside/studio/watch";
  import { page } from "../../address/page.svelte.js";
  import Icon from "../../components/Icon.svelte";

  let { player }: { player: Player } = $props();

  const FORMATS = { svg: "SVG", tikz: "TikZ", dot: "DOT" } as const;

  const task = new LatestTask();
  let status = $state("");

  $effect(() => () => task.cancel());

  /** Each kind of saving returns what to say afterwards. */
  function attempt(save: (signal: AbortSignal) => Promise<string>): void {
    status = "";
    void task.start(
      async (signal) => void (status = await save(signal)),
      (error) => (status = `That failed: ${messageOf(error)}`),
    );
  }

  async function saveAnimation(signal: AbortSignal): Promise<string> {
    const { saveRun } = await import("./save-run.js");
    const { frame } = player.snapshot();
    const from = frame.isLast ? 0 : frame.step;
    return saveRun(player.search, page.position, from, signal, (text) => (status = text));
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
  {#each Object.entries(FORMATS) as [format, name] (format)}
    <button
      onclick={() =>
        attempt(async () => {
          const { saveTree } = await import("./save-tree.js");
          return saveTree(player.search, format as keyof typeof FORMATS);
        })}
    >
      <Icon name="save" />Tree as {name}
    </button>
  {/each}
  <button onclick={() => attempt(saveAnimation)}><Icon name="save" />Animation as GIF</button>
  {#if player.search.strategy}
    <button onclick={() => attempt(copyIframe)}><Icon name="link" />Copy an iframe</button>
  {/if}
  <span class="note" role="status">{status}</span>
</div>
