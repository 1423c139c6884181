<!-- @component A row for each file: its verdict, the likely mistake, and its wrong boards. -->
<script lang="ts">
  import type { Verdict } from "@queenside/profile/judge";
  import {
    type Mark,
    describeFaults,
    describeMark,
    describeVerdict,
  } from "@queenside/studio/marking";
  import Badge from "./Badge.svelte";
  import WrongBoardDialog from "./WrongBoardDialog.svelte";

  let { marks, verdicts }: { marks: readonly Mark[]; verdicts: readonly Verdict[] } = $props();

  const LISTED = 1;

  let shown: Mark | undefined = $state.raw();

  const rows = $derived([
    ...marks.map((mark) => {
      const faults = mark.passed ? [] : describeFaults(mark, LISTED);
      return { ...mark, mark, lines: [describeMark(mark), ...faults] };
    }),
    ...verdicts.map((verdict) => ({ ...verdict, lines: describeVerdict(verdict) })),
  ]);
</script>

<div class="card">
  <table aria-label="Marks">
    <thead>
      <tr>
        <th scope="col">File</th>
        <th scope="col">Verdict</th>
        <th scope="col">Findings</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { file, passed, mark, diagnosis, lines: [headline, ...details] } (file)}
        <tr>
          <th scope="row"><bdi>{file}</bdi></th>
          <td><Badge {passed} /></td>
          <td class="findings">
            {headline}
            {#each details as detail, place (place)}
              <p class={detail === diagnosis?.message ? "mistake" : "note"}>{detail}</p>
            {/each}
            {#if mark?.wrong}
              <button onclick={() => (shown = mark)}>
                Show the wrong {mark.wrong > 1 ? "boards" : "board"}
              </button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

{#if shown}
  <WrongBoardDialog mark={shown} onclose={() => (shown = undefined)} />
{/if}

<style>
  th,
  td {
    text-align: left;
    vertical-align: baseline;
    white-space: normal;
  }

  tbody th,
  .findings {
    overflow-wrap: anywhere;
  }

  tbody th {
    width: 30%;
  }

  .findings {
    width: 62%;
  }

  .mistake {
    font-weight: 600;
    white-space: pre-line;
  }

  button {
    min-height: 1.75rem;
    margin-top: 0.3rem;
    font-size: 0.8rem;
  }

  @media (width < 36rem) {
    thead {
      display: none;
    }

    tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      padding-block: 0.5rem;
    }

    tr + tr {
      border-top: 1px solid var(--rule);
    }

    tbody tr > * {
      width: auto;
      padding: 0;
      border: 0;
    }

    tbody .findings {
      grid-column: 1 / -1;
      width: auto;
    }
  }
</style>
