<script lang="ts">
  import { typeset } from "@queenside/studio/wording";
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { page } from "../../address/page.svelte.js";
  import Icon from "../../components/Icon.svelte";
  import Intro from "../../components/Intro.svelte";
  import { receive } from "../../files/inbox.svelte.js";
  import CallTree from "./CallTree.svelte";
  import Editor from "./Editor.svelte";
  import Findings from "./Findings.svelte";
  import Levels from "./Levels.svelte";
  import Playback from "./Playback.svelte";
  import type { LineMark } from "./editor.js";
  import { EXAMPLES, type ExampleName } from "./examples.js";
  import { verdictOn } from "./verdict.js";
  import { workbench } from "./workbench.svelte.js";

  const example = $derived(page.settings.example ?? "queens");
  const code = $derived(page.settings.code ?? EXAMPLES[example].code);
  const isOwn = $derived(page.settings.code !== undefined);
  const solution = $derived(page.settings.test ?? (isOwn ? "" : EXAMPLES[example].solution));
  const { outcome, sizeSetting } = $derived(workbench);
  const size = $derived(
    page.settings.size ?? (isOwn ? sizeSetting && 2 * sizeSetting.value : EXAMPLES[example].size),
  );
  const linkedCode = untrack(() => (code === workbench.code ? undefined : page.settings.code));

  const recording = $derived(outcome.kind === "recorded" ? outcome.recording : undefined);
  let step = $derived(recording?.steps.length ?? 0);
  let isPlaying = $state(false);
  const moment = $derived(recording?.steps.at(step));
  const verdict = $derived(verdictOn(outcome, step, code === linkedCode));
  const mark = $derived.by((): LineMark | undefined => {
    if (moment) return { line: moment.line, tone: "running" };
    const line =
      outcome.kind === "failed"
        ? outcome.line
        : outcome.kind === "predicted" && outcome.profile.doubt?.line;
    return line ? { line, tone: "fault" } : undefined;
  });

  let width = $state(0);
  let height = $state(0);

  $effect.pre(() => {
    const written = [code, solution] as const;
    untrack(() => workbench.edit(...written));
  });

  receive("code", ({ source }) => {
    const open = (text: string): void =>
      page.choose({ code: text, test: undefined, size: undefined });
    if (typeof source === "string") open(source);
    else source.text().then(open, (error) => page.report(error));
  });

  /** An edit keeps the test for a solution and the size, unless it makes another program. */
  function edit(text: string): void {
    const [, name] = /function (\w+)/.exec(code) ?? [];
    const isAnother =
      name !== undefined &&
      !text.includes(`function ${name}`) &&
      Math.abs(text.length - code.length) > name.length;
    const kept = isAnother
      ? { test: undefined, size: undefined }
      : { test: solution || undefined, size: page.settings.size ?? (isOwn ? undefined : size) };
    page.mark({ code: text, ...kept });
  }

  function chooseExample(name: string): void {
    page.choose({
      example: name as ExampleName,
      code: undefined,
      test: undefined,
      size: undefined,
    });
  }

  async function run(): Promise<void> {
    await workbench.record();
    if (!recording || prefersReducedMotion.current) return;
    step = 0;
    isPlaying = true;
  }

  function goToCall(call: number): void {
    const first = recording?.steps.findIndex((each) => each.call === call) ?? -1;
    isPlaying = false;
    if (first >= 0) step = first;
  }
</script>

<Intro title="Predict your own program">
  Write a recursive search, on any problem. Run it small and watch its calls, then let Knuth's
  method say how long it would take large. It runs in your browser, cut off from the network.
</Intro>

<div class="bench">
  <form
    class="row"
    data-first="control"
    onsubmit={(event) => (event.preventDefault(), workbench.predict(size))}
  >
    <select aria-label="Example" bind:value={() => (isOwn ? "" : example), chooseExample}>
      {#if isOwn}<option value="">Your own</option>{/if}
      {#each Object.entries(EXAMPLES) as [key, { name }] (key)}
        <option value={key}>{name}</option>
      {/each}
    </select>
    <button
      type="button"
      class="primary"
      onclick={() => (outcome.kind === "busy" ? workbench.stop() : run())}
    >
      {#if outcome.kind === "busy"}<Icon name="stop" />Stop{:else}<Icon name="play" />Run{/if}
    </button>
    <span class="row">
      <button>Predict</button>
      {#if sizeSetting}
        <label title="In place of the {sizeSetting.value} on line {sizeSetting.line}">
          at {sizeSetting.name} =
          <input
            type="number"
            min="0"
            required
            value={size}
            oninput={({ currentTarget: input }) =>
              input.validity.valid && page.mark({ size: input.valueAsNumber })}
          />
        </label>
      {/if}
    </span>
    <label class="solution">
      Solution if
      <input
        type="text"
        placeholder="row === n"
        spellcheck="false"
        autocapitalize="off"
        bind:value={() => solution, (text) => page.mark({ test: text })}
      />
    </label>
  </form>

  <Editor {code} {mark} onedit={edit} onrun={run} />

  <div class="card picture" data-first="picture">
    <div class="canvas" bind:clientWidth={width} bind:clientHeight={height}>
      {#if recording}
        <CallTree
          {recording}
          begun={moment?.begun ?? recording.nodes.length}
          current={moment?.call ?? -1}
          {width}
          {height}
          onpick={goToCall}
        />
      {:else if outcome.kind === "predicted" && !outcome.profile.doubt}
        <Levels profile={outcome.profile} {width} {height} />
      {:else}
        <p class="note">Its calls will be drawn here.</p>
      {/if}
    </div>
    {#if recording}<Playback bind:step bind:isPlaying last={recording.steps.length} />{/if}
  </div>

  <div class="verdict" data-first="verdict" role="status" aria-live={isPlaying ? "off" : "polite"}>
    <p class={["sentence", { brief: moment }]}>{typeset(verdict.sentence)}</p>
    <p class={["note", { fault: verdict.isFault, brief: moment }]}>{typeset(verdict.detail)}</p>
  </div>
</div>

{#if !page.embedded}<Findings {outcome} />{/if}

<style>
  .bench {
    display: grid;
    grid-template: auto minmax(0, 1fr) minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem var(--gap);
    height: max(21rem, var(--screen));
  }

  form,
  .verdict {
    grid-column: 1 / -1;
  }

  .primary {
    min-width: 5rem;
  }

  label {
    white-space: nowrap;
  }

  input[type="number"] {
    width: 4.25rem;
    padding-inline: 0.5rem 0.2rem;
  }

  .solution {
    flex: 1 1 10rem;
    max-width: 26rem;
    margin-left: auto;
  }

  .solution input {
    flex: 1;
    width: 0;
    padding-inline: 0.4rem;
    font: 0.8rem var(--mono);
    font-variant-ligatures: none;
  }

  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  .canvas {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
  }

  .verdict {
    min-height: 3.2rem;
  }

  .fault {
    color: var(--bad);
    overflow-wrap: anywhere;
  }

  /* These change many times a second, and must not move the picture. */
  .brief {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (width >= 36rem) and (aspect-ratio >= 1) {
    .bench {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 9fr) minmax(0, 11fr);
    }
  }
</style>
