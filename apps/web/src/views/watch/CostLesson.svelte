<!-- @component What the search costs: the textbook's bounds, and each strategy's real work. -->
<script lang="ts">
  import {
    STRATEGIES,
    STRATEGY_NAMES,
    type StrategyName,
    type SearchCost,
    measureCost,
  } from "@queenside/studio/watch";
  import { LatestTask } from "@queenside/studio/store";
  import { formatCompact, formatRough, powerOfTen, typeset } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import Chart, { type Line } from "../../components/Chart.svelte";
  import Lesson from "../../components/Lesson.svelte";
  import { Visibility } from "../../components/visibility.svelte.js";

  let { costs }: { costs: Partial<Record<StrategyName, SearchCost>> } = $props();

  const SIZES = Array.from({ length: 17 }, (_, index) => index + 4);
  const LARGEST_WALKED = 9;
  const TREES = [
    { strategy: "arrays", name: "Scan or arrays", colour: "accent" },
    { strategy: "ahead", name: "Look ahead", colour: "gold" },
    { strategy: "fewest", name: "Fewest choices first", colour: "good" },
  ] as const;

  const logFactorial = (n: number): number => (n < 2 ? 0 : Math.log10(n) + logFactorial(n - 1));

  let logNodes: number[][] = $state(TREES.map(() => []));
  const lines: Line[] = $derived([
    { name: "n!", colour: "bad", dashed: true, values: SIZES.map(logFactorial) },
    ...TREES.map((tree, index) => ({
      ...tree,
      values: SIZES.map((_, at) => logNodes[index][at] ?? null),
    })),
  ]);

  const visibility = new Visibility();
  $effect(() => {
    if (!visibility.wasSeen) return undefined;
    const task = new LatestTask();
    const measureAll = async (signal: AbortSignal): Promise<void> => {
      for (const n of SIZES) {
        for (const [index, { strategy }] of TREES.entries()) {
          const { nodes } = await measureCost(n, strategy, signal, n <= LARGEST_WALKED);
          logNodes[index].push(Math.log10(nodes));
        }
      }
    };
    void task.start(measureAll, (error) => page.report(error));
    return () => task.cancel();
  });

  function amount(cost: SearchCost | undefined, field: "nodes" | "checks"): string {
    if (!cost) return "…";
    return cost.exact
      ? typeset(formatCompact(cost[field]))
      : `≈ ${typeset(formatRough(cost[field]))}`;
  }

  const mostChecks = $derived(Math.max(1, ...Object.values(costs).map(({ checks }) => checks)));
</script>

<Lesson title="Two ways to do less">
  <p>
    A search pays for each <b>node</b>, or board, that it visits, and for each <b>check</b> on the way:
    one look at a square, or at an entry of an array.
  </p>
  <p>
    Arrays make each test cheaper, and leave the tree as it was. Looking ahead makes the tree
    smaller, by noticing a doomed board before reaching the row where it fails.
  </p>
  {#snippet figure()}
    <div class="card">
      <table>
        <caption class="label">A whole search of this board</caption>
        <thead>
          <tr><th>Strategy</th><th>Nodes</th><th>Checks</th><td class="bars"></td></tr>
        </thead>
        <tbody>
          {#each STRATEGY_NAMES as name (name)}
            <tr>
              <th scope="row">{STRATEGIES[name].title}</th>
              <td>{amount(costs[name], "nodes")}</td>
              <td>{amount(costs[name], "checks")}</td>
              <td class="bars">
                <i style:scale="{(costs[name]?.checks ?? 0) / mostChecks} 1"></i>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if Object.values(costs).some(({ exact }) => !exact)}
        <p class="note">≈ marks a tree too large to walk, sized roughly by Knuth's estimate.</p>
      {/if}
    </div>
  {/snippet}
</Lesson>

<Lesson title="O(n!) time, O(n²) space">
  <p>
    The first queen has n columns to choose from, the second at most n − 1, and so on down. The tree
    therefore has at most n! leaves, which is the textbook's <b>O(n!) time</b>. Diagonals cut it far
    below that as n grows, yet every strategy here still grows faster than any exponential, because
    the number of solutions does.
  </p>
  <p>
    The tree is never stored. The search holds one board of n&nbsp;×&nbsp;n squares and at most n +
    1 calls: <b> O(n²) space </b>. With arrays in place of the board, O(n) is enough.
  </p>
  {#snippet figure()}
    <div class="card" {@attach visibility.watch}>
      <Chart
        label="Nodes visited by each strategy for n from 4 to 20, against n factorial. From n = 6 every tree is smaller than n factorial, and the gap widens."
        xs={SIZES}
        {lines}
        height={340}
        x={{ title: "n", format: String, whole: true }}
        y={{ title: "Nodes in the tree", format: powerOfTen, range: [0, 19], whole: true }}
        readout={(log) => formatRough(10 ** log)}
      />
      <p class="note">
        For the empty board under the classic rules: counted up to n = {LARGEST_WALKED}, and
        estimated by Knuth's method above that.
      </p>
    </div>
  {/snippet}
</Lesson>

<style>
  caption {
    text-align: left;
  }

  tbody th {
    white-space: normal;
  }

  .bars {
    width: 40%;
  }

  i {
    display: block;
    height: 0.55rem;
    border-radius: 2px;
    background: var(--accent);
    transform-origin: left;
    transition: scale var(--calm);
  }

  .note {
    margin-top: 0.4rem;
  }

  @media (width < 40rem) {
    .bars {
      display: none;
    }
  }
</style>
