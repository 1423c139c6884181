<!-- @component Whether the board can be completed, and why not. -->
<script lang="ts">
  import { type AdviserState, verdictOf } from "@queenside/studio/play";
  import type { Scene } from "@queenside/studio/scene";
  import { describeConflict, withCommas } from "@queenside/studio/wording";
  import Headline from "../../components/Headline.svelte";

  let { state, legend }: { state: AdviserState; legend: NonNullable<Scene["legend"]> } = $props();

  const CONFLICTS_NAMED = 3;

  const { position, check, asked } = $derived(state);
  const verdict = $derived(verdictOf(state));

  function conflictsInWords(): string {
    const named = check.conflicts.slice(0, CONFLICTS_NAMED);
    const more = check.conflictCount - named.length;
    const rest = more > 0 ? `; and ${withCommas(more)} more` : "";
    return `${named.map((conflict) => describeConflict(position.n, conflict)).join("; ")}${rest}.`;
  }
</script>

<section aria-label="Verdict">
  <Headline
    {...verdict}
    detail={check.status === "conflict" && asked !== "hint" ? conflictsInWords() : verdict.detail}
  />
  {#if legend.length > 0}
    <ul class="row note">
      {#each legend as { tone, text } (text)}
        <li><i style:background="var(--{tone})"></i>{text}</li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    min-height: 4.75rem;
  }

  ul {
    gap: 0 1rem;
    margin: 0.3rem 0 0;
    padding: 0;
    list-style: none;
  }

  i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-right: 0.35em;
    border-radius: 2px;
    opacity: 0.6;
  }
</style>
