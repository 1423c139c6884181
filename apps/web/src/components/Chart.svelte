<script lang="ts" module>
  export interface Line {
    readonly name: string;
    /** One of the theme's colours. */
    readonly colour: string;
    readonly values: readonly (number | null)[];
    readonly dashed?: boolean;
    /** A band to shade around the line. */
    readonly band?: { low: readonly (number | null)[]; high: readonly (number | null)[] };
  }

  export interface Axis {
    readonly title: string;
    readonly format: (value: number) => string;
    readonly range?: readonly [number, number];
    /** Whether ticks may only stand at whole numbers. */
    readonly whole?: boolean;
  }
</script>

<script lang="ts">
  import { typeset } from "@queenside/studio/wording";
  import type UPlot from "uplot";
  import "uplot/dist/uPlot.min.css";
  import { untrack } from "svelte";
  import { theme } from "../drawing/theme.svelte.js";
  import { Visibility } from "./visibility.svelte.js";

  interface Props {
    /** What the chart shows, for those who cannot see it. */
    label: string;
    xs: readonly number[];
    lines: readonly Line[];
    x: Axis;
    y: Axis;
    /** A value at the pointer, for the legend. The default is the y axis's format. */
    readout?: (value: number) => string;
    height?: number;
  }

  let { label, xs, lines, x, y, readout = y.format, height = 280 }: Props = $props();

  const FONT = '12px "Instrument Sans", sans-serif';
  const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

  let frame: HTMLElement;
  let width = $state(0);
  let library: typeof UPlot | undefined = $state.raw();
  let plot: UPlot | undefined = $state.raw();
  let pointed: number | undefined = $state();

  const shape = $derived(lines.map(({ name, colour }) => name + colour).join() + x.title);
  const data = $derived([
    xs,
    ...lines.flatMap(({ values, band }) => [values, band?.high ?? [], band?.low ?? []]),
  ] as UPlot.AlignedData);

  // Charts stand below the first screen, so their library is no part of its download.
  const visibility = new Visibility();
  $effect(() => {
    if (!visibility.wasSeen) return;
    void Promise.all([import("uplot"), document.fonts.ready]).then(
      ([loaded]) => (library = loaded.default),
    );
  });

  function axisOf(axis: () => Axis, size: number): UPlot.Axis {
    const rule = { stroke: theme.colour("rule"), width: 1 };
    return {
      size,
      font: FONT,
      labelFont: FONT,
      stroke: theme.colour("soft"),
      grid: rule,
      ticks: { ...rule, size: 4 },
      values: (_, ticks) => ticks.map((tick) => typeset(axis().format(tick))),
      ...(axis().whole && { incrs: WHOLE_STEPS }),
    };
  }

  function scaleOf(axis: () => Axis): UPlot.Scale {
    return { time: false, range: (_, least, most) => [...(axis().range ?? [least, most])] };
  }

  function options(): UPlot.Options {
    const unseen = { width: 0, stroke: "transparent", points: { show: false } };
    const seriesOf = ({ colour, dashed }: Line): UPlot.Series[] => [
      {
        stroke: theme.colour(colour),
        width: 2,
        dash: dashed ? [6, 6] : [],
        points: { show: false },
      },
      unseen,
      unseen,
    ];
    return {
      width,
      height,
      padding: [10, 28, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: { x: scaleOf(() => x), y: scaleOf(() => y) },
      axes: [{ ...axisOf(() => x, 28), label: x.title, labelSize: 18 }, axisOf(() => y, 58)],
      series: [{}, ...lines.flatMap(seriesOf)],
      bands: lines.map(({ colour }, index) => ({
        series: [3 * index + 2, 3 * index + 3],
        fill: theme.colour(colour).replace("rgb(", "rgba(").replace(")", ", 0.16)"),
      })),
      hooks: { setCursor: [({ cursor }) => (pointed = cursor.idx ?? undefined)] },
    };
  }

  $effect(() => {
    void [shape, theme.isDark];
    const Plot = library;
    const made = Plot && untrack(() => new Plot(options(), data, frame));
    plot = made;
    return () => made?.destroy();
  });
  $effect(() => plot?.setSize({ width, height }));
  $effect(() => {
    void [x, y];
    plot?.setData(data);
  });
</script>

<figure {@attach visibility.watch}>
  <figcaption class="row spread">
    <span class="label">{y.title}</span>
    <span class="note">
      {pointed === undefined ? "" : `${x.title}: ${x.format(xs[pointed] ?? 0)}`}
    </span>
  </figcaption>
  <div
    class="frame"
    role="img"
    aria-label={label}
    style:height="{height + 2}px"
    bind:this={frame}
    bind:clientWidth={width}
  ></div>
  <ul class="note">
    {#each lines as { name, colour, dashed, values } (name)}
      {const value = $derived(pointed === undefined ? undefined : values[pointed])}
      <li>
        <i style:border-color="var(--{colour})" class={{ dashed }}></i>
        {name}
        {#if typeof value === "number"}<b>{typeset(readout(value))}</b>{/if}
      </li>
    {/each}
  </ul>
</figure>

<style>
  figcaption {
    min-height: 1.4rem;
  }

  .frame {
    overflow: hidden;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1.1rem;
    margin: 0.4rem 0 0;
    padding: 0;
    list-style: none;
  }

  i {
    display: inline-block;
    width: 1.1rem;
    margin-right: 0.15rem;
    border-top: 2px solid;
    vertical-align: middle;
  }

  .dashed {
    border-top-style: dashed;
  }

  b {
    color: var(--ink);
    font-weight: 500;
  }
</style>
