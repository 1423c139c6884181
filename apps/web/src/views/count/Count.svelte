<script lang="ts">
  import { resolveThreads } from "@queenside/core/counting";
  import { isQuickToCount, whyNoSymmetry, whyUncountable } from "@queenside/studio/count";
  import { sceneOfColumns } from "@queenside/studio/scene";
  import { plural } from "@queenside/studio/wording";
  import { untrack } from "svelte";
  import { page } from "../../address/page.svelte.js";
  import type { Settings } from "../../address/settings.js";
  import BoardPicture from "../../components/BoardPicture.svelte";
  import Choice from "../../components/Choice.svelte";
  import Icon from "../../components/Icon.svelte";
  import Intro from "../../components/Intro.svelte";
  import { oncePerDoubleClick } from "../../components/shortcuts.js";
  import Stage from "../../components/Stage.svelte";
  import TryOtherSizes from "../../components/TryOtherSizes.svelte";
  import ViewLink from "../../components/ViewLink.svelte";
  import Answer from "./Answer.svelte";
  import GeneralLesson from "./GeneralLesson.svelte";
  import Growth from "./Growth.svelte";
  import Progress from "./Progress.svelte";
  import SplitLesson from "./SplitLesson.svelte";
  import { counts, showCounter } from "./counts.svelte.js";

  /** From a moment's work to a few minutes'. */
  const SIZES = {
    classic: [8, 12, 16, 18, 20, 22],
    toroidal: [5, 7, 11, 13, 17, 19, 23],
    superqueens: [10, 12, 14, 16, 18, 20],
    regions: [],
  };
  const KINDS = [
    [undefined, "All solutions"],
    ["fundamental", "Up to symmetry"],
  ] as const;

  const position = $derived(page.position);
  const rules = $derived(position.flat.rules);
  const isSymmetric = $derived(whyNoSymmetry(position) === undefined);
  const only = $derived(isSymmetric ? page.settings.only : undefined);
  const obstacle = $derived(whyUncountable(position));
  const counter = $derived(counts.counterFor(position, only === "fundamental"));
  const status = $derived($counter.status);

  $effect(() => {
    const shown = counter;
    if (obstacle) return undefined;
    return untrack(() => {
      // A count that takes every core for a while waits to be asked for.
      if (status === "idle" && isQuickToCount(position)) void shown.start();
      else if (status !== "done") shown.preview();
      return showCounter(shown);
    });
  });
</script>

<Intro title="Count them all">
  No known formula gives the number of solutions, so they have to be counted. This page counts them
  afresh on every core of your machine, and goes on while you look at the other views.
  {#if rules === "classic"}Its method finds solutions in bulk: try n = 18, and then 20.{/if}
</Intro>

{#if obstacle}
  <TryOtherSizes sizes={SIZES[rules].slice(-4, -1)}>
    {obstacle} A larger one would outlast us all. <ViewLink view="estimate" /> goes much further.
  </TryOtherSizes>
{:else}
  <section aria-label="The count">
    <Stage reserve="14rem">
      {#snippet picture()}
        {#if isSymmetric}<Growth n={position.n} {rules} />{:else}<BoardPicture
            scene={sceneOfColumns(position.flat)}
            label="The board"
          />{/if}
      {/snippet}
      {#snippet verdict()}<Answer {counter} />{/snippet}
      {#snippet controls()}
        <div class="row">
          <button
            class="primary"
            onclick={oncePerDoubleClick(() =>
              status === "running" ? counter.cancel() : void counter.start(),
            )}
          >
            <Icon name={status === "running" ? "stop" : "play"} />
            {#if status === "running"}
              Cancel
            {:else}
              {status === "done"
                ? "Count again"
                : `Count on ${plural(resolveThreads(undefined), "core")}`}
            {/if}
          </button>
        </div>
      {/snippet}
      {#snippet options()}<Progress {counter} />{/snippet}
      {#if isSymmetric}
        <div class="row">
          <Choice
            label="Size"
            options={SIZES[rules].map((n) => [n, String(n)] as const)}
            value={position.n}
            onchange={(n: number) => page.resize(n)}
          />
          <Choice
            label="What to count"
            options={KINDS}
            value={only}
            onchange={(only: Settings["only"]) => page.choose({ only })}
          />
        </div>
        {#if only}
          <p class="note">
            Solutions that a turn or a mirror takes to each other count as one.
            {#if rules === "toroidal"}Shifts round the torus are not used.{/if}
          </p>
        {/if}
      {/if}
    </Stage>
  </section>
{/if}

{#if rules === "classic"}<SplitLesson />{:else}<GeneralLesson {rules} />{/if}
