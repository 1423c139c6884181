<!-- @component The prediction for the largest size so far, and how the calls grow up to it. -->
<script lang="ts">
  import { type EstimatedCalls, type ProfileResult, growthOf } from "@queenside/profile/engine";
  import { describeGrowth, describeProfile } from "@queenside/studio/profiles";
  import { formatRough, powerOfTen, typeset } from "@queenside/studio/wording";
  import Chart, { type Line } from "../../components/Chart.svelte";

  interface Props {
    results: readonly ProfileResult[];
    isComplete: boolean;
    onlonger: () => void;
  }

  let { results, isComplete, onlonger }: Props = $props();

  const last = $derived(results.at(-1)!);
  const { headline, warning, basis, figures } = $derived(describeProfile(last));
  const growth = $derived(isComplete ? growthOf(results) : undefined);
  const detail = $derived(
    growth ? describeGrowth(growth).join(" ") : figures.length === 0 ? `${basis}.` : "",
  );

  const lines = $derived.by((): Line[] => {
    const logs = (
      end: keyof EstimatedCalls,
      isDrawn: (place: number) => boolean,
    ): (number | null)[] =>
      results.map(({ nodes }, place) =>
        isDrawn(place) && nodes.high !== "Infinity"
          ? Math.log10(Math.max(1, Number(nodes[end])))
          : null,
      );
    const isCounted = (place: number): boolean => results[place]?.exact ?? true;
    // A predicted stretch starts from the count before it.
    const isPredicted = (place: number): boolean => !isCounted(place) || !isCounted(place + 1);
    const band = { low: logs("low", isPredicted), high: logs("high", isPredicted) };
    return [
      { name: "Counted", colour: "accent", values: logs("estimate", isCounted) },
      {
        name: "Predicted",
        colour: "plum",
        dashed: true,
        values: logs("estimate", isPredicted),
        band,
      },
    ];
  });
  const top = $derived(
    Math.ceil(Math.max(1, ...lines.flatMap(({ values }) => values.map((log) => log ?? 0)))),
  );
</script>

<section class="card" aria-label="How it grows">
  <div class="words">
    <p class="label">{last.size === undefined ? "As it stands" : `At size ${last.size}`}</p>
    <p class="sentence" data-figure="prediction">{typeset(headline)}.</p>
    {#if warning && isComplete}<p class="note fault">{warning}</p>{/if}
    {#if detail && !(warning && growth)}<p class="note">{typeset(detail)}</p>{/if}
    {#if isComplete && !last.reliable}<p>
        <button onclick={onlonger}>Measure for longer</button>
      </p>{/if}
  </div>
  {#if results.length > 1}
    <Chart
      label="Its calls at each size, on a log scale"
      xs={results.map(({ size }) => size!)}
      {lines}
      x={{ title: "Size", format: String, whole: true }}
      y={{ title: "Calls", format: powerOfTen, range: [0, top], whole: true }}
      readout={(log) => formatRough(10 ** log)}
      height={140}
    />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--gap);
  }

  .words {
    display: grid;
    gap: 0.3rem;
    align-content: start;
  }

  .fault {
    color: var(--bad);
  }
</style>
