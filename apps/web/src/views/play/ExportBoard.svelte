<script lang="ts">
  import { type OutputFormat, formatBoard } from "@queenside/core";
  import type { Position } from "@queenside/studio/play";
  import { messageOf } from "@queenside/studio/store";
  import { page } from "../../address/page.svelte.js";
  import Icon from "../../components/Icon.svelte";
  import { download } from "../../files/download.js";
  import { writeBoard } from "../../files/notation.js";

  let { position }: { position: Position } = $props();

  const FORMATS: Record<OutputFormat, [title: string, extension: string, type: string]> = {
    grid: ["Text grid", "txt", "text/plain"],
    chess: ["Chess names", "txt", "text/plain"],
    list: ["List of columns", "txt", "text/plain"],
    fen: ["FEN", "fen", "text/plain"],
    json: ["JSON", "json", "application/json"],
    svg: ["SVG picture", "svg", "image/svg+xml"],
  };
  const LARGEST_GRID_BY_DEFAULT = 1000;
  const LARGEST_PREVIEWED = 32;

  let format: OutputFormat = $state(page.position.n > LARGEST_GRID_BY_DEFAULT ? "json" : "grid");
  let copied: [Position, OutputFormat] | undefined = $state.raw();

  const preview = $derived.by(() => {
    try {
      const isBrief = position.n <= LARGEST_PREVIEWED && format !== "svg" && format !== "grid";
      return isBrief ? formatBoard(position.board, format) : "";
    } catch (error) {
      return messageOf(error);
    }
  });

  function send(deliver: (text: Blob) => void | Promise<void>): void {
    writeBoard({ board: position.flat, format })
      .then(deliver)
      .catch((error) => page.report(error));
  }

  function save(text: Blob): void {
    const [, extension, type] = FORMATS[format];
    download(`queens-${position.n}.${extension}`, text, type);
  }

  async function copy(text: Blob): Promise<void> {
    await navigator.clipboard.writeText(await text.text());
    copied = [position, format];
  }
</script>

<section class="card stack" aria-label="Export">
  <h2 class="label">Export</h2>
  <div class="row">
    <select aria-label="Format" bind:value={format}>
      {#each Object.entries(FORMATS) as [name, [title]] (name)}
        <option value={name}>{title}</option>
      {/each}
    </select>
    <button onclick={() => send(save)}><Icon name="save" />Download</button>
    {#if navigator.clipboard}<button onclick={() => send(copy)}>Copy</button>{/if}
    <span class="note" role="status">
      {copied?.[0] === position && copied[1] === format ? "Copied." : ""}
    </span>
  </div>
  {#if preview}<code class="note">{preview}</code>{/if}
  {#if !page.linkHoldsBoard}
    <p class="note">This board is too large for a link to hold. Download it to share it.</p>
  {/if}
</section>

<style>
  section {
    gap: 0.6rem;
  }

  code {
    overflow-wrap: anywhere;
  }
</style>
