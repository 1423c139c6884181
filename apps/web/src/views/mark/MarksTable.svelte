<!-- @component A row for each file, with a button for each of its wrong boards. -->
<script lang="ts">
  import {
    type Mark,
    type WrongBoard,
    describeFaults,
    describeMark,
  } from "@queenside/studio/marking";
  import { withCommas } from "@queenside/studio/wording";

  interface Props {
    marks: readonly Mark[];
    onshow: (file: string, wrong: WrongBoard) => void;
  }

  let { marks, onshow }: Props = $props();

  const LISTED = 3;
</script>

<div class="card">
  <table aria-label="Marks">
    <thead>
      <tr>
        <th scope="col">File</th>
        <th scope="col">Verdict</th>
        <th scope="col">Boards</th>
      </tr>
    </thead>
    <tbody>
      {#each marks as mark, index (index)}
        {const unlisted = $derived(mark.wrong - mark.wrongBoards.length)}
        <tr>
          <th scope="row"><bdi>{mark.file}</bdi></th>
          <td>
            <span class={["verdict", { passed: mark.passed }]}>
              {mark.passed ? "Pass" : "Fail"}
            </span>
          </td>
          <td class="findings">
            {describeMark(mark)}
            {#if mark.wrong > 0}
              <div class="row wrong">
                <span class="note">Wrong:</span>
                {#each mark.wrongBoards as wrong, place (place)}
                  <button title={wrong.problem} onclick={() => onshow(mark.file, wrong)}>
                    Line {wrong.line}
                  </button>
                {/each}
                {#if unlisted > 0}<span class="note">and {withCommas(unlisted)} more</span>{/if}
              </div>
            {/if}
            {#if !mark.passed}
              {#each describeFaults({ ...mark, wrongBoards: [] }, LISTED) as fault, place (place)}
                <p class="note">{fault}</p>
              {/each}
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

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

  .verdict {
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: var(--bad-wash);
    color: var(--bad);
    font-weight: 600;
  }

  .passed {
    background: var(--good-wash);
    color: var(--good);
  }

  .wrong {
    gap: 0.3rem;
    max-height: 5.2rem;
    margin-block: 0.15rem;
    padding: 0.25rem;
    margin-left: -0.25rem;
    overflow-y: auto;
  }

  button {
    min-height: 1.75rem;
    padding-inline: 0.5rem;
    color: var(--bad);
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
