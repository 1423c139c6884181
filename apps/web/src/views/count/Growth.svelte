<!-- @component The known counts of every size under some rules, with one size picked out. -->
<script lang="ts">
  import type { RulesName } from "@queenside/core";
  import { EMPTY_COUNT_LIMIT, publishedCount } from "@queenside/core/counting";
  import { log10Of, powerOfTen, typeset } from "@queenside/studio/wording";

  let { n, rules }: { n: number; rules: RulesName } = $props();

  const POWERS_TO_A_LINE = 3;
  /** The drawing's units, of which the bars take the middle. */
  const [SIDE, LEFT, TOP, BOTTOM] = [360, 38, 34, 334];

  const sizes = Array.from({ length: EMPTY_COUNT_LIMIT.most }, (_, index) => index + 1);
  const step = (SIDE - LEFT - 8) / sizes.length;
  const x = (size: number): number => LEFT + (size - 0.5) * step;

  const known = $derived(
    sizes.flatMap((size) => {
      const count = publishedCount(size, rules);
      return count ? { size, log: count.value > 0n ? log10Of(count.value) : undefined } : [];
    }),
  );
  const highest = $derived(Math.max(...known.map(({ log }) => log ?? 0)));
  // A count of 1 gets half a step, so that it can be told from none.
  const y = (log: number): number => BOTTOM - ((BOTTOM - TOP) * (log + 0.5)) / (highest + 0.5);
  const powers = $derived(
    Array.from({ length: highest / POWERS_TO_A_LINE + 1 }, (_, line) => line * POWERS_TO_A_LINE),
  );
</script>

<svg
  viewBox="0 0 {SIDE} {SIDE}"
  role="img"
  aria-label="The counts that others found, on a logarithmic scale, for n up to {known.at(-1)
    ?.size}."
>
  <text x="10" y="20" class="title">Counts that others found, by n</text>
  {#each powers as power (power)}
    <path class="line" d="M{LEFT} {y(power)}H{SIDE - 8}" />
    <text x={LEFT - 4} y={y(power) + 3} text-anchor="end">{typeset(powerOfTen(power))}</text>
  {/each}
  {#if n > 0}
    <rect class="place" x={x(n) - step / 2} y={TOP - 4} width={step} height={BOTTOM - TOP + 4} />
  {/if}
  {#each known as { size, log } (size)}
    {#if log === undefined}
      <circle class={["none", { chosen: size === n }]} cx={x(size)} cy={BOTTOM - 3} r="2" />
    {:else}
      <path class={["bar", { chosen: size === n }]} d="M{x(size)} {BOTTOM}V{y(log)}" />
    {/if}
  {/each}
  {#each sizes.filter((size) => size === n || (size % 4 === 0 && Math.abs(size - n) > 1)) as size (size)}
    <text class={{ chosen: size === n }} x={x(size)} y={BOTTOM + 15} text-anchor="middle">
      {size}
    </text>
  {/each}
  <text x={SIDE - 10} y="20" text-anchor="end">○ no solution</text>
</svg>

<style>
  svg {
    display: block;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--card);
  }

  text {
    fill: var(--soft);
    font: 10.5px var(--sans);
  }

  .title,
  text.chosen {
    fill: var(--ink);
    font-weight: 700;
  }

  .line {
    stroke: var(--rule);
    stroke-width: 0.6;
  }

  .place {
    fill: var(--accent-wash);
  }

  .bar {
    stroke: var(--faint);
    stroke-width: 7;
  }

  .none {
    fill: none;
    stroke: var(--soft);
  }

  :is(.bar, .none).chosen {
    stroke: var(--accent);
  }
</style>
