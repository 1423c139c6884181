<!-- @component Table 10-2 of the book, computed afresh. -->
<script lang="ts">
  import type { RulesName } from "@queenside/core";
  import { TABLE_TRIALS, tableCsv } from "@queenside/core/estimating";
  import { BookTable } from "@queenside/studio/estimate";
  import { formatEstimate, formatTableError, typeset, withCommas } from "@queenside/studio/wording";
  import Icon from "../../components/Icon.svelte";
  import Lesson from "../../components/Lesson.svelte";
  import WideTable from "../../components/WideTable.svelte";
  import { Visibility } from "../../components/visibility.svelte.js";
  import { download } from "../../files/download.js";

  let { seed, rules }: { seed: number; rules: RulesName } = $props();

  const table = new BookTable();
  const visibility = new Visibility();
  const { status, rows, error } = $derived($table);

  const fileName = $derived(`table-10-2${rules === "classic" ? "" : `-${rules}`}-seed-${seed}.csv`);

  // The table takes every core for a few seconds, so it waits until someone scrolls to it.
  $effect(() => {
    if (visibility.wasSeen) void table.start({ seed, rules });
    return () => table.cancel();
  });
</script>

<Lesson title="Table 10-2">
  <p>
    <i>Algorithms in a Nutshell</i> (Heineman, Pollice and Selkow, 2008) teaches Knuth's 1975 method with
    a table of the true counts beside estimates from three numbers of paths. This is that experiment,
    run again with your seed.
  </p>
  <p>
    {#if rules === "classic"}The book reports every size within 5.8% at 65,536 paths. That describes
      one run: try another seed, and see how often it holds.{:else}The book has classic queens only.
      Under the {rules} rules far fewer paths get through, so the errors are larger.{/if}
  </p>
  <p>
    <button
      aria-disabled={status !== "done"}
      onclick={() => status === "done" && download(fileName, tableCsv(rows), "text/csv")}
    >
      <Icon name="save" />Download as CSV
    </button>
  </p>
  {#snippet figure()}
    <div class="card" {@attach visibility.watch}>
      <WideTable label="Counts and estimates">
        <thead>
          <tr>
            <th>n</th>
            <th>Exact</th>
            {#each TABLE_TRIALS as trials (trials)}<th>{withCommas(trials)} paths</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as { n, exact, exactSource, estimates } (n)}
            <tr>
              <th scope="row">{n}</th>
              <td>
                {exact === null ? "unknown" : withCommas(BigInt(exact))}<sup>
                  {exactSource === "counted" ? "" : "*"}
                </sup>
              </td>
              {#each estimates as cell (cell.trials)}
                <td>
                  {typeset(formatEstimate(cell.estimate))}<small>
                    {formatTableError(cell).replace("-", "−")}
                  </small>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </WideTable>
      <p class="note" role="status">
        {error ??
          (status === "done"
            ? "Counts are made here, except those marked *, which are published values."
            : "Working…")}
      </p>
    </div>
  {/snippet}
</Lesson>

<style>
  p[role="status"] {
    margin-top: 0.5rem;
  }

  th,
  td {
    padding-block: 0.25rem;
  }

  sup,
  small {
    display: inline-block;
    color: var(--soft);
  }

  sup {
    width: 0;
  }

  small {
    width: 3.6rem;
  }

  thead th:nth-child(n + 3) {
    padding-right: 4.2rem;
  }

  thead th:last-child {
    padding-right: 3.6rem;
  }

  @media (width < 40rem) {
    th,
    td,
    thead th {
      padding-inline: 0.08rem;
      font-size: 0.7rem;
      vertical-align: top;
    }

    thead th:nth-child(n + 3) {
      padding-right: 0.08rem;
      white-space: normal;
    }

    small {
      display: block;
      width: auto;
      font-size: inherit;
    }
  }
</style>
