<script lang="ts">
  import { type OutputFormat, formatBoard } from "@queenside/core";
  import type { Position } from "@queenside/studio/play";
  import { messageOf } from "@queenside/studio/store";
  import { page } from "../../address/page.svelte.js";
  import Icon from "../../components/Icon.svelte";
  import { download } from "../../files/download.js";
  import { inWorker } from "../../files/in-worker.js";

  let { position }: { position: Position } = $props();

  const FORMATS: Record<OutputFormat, [title: string, extension: string, type: string]> = {
    grid: ["Text grid", "txt", "text/plain"],
    chess: ["Chess names", "txt", "text/plain"],
    list: ["List of columns", "txt", "text/plain"],
    fen: ["FEN", "fen", "text/plain"],
    json: ["JSON", "json", "application/json"],
    svg: ["SVG picture", "svg", "image/svg+xml"],
    tikz: ["TikZ picture", "tex", "text/plain"],
    regions: ["Map of regions", "txt", "text/plain"],
    cnf: ["CNF, for a SAT solver", "cnf", "text/plain"],
    dzn: ["MiniZinc data", "dzn", "text/plain"],
    param: ["Essence parameters", "param", "text/plain"],
    lp: ["Facts for clingo", "lp", "text/plain"],
  };
  const LARGEST_GRID_BY_DEFAULT = 1000;
  const LARGEST_PREVIEWED = 32;
  const ON_ONE_LINE: readonly OutputFormat[] = ["chess", "list", "fen", "json"];

  let format: OutputFormat = $state(page.position.n > LARGEST_GRID_BY_DEFAULT ? "json" : "grid");
  /** What came of the last export. It is shown only while its board and format are. */
  let outcome:
    { position: Position; format: OutputFormat; text: string; failed?: true } | undefined =
    $state.raw();
  const shown = $derived(
    outcome?.position === position && outcome.format === format ? outcome : undefined,
  );
  const offered = $derived(
    Object.entries(FORMATS).filter(
      ([name]) => name !== "regions" || position.flat.regions || name === format,
    ),
  );

  const preview = $derived.by(() => {
    try {
      const isBrief = position.n <= LARGEST_PREVIEWED && ON_ONE_LINE.includes(format);
      return isBrief ? formatBoard(position.board, format) : "";
    } catch (error) {
      return messageOf(error);
    }
  });

  async function send(
    deliver: (text: Promise<Blob>) => Promise<void>,
    text: string,
  ): Promise<void> {
    const asked = { position, format };
    try {
      await deliver(inWorker((jobs) => jobs.writeBoard(asked.position.flat, asked.format)));
      outcome = { ...asked, text };
    } catch (error) {
      outcome = { ...asked, text: messageOf(error), failed: true };
    }
  }

  async function save(text: Promise<Blob>): Promise<void> {
    const [, extension, type] = FORMATS[format];
    download(`queens-${position.n}.${extension}`, await text, type);
  }

  /** WebKit lets only the click itself write, so the clipboard is given the text as a promise. */
  async function copy(text: Promise<Blob>): Promise<void> {
    await Promise.all([
      text,
      navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]),
    ]);
  }
</script>

<section class="card stack" aria-label="Save">
  <h2 class="label">Save</h2>
  <div class="row">
    <select aria-label="Format" bind:value={format}>
      {#each offered as [name, [title]] (name)}
        <option value={name}>{title}</option>
      {/each}
    </select>
    <button onclick={() => send(save, "")}><Icon name="save" />Download</button>
    {#if navigator.clipboard}<button onclick={() => send(copy, "Copied.")}>Copy</button>{/if}
    <span class="note" role="status">
      {shown?.failed ? "" : shown?.text}
    </span>
  </div>
  {#if shown?.failed}<p role="alert">{shown.text}</p>{:else if preview}<code class="note">
      {preview}
    </code>{/if}
  {#if !page.linkHoldsBoard}
    <p class="note">This board is too large for a link to hold. Download it to share it.</p>
  {/if}
</section>

<style>
  section {
    gap: 0.6rem;
  }

  [role="alert"] {
    color: var(--bad);
  }

  code {
    overflow-wrap: anywhere;
  }
</style>
