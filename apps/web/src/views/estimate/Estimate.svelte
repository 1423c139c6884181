<script lang="ts">
  import { ESTIMATE_LIMIT } from "@queenside/core/estimating";
  import { isQuickToCount } from "@queenside/studio/count";
  import { Truth } from "@queenside/studio/estimate";
  import { withCommas } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import Intro from "../../components/Intro.svelte";
  import TryOtherSizes from "../../components/TryOtherSizes.svelte";
  import BookTable from "./BookTable.svelte";
  import ManyPaths from "./ManyPaths.svelte";
  import Methods from "./Methods.svelte";
  import OnePath from "./OnePath.svelte";
  import SeedControl from "./SeedControl.svelte";

  /** Its first path for n = 4 is the one in the book's figure. Links without a seed rely on it. */
  const DEFAULT_SEED = 3;
  const MOST_WALKED = 1000;
  /** Above this, only the first level or two of the tree could be measured. */
  const MOST_WITH_TRUTH = 64;

  const position = $derived(page.position);
  const seed = $derived(page.settings.seed ?? DEFAULT_SEED);
  // A key must keep its identity while only the step changes, or the walk would start over.
  const paths = $derived({ position, seed });
  const truth = $derived(new Truth(position));
  $effect(() => {
    const running = truth;
    if (position.n <= MOST_WITH_TRUTH || isQuickToCount(position)) void running.start();
    return () => running.stop();
  });
</script>

<Intro title="Size a tree from one path">
  How large is a search that you cannot afford to run? Knuth's answer: walk one random path down the
  tree, and pretend that every node on a level has as many children as the one you met. Multiply as
  you go. The last product estimates the number of solutions.
</Intro>

{#if position.n > ESTIMATE_LIMIT.most}
  <TryOtherSizes sizes={[8, 27, 100, 1000]}>
    Estimates take n up to {withCommas(ESTIMATE_LIMIT.most)}, and this board has n = {withCommas(
      position.n,
    )}.
  </TryOtherSizes>
{:else}
  {#if position.n > MOST_WALKED}
    <TryOtherSizes sizes={[8, 27, 100]}>
      Single paths are drawn up to n = {withCommas(MOST_WALKED)}. The estimate from many trials is
      below.
    </TryOtherSizes>
  {:else}
    {#key paths}<OnePath {position} {seed} truth={$truth} />{/key}
  {/if}
  <SeedControl {seed} />
  <ManyPaths {position} {seed} exact={$truth.solutions} />
  {#key paths}<Methods {position} {seed} exact={$truth.solutions} />{/key}
{/if}
{#if !position.flat.regions}<BookTable {seed} rules={position.flat.rules} />{/if}
