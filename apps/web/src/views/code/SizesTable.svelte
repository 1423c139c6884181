<!-- @component The figures for each size, and the intervals of the last. -->
<script lang="ts">
  import type { ProfileResult } from "@queenside/profile/engine";
  import { describeProfile, growthRow } from "@queenside/studio/profiles";
  import { typeset } from "@queenside/studio/wording";
  import WideTable from "../../components/WideTable.svelte";

  let { results }: { results: readonly ProfileResult[] } = $props();

  const HEADINGS = ["Size", "Calls", "Ratio", "Time", "How it is known"];

  const { setting, figures, basis, notes } = $derived(describeProfile(results.at(-1)!));
</script>

<div class="card stack">
  <WideTable label="Each size">
    <thead>
      <tr>
        {#each HEADINGS as heading (heading)}<th>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each results as result, place (place)}
        <tr>
          {#each growthRow(result, results[place - 1]) as cell, column (column)}<td>
              {typeset(cell)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </WideTable>
  <p class="note">
    {#if setting}{setting}:{/if}
    {basis.replace(/\.?$/, ".")}
    {#each figures as { name, value, interval } (name)}
      <span data-figure={name}>
        {typeset(
          `${name.replace("CPU time", "Time by the clock")}: ${value}${interval && ` (${interval})`}. `,
        )}
      </span>
    {/each}
    {notes.join(" ")}
    {#if results[0].language === "python"}
      Times are for Python in this browser, which is about three times as slow as an installed one.
    {/if}
  </p>
</div>
