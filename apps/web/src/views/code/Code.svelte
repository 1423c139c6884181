<script lang="ts">
  import { decodeText } from "@queenside/core/formats";
  import { guessLanguage, languageOf } from "@queenside/profile/engine";
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { MediaQuery } from "svelte/reactivity";
  import { explainMissingLink, page } from "../../address/page.svelte.js";
  import type { Settings } from "../../address/settings.js";
  import Icon from "../../components/Icon.svelte";
  import Intro from "../../components/Intro.svelte";
  import { oncePerDoubleClick } from "../../components/shortcuts.js";
  import { type Arrival, arrivalOfFiles } from "../../files/arrival.js";
  import { deliver, receive } from "../../files/inbox.svelte.js";
  import VerdictCard from "../mark/VerdictCard.svelte";
  import CallTree from "./CallTree.svelte";
  import Editor from "./Editor.svelte";
  import Growth from "./Growth.svelte";
  import Playback from "./Playback.svelte";
  import RunSettings from "./RunSettings.svelte";
  import SizesTable from "./SizesTable.svelte";
  import { drafts, keepDraft, nameOfDraft } from "./drafts.js";
  import type { LineMark } from "./editor.js";
  import { EXAMPLES, type Example, type ExampleName } from "./examples.js";
  import { python } from "./sandbox.svelte.js";
  import { type Status, statusOf } from "./status.js";
  import { type Request, withSolutions, workbench } from "./workbench.svelte.js";

  const MOST_KILOBYTES = 1000;
  /** The characters of a link that a program may take. */
  const LONGEST_LINKED = 90_000;
  /** Nothing that was set for one program holds for the next. */
  const AFRESH: Settings = {
    example: undefined,
    code: undefined,
    language: undefined,
    test: undefined,
    from: undefined,
    draw: undefined,
    size: undefined,
  };
  const COMPILED: Record<string, [title: string, file: string]> = {
    java: ["Java", "Queens.java"],
    c: ["C", "queens.c"],
    cpp: ["C++", "queens.cpp"],
  };
  const isWide = new MediaQuery("(width >= 60rem)");
  const isRoomy = new MediaQuery("(width >= 60rem) and (height >= 44rem)");

  const { settings } = $derived(page);
  /** Where the link names no program, the tab's latest is shown. */
  const own = $derived(
    settings.code ?? (settings.example || page.embedded ? undefined : drafts.value.at(0)),
  );
  const exampleName = $derived(own === undefined ? (settings.example ?? "queens") : undefined);
  const example: Example | undefined = $derived(exampleName && EXAMPLES[exampleName]);
  const code = $derived(own ?? example!.code);
  const request: Request = $derived({
    code,
    language: settings.language ?? guessLanguage(code),
    solution: (settings.test ?? example?.solution) || undefined,
    sizeFrom: settings.from,
    drawn: settings.draw,
    predicted: settings.size ?? example?.size,
  });
  const compiled = $derived(COMPILED[request.language]);
  const isFromLink = $derived(!!own?.trim() && !drafts.value.includes(own));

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
  const status = $derived.by((): Status => {
    if (compiled) {
      const [title, file] = compiled;
      return {
        sentence: `This is ${title}, which a browser cannot compile.`,
        detail: `Save it, and run "queenside judge ${file}" or "queenside profile ${file} --size 4..20".`,
      };
    }
    if (stage && python.loaded !== undefined) {
      return python.loaded < 1
        ? { sentence: "Fetching Python…", detail: "It is 13 MB, and is fetched only once." }
        : { sentence: "Starting Python…", detail: "" };
    }
    return (
      statusOf({ ...findings, recording: drawn }, step) ?? {
        sentence: "Run it to see its calls, its verdict and how it grows.",
        detail: isFromLink
          ? "This code came in a link. Nothing runs until you say so."
          : "Edit it, or paste your own Python, JavaScript or TypeScript.",
      }
    );
  });

  $effect.pre(() => {
    const shown = code;
    untrack(() => workbench.show(shown));
  });
  $effect(() => {
    if (own !== undefined && settings.code === undefined && linked(own))
      untrack(() => page.mark({ code: own }));
  });
  explainMissingLink(() =>
    linked(code) === undefined ? "This program is too long for a link." : undefined,
  );
  receive("code", (arrival) => void take(arrival).catch((error) => page.report(error)));

  function linked(text: string): string | undefined {
    return String(new URLSearchParams({ text })).length <= LONGEST_LINKED ? text : undefined;
  }

  function open(text: string, language?: Settings["language"]): void {
    keepDraft(text);
    page.choose({ ...AFRESH, code: linked(text), language });
  }

  async function take({ source }: Arrival): Promise<void> {
    if (typeof source === "string") return open(source);
    if (source.size > 1000 * MOST_KILOBYTES)
      throw new Error(`A program may have up to ${MOST_KILOBYTES} kB.`);
    open(decodeText(new Uint8Array(await source.arrayBuffer())), languageOf(source.name));
  }

  function edit(text: string, isNew: boolean): void {
    const kept = { example: undefined, test: request.solution, size: request.predicted };
    keepDraft(text, isNew ? undefined : own);
    page.mark({ ...(isNew ? AFRESH : kept), code: linked(text) });
  }

  function choose(name: string | number): void {
    if (typeof name === "number") open(drafts.value[name]);
    else page.choose({ ...AFRESH, example: name as ExampleName });
  }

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
      bind:value={() => exampleName ?? drafts.value.indexOf(code), choose}
    >
      {#if !exampleName && !drafts.value.includes(code)}<option value={-1}>Your own</option>{/if}
      {#each drafts.value as text, place (place)}<option value={place}>
          {nameOfDraft(text, place)}
        </option>{/each}
      {#each Object.entries(EXAMPLES) as [key, { name }] (key)}<option value={key}>
          {name}
        </option>{/each}
    </select>
    <button
      class="primary"
      aria-disabled={!!compiled}
      onclick={oncePerDoubleClick(() => (stage ? workbench.stop() : run()))}
    >
      {#if stage}<Icon name="stop" />Stop{:else}<Icon name="play" />Run{/if}
    </button>
    {#if isWide.current}<RunSettings {request} {sizing} onrun={run} />{/if}
  </div>

  <Editor
    {code}
    {mark}
    isPython={request.language === "python"}
    onedit={edit}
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
    grid-template: auto minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr);
    gap: 0.5rem var(--gap);
    height: max(21rem, var(--screen));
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
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  .canvas {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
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
      grid-template: auto minmax(0, 1fr) / minmax(0, 9fr) minmax(0, 11fr);
    }
  }
</style>
