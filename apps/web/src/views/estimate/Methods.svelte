<!-- @component Knuth's method and the guided sampler, given the same time. -->
<script lang="ts">
  import type { KnownCount } from "@queenside/studio/count";
  import { Comparison, type SeriesPoint, describeComparison } from "@queenside/studio/estimate";
  import type { Position } from "@queenside/studio/play";
  import { METHOD_NAMES, formatPercent, log10Of } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import Lesson from "../../components/Lesson.svelte";
  import Result from "./Result.svelte";

  let {
    position,
    seed,
    exact,
  }: { position: Position; seed: number; exact: KnownCount | undefined } = $props();

  const FIRST_SECONDS = 3;
  const GROWTH = 4;
  const METHODS = ["knuth", "guided"] as const;

  const sizes = $derived(
    position.flat.rules === "classic" ? [20, 50, 100, 1000] : [13, 19, 47, 101],
  );
  const comparison = $derived(new Comparison(position));
  $effect(() => {
    const running = comparison;
    return () => running.cancel();
  });
  const isRunning = $derived(METHODS.some((method) => $comparison[method].status === "running"));

  const hasStarted = $derived($comparison.knuth.status !== "idle");
  const verdict = $derived(isRunning ? undefined : describeComparison($comparison));

  let seconds = $state(FIRST_SECONDS);

  function compare(forSeconds: number): void {
    seconds = forSeconds;
    void comparison.start({ seed, timeMs: 1000 * seconds });
  }

  const points = $derived(METHODS.map((method) => $comparison[method].series.at(-1)));
  const centre = $derived(exact ? log10Of(exact.value) * Math.LN10 : (points[1]?.ln ?? -Infinity));
  const offsets = (point: SeriesPoint): number[] =>
    [point.lnLow, point.ln, point.lnHigh].map((ln) => Math.expm1(ln - centre));
  /** How far the ruler reaches on each side, as a share of its centre. */
  const reach = $derived(
    Math.min(
      1,
      Math.max(
        0.001,
        ...points
          .flatMap((at) => (at && at.ln > -Infinity ? offsets(at) : []))
          .map((off) => 1.3 * Math.abs(off)),
      ),
    ),
  );
  const place = (offset: number): number => 50 + 50 * Math.max(-1, Math.min(1, offset / reach));
</script>

<Lesson title="When nearly every path dies">
  <p>
    As the board grows, a blind path almost never reaches the bottom, and the mean rests on a few
    lucky ones. By n = {sizes[2]} Knuth's method has little to say.
  </p>
  <p>
    The <b>guided sampler</b> leans toward squares that leave room for the rest, then divides by the chance
    of each choice that it made, so its mean is still exactly right.
  </p>
  <div class="row">
    {#each position.flat.regions ? [] : sizes as n (n)}
      <button aria-pressed={position.n === n} onclick={() => page.resize(n)}>n = {n}</button>
    {/each}
  </div>
  {#snippet figure()}
    <div class="card stack">
      <div class="row">
        <button
          class="primary"
          onclick={() => (isRunning ? comparison.cancel() : compare(FIRST_SECONDS))}
        >
          {isRunning ? "Stop" : "Compare the two"}
        </button>
        <button
          aria-disabled={isRunning}
          hidden={!hasStarted}
          onclick={() => isRunning || compare(GROWTH * seconds)}
        >
          Run more
        </button>
        <p class="verdict" role="status">
          {verdict ??
            `Each method gets one core for up to ${isRunning ? seconds : FIRST_SECONDS} seconds.`}
        </p>
      </div>
      <div class="methods">
        {#each METHODS as method, index (method)}
          {const point = $derived(points[index])}
          <section aria-label={METHOD_NAMES[method]}>
            <h3 class="label">{METHOD_NAMES[method]}</h3>
            <div class="ruler" aria-hidden="true">
              {#if point && Number.isFinite(centre) && Number.isFinite(point.ln)}
                {const [low, middle, high] = $derived(offsets(point).map(place))}
                <i class="interval" style:left="{low}%" style:right="{100 - high}%"></i>
                <i class="dot" style:left="{middle}%"></i>
              {/if}
            </div>
            <div class="row spread note scale" aria-hidden="true">
              {#if Number.isFinite(centre) && point}
                <span>−{formatPercent(reach)}</span>
                <span>{exact ? "exact" : "guided estimate"}</span>
                <span>+{formatPercent(reach)}</span>
              {/if}
            </div>
            <Result sampling={$comparison[method]} {exact} />
          </section>
        {/each}
      </div>
    </div>
  {/snippet}
</Lesson>

<style>
  .verdict {
    flex: 1 1 16rem;
    margin-left: 0.5rem;
  }

  .methods {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 1rem 2.5rem;
  }

  .ruler {
    position: relative;
    height: 2rem;
    margin-top: 0.4rem;
    border-radius: 6px;
    background: linear-gradient(var(--good), var(--good)) center / 2px 100% no-repeat var(--sunk);
  }

  i {
    position: absolute;
    inset-block: 0.6rem;
    border-radius: 1rem;
    background: var(--accent);
    transition: inset var(--calm);
  }

  .interval {
    opacity: 0.35;
  }

  .dot {
    width: 0.8rem;
    translate: -50%;
  }

  .scale {
    min-height: 1.7rem;
    font-size: 0.75rem;
  }
</style>
