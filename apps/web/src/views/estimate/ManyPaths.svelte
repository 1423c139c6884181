<!-- @component The mean of many trials, closing in on the truth. -->
<script lang="ts">
  import type { KnownCount } from "@queenside/studio/count";
  import { Sampling, defaultMethod } from "@queenside/studio/estimate";
  import type { Position } from "@queenside/studio/play";
  import { formatRough, log10Of, powerOfTen, typeset, withCommas } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import type { Settings } from "../../address/settings.js";
  import Chart, { type Line } from "../../components/Chart.svelte";
  import Choice from "../../components/Choice.svelte";
  import Lesson from "../../components/Lesson.svelte";
  import { Visibility } from "../../components/visibility.svelte.js";
  import Result from "./Result.svelte";

  let {
    position,
    seed,
    exact,
  }: { position: Position; seed: number; exact: KnownCount | undefined } = $props();

  const METHODS = [
    ["knuth", "Knuth's paths"],
    ["guided", "Guided sampler"],
  ] as const;
  const LONGEST_MS = 30_000;
  const GROWTH = 8;

  const method = $derived(page.settings.method ?? defaultMethod(position));
  const trials = $derived(
    page.settings.trials ?? (method === "knuth" ? 65_536 : position.n > 200 ? 40 : 400),
  );
  const sampling = $derived(new Sampling(position, method));
  let timeMs = $state(LONGEST_MS);
  const start = (): void => void sampling.start({ seed, trials, timeMs });
  $effect(() => {
    void sampling;
    timeMs = LONGEST_MS;
  });
  const visibility = new Visibility();
  $effect(() => {
    const running = sampling;
    if (visibility.wasSeen) start();
    return () => running.cancel();
  });

  const { status, series, result, elapsedMs } = $derived($sampling);
  // A run that ended before both limits had reached its precision, and would only do so again.
  const canRunMore = $derived(
    status === "cancelled" ||
      (status === "done" && (result?.trials === trials || elapsedMs >= timeMs)),
  );

  /** Raises whichever limit ended the run. */
  function runMore(): void {
    if (result?.trials === trials) page.choose({ trials: GROWTH * trials });
    else timeMs *= GROWTH;
  }

  // Values outgrow a double, so the chart is drawn in units of a power of ten near the answer.
  const chart = $derived.by(() => {
    const exactLog = exact && log10Of(exact.value);
    const centre = Math.max(0, exactLog ?? (result?.ln ?? 0) / Math.LN10);
    const unit = centre < 5 ? 0 : Math.floor(centre);
    const middle = 10 ** (centre - unit);
    const scaled = (ln: number): number => Math.min(10 ** (ln / Math.LN10 - unit), 1000 * middle);
    const lines: Line[] = [
      {
        name: "Estimate, with its 95% interval",
        colour: "accent",
        values: series.map(({ ln }) => scaled(ln)),
        band: {
          low: series.map(({ lnLow }) => scaled(lnLow)),
          high: series.map(({ lnHigh }) => scaled(lnHigh)),
        },
      },
    ];
    if (exactLog !== undefined) {
      const values = series.map(() => 10 ** (exactLog - unit));
      lines.push({ name: `Exact (${exact!.source})`, colour: "good", dashed: true, values });
    }
    const title = unit > 0 ? `Solutions, in units of ${typeset(powerOfTen(unit))}` : "Solutions";
    return { lines, y: { title, format: formatRough, range: [0, 2.2 * middle] as const } };
  });
</script>

<Lesson title="Many wrong guesses, one right answer">
  <p>
    One path is nearly always wrong: most die and say 0, and the lucky ones say far too much. But a
    path that estimates 480 has exactly a 1 in 480 chance of being taken, so each solution adds
    exactly 1 to the average. The <b>mean</b> is right, and it only needs enough paths to show.
  </p>
  <p>
    The shaded band is a 95% interval. It narrows with the square root of the effort: a hundred
    times the paths buys one more digit. By design, one such interval in twenty misses the truth, so
    a long run may stray from it for a while.
  </p>
  {#snippet figure()}
    <div class="card stack" {@attach visibility.watch}>
      <div class="row spread">
        <Choice
          label="Method"
          options={METHODS}
          value={method}
          onchange={(method: Settings["method"]) => page.choose({ method, trials: undefined })}
        />
        <div class="row">
          <button onclick={() => (status === "running" ? sampling.cancel() : start())}>
            {status === "running" ? "Stop" : "Replay"}
          </button>
          <button aria-disabled={!canRunMore} onclick={() => canRunMore && runMore()}>
            Run more
          </button>
        </div>
      </div>
      <Result sampling={$sampling} {exact} />
      <Chart
        label="The estimate and its interval as trials are added. The result is given above."
        xs={series.map((point) => Math.log10(point.trials))}
        lines={chart.lines}
        x={{
          title: method === "knuth" ? "Paths" : "Replicates",
          format: (log) => withCommas(Math.round(10 ** log)),
          range: [
            0,
            Math.max(1, Math.log10(status === "running" ? trials : (result?.trials ?? 1))),
          ],
          whole: true,
        }}
        y={chart.y}
      />
    </div>
  {/snippet}
</Lesson>
