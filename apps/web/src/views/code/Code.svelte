<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { MediaQuery } from "svelte/reactivity";
  import { explainMissingLink, page } from "../../address/page.svelte.js";
  import Icon from "../../components/Icon.svelte";
  import Intro from "../../components/Intro.svelte";
  import { oncePerDoubleClick } from "../../components/shortcuts.js";
  import { arrivalOfFiles } from "../../files/arrival.js";
  import { deliver, receive } from "../../files/inbox.svelte.js";
  import VerdictCard from "../mark/VerdictCard.svelte";
  import CallTree from "./CallTree.svelte";
  import Editor from "./Editor.svelte";
  import Growth from "./Growth.svelte";
  import Playback from "./Playback.svelte";
  import RunSettings from "./RunSettings.svelte";
  import SizesTable from "./SizesTable.svelte";
  import type { LineMark } from "./editor.js";
  import { EXAMPLES } from "./examples.js";
  import { python } from "./sandbox.svelte.js";
  import { nameOfDraft, source } from "./source.svelte.js";
  import { COMPILED, statusOf } from "./status.js";
  import { withSolutions, workbench } from "./workbench.svelte.js";

  const isWide = new MediaQuery("(width >= 60rem)");
  const isRoomy = new MediaQuery("(width >= 60rem) and (height >= 44rem)");

  const { request, drafts } = $derived(source);
  const { code, language } = $derived(request);
  const compiled = $derived(language in COMPILED);

  const { findings, sizing } = $derived(workbench);
  const { stage, recording, verdict, results, failure } = $derived(findings);
  let step = $derived(recording?.steps.length ?? 0);
  let isPlaying = $derived(!!recording && !prefersReducedMotion.current && untrack(() => !!stage));
  let isVerdictWanted = $derived(!!findings.isQueens);
  const drawn = $derived(withSolutions(findings));
  const moment = $derived(recording?.steps.at(step));
  const output = $derived(failure?.output || recording?.output);
  const mark = $derived.by((): LineMark | undefined => {
    if (moment) return { line: moment.line, tone: "running" };
    const doubt = results?.find((each) => each.doubt?.code === "state-not-restored")?.doubt;
    const line = failure?.line ?? doubt?.line;
    return line ? { line, tone: "fault" } : undefined;
  });
  const status = $derived(statusOf({ ...findings, recording: drawn }, step));

  $effect.pre(() => {
    const shown = code;
    untrack(() => workbench.show(shown));
  });
  $effect(() => {
    void code;
    untrack(() => source.link());
  });
  explainMissingLink(() => (source.fitsLink ? undefined : "This program is too long for a link."));
  receive(
    "code",
    (arrival) => void source.open(arrival.source).catch((error) => page.report(error)),
  );

  function run(): void {
    if (!compiled) void workbench.run(request);
  }

  function goToCall(call: number): void {
    const first = recording?.steps.findIndex((each) => each.call === call) ?? -1;
    isPlaying = false;
    if (first >= 0) step = first;
  }
</script>

<Intro title="Judge and time your code">
  Paste a recursive search as it is, on any problem. See its calls, how it grows, and how long it
  would take large. N-Queens gets a verdict too. It runs in your browser, cut off from the network.
</Intro>

{#snippet printed(rows: number)}
  <label class="card printed">
    <span class="label">What it printed</span>
    <textarea readonly {rows} wrap="off" value={output}></textarea>
  </label>
{/snippet}

{#snippet conclusions()}
  {#if verdict && isVerdictWanted}<VerdictCard {verdict} />{/if}
  {#if results}
    <Growth {results} isComplete={!stage} onlonger={() => workbench.measureLonger(request)} />
  {:else if failure && output}
    {@render printed(5)}
  {/if}
{/snippet}

<div class="bench">
  <div class="row tools" data-first="control">
    <select
      aria-label="Program"
      bind:value={() => source.example ?? drafts.indexOf(code), (which) => source.choose(which)}
    >
      {#if !source.example && !drafts.includes(code)}<option value={-1}>Your own</option>{/if}
      {#each drafts as text, place (place)}<option value={place}>
          {nameOfDraft(text, place)}
        </option>{/each}
      {#each Object.entries(EXAMPLES) as [key, { name }] (key)}<option value={key}>
          {name}
        </option>{/each}
    </select>
    <button
      class="primary"
      aria-disabled={compiled}
      onclick={oncePerDoubleClick(() => (stage ? workbench.stop() : run()))}
    >
      {#if stage}<Icon name="stop" />Stop{:else}<Icon name="play" />Run{/if}
    </button>
    {#if isWide.current}<RunSettings {request} {sizing} onrun={run} />{/if}
  </div>

  <Editor
    {code}
    {mark}
    isPython={language === "python"}
    onedit={(text, isNew) => source.edit(text, isNew)}
    onrun={run}
    ondrop={(files: FileList) => deliver(arrivalOfFiles(files))}
  />

  <div class="results">
    <div class="card picture">
      <div class="canvas" data-first="picture">
        {#if recording}
          <CallTree
            recording={drawn!}
            begun={moment?.begun ?? recording.nodes.length}
            current={moment?.call ?? -1}
            onpick={goToCall}
          />
        {:else if stage}
          <progress
            aria-label="Progress"
            {...python.loaded !== undefined && python.loaded < 1 && { value: python.loaded }}
          ></progress>
        {:else}
          <p class="note">Its calls will be drawn here.</p>
        {/if}
      </div>
      {#if recording}<Playback bind:step bind:isPlaying last={recording.steps.length} />{/if}
      <div
        class={["status", { brief: moment }]}
        data-first="verdict"
        role="status"
        aria-live={isPlaying ? "off" : "polite"}
      >
        <p class="sentence">{status.sentence}</p>
        <p class={["note", { fault: status.isFault }]}>{status.detail}</p>
      </div>
    </div>
    {#if isRoomy.current}{@render conclusions()}{/if}
  </div>
</div>

{#if !isRoomy.current}{@render conclusions()}{/if}
{#if !isWide.current}<RunSettings {request} {sizing} onrun={run} />{/if}
{#if !page.embedded}
  {#if results}<SizesTable {results} />{/if}
  {#if output && (results || !failure)}{@render printed(8)}{/if}
  {#if verdict && !isVerdictWanted}
    <p>
      <button onclick={() => (isVerdictWanted = true)}>Judge it as a solver of N-Queens</button>
    </p>
  {/if}
{/if}

<style>
  .bench {
    display: grid;
    grid-template: auto 2fr 3fr / minmax(0, 1fr);
    gap: 0.5rem var(--gap);
    min-height: max(21rem, var(--screen));
  }

  .tools {
    grid-column: 1 / -1;
  }

  select {
    flex: 0 1 12.5rem;
    min-width: 0;
    text-overflow: ellipsis;
  }

  .primary {
    min-width: 5rem;
  }

  .results {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    --gap: 0.75rem;
  }

  .picture {
    display: grid;
    flex: 1;
    grid-template: 1fr / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  .canvas {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    min-height: 8rem;
    contain: size;
  }

  progress {
    width: 60%;
  }

  .status {
    min-height: 3.5rem;
    padding: 0.3rem var(--gap);
    border-top: 1px solid var(--rule);
  }

  .fault {
    color: var(--bad);
    overflow-wrap: anywhere;
  }

  /* These change many times a second, and must not move the picture. */
  .brief p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .printed {
    display: grid;
  }

  @media (width >= 36rem) and (aspect-ratio >= 1), (width >= 60rem) {
    .bench {
      grid-template: auto 1fr / minmax(0, 9fr) minmax(0, 11fr);
    }
  }
</style>
