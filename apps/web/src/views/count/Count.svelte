<script lang="ts">
  import { EMPTY_COUNT_LIMIT } from "@queenside/core/counting";
  import { Counter } from "@queenside/studio/count";
  import { withCommas } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import type { Settings } from "../../address/settings.js";
  import Choice from "../../components/Choice.svelte";
  import Intro from "../../components/Intro.svelte";
  import TryOtherSizes from "../../components/TryOtherSizes.svelte";
  import SplitLesson from "./SplitLesson.svelte";
  import Tally from "./Tally.svelte";

  const SIZES = [8, 12, 16, 18, 20, 22].map((n) => [n, String(n)] as const);
  const KINDS = [
    [undefined, "All solutions"],
    ["fundamental", "Up to symmetry"],
  ] as const;

  const position = $derived(page.position);
  const only = $derived(position.isEmpty ? page.settings.only : undefined);
  const counter = $derived(new Counter(position, only === "fundamental"));
</script>

<Intro title="Count them all">
  No known formula gives the number of solutions, so they have to be counted. This page counts them
  afresh on every core of your machine, by a method that finds solutions in bulk. Try n = 18, and
  then 20.
</Intro>

{#if position.isEmpty && position.n > EMPTY_COUNT_LIMIT.most}
  <TryOtherSizes sizes={[16, 18, 20]}>
    An exact count takes n up to {EMPTY_COUNT_LIMIT.most}, and n = {withCommas(position.n)} would outlast
    us all. <a href={page.linkTo("estimate")}>Estimate</a> goes much further.
  </TryOtherSizes>
{:else}
  <section class="card stack" aria-label="The count">
    <div class="row spread">
      <Choice
        label="Size"
        options={SIZES}
        value={position.n}
        onchange={(n: number) => page.resize(n)}
      />
      {#if position.isEmpty}
        <Choice
          label="What to count"
          options={KINDS}
          value={only}
          onchange={(only: Settings["only"]) => page.choose({ only })}
        />
      {/if}
    </div>
    {#key counter}<Tally {counter} />{/key}
  </section>
{/if}

<SplitLesson />
