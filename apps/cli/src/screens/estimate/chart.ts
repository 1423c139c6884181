import { scientificFromLn } from "@queenside/core/estimating";
import type { SeriesPoint } from "@queenside/studio/estimate";
import { formatEstimate } from "@queenside/studio/wording";
import { Dots } from "../drawing/dots.js";
import { type Size, clamp, padStart, spaces, widest } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";

/** The vertical axis runs from `1 - reach` to `1 + reach` times `e^lnUnit`, and never below 0. */
export interface Axis {
  lnUnit: number;
  reach: number;
}

const LEAST_REACH = 0.02;
const MOST_REACH = 1;

/** Centres on the exact value, or else the latest estimate, with room for the early swings. */
export function axisFor(
  all: readonly (readonly SeriesPoint[])[],
  lnExact: number | undefined,
): Axis {
  const candidates = [lnExact, ...all.map((series) => series.at(-1)?.ln)];
  const lnUnit = candidates.find((ln) => Number.isFinite(ln)) ?? 0;
  const swings = all
    .flat()
    .flatMap(({ ln, lnLow }) => [ln, lnLow].map((end) => Math.abs(Math.exp(end - lnUnit) - 1)));
  const widestSwing = swings.reduce((most, swing) => Math.max(most, swing), 0);
  return { lnUnit, reach: clamp(1.2 * widestSwing, LEAST_REACH, MOST_REACH) };
}

/** Close enough to see the latest interval, with the exact value still in view. */
export function closeUp(axis: Axis, latest: SeriesPoint | undefined): Axis {
  if (!latest) return axis;
  const ends = [latest.lnLow, latest.lnHigh].map((ln) => Math.abs(Math.exp(ln - axis.lnUnit) - 1));
  // In powers of two, so that the axis does not tremble.
  const reach = 2 ** Math.ceil(Math.log2(8 * Math.max(...ends)));
  return { ...axis, reach: clamp(reach, LEAST_REACH, axis.reach) };
}

export function chartKey(hasExact: boolean, theme: Theme): string {
  const [line, band, exact] = theme.ascii ? ["*", ":", "-"] : ["⠶", "⠪", "⠒"];
  return `${theme.accent(line)} estimate  ${theme.muted(band)} 95%${hasExact ? `  ${theme.warm(exact)} exact` : ""}`;
}

/** An estimate and its interval against the number of trials, which is on a logarithmic axis. */
export function drawChart(
  series: readonly SeriesPoint[],
  { lnUnit, reach }: Axis,
  lnExact: number | undefined,
  { width, height }: Size,
  theme: Theme,
): string[] {
  const rows = height - 2 - Number(height % 2 === 0);
  const levelOf = (row: number): number => 1 + reach * (1 - (2 * row) / (rows - 1));
  const labelled = new Set([0, 1, 2, 3, 4].map((quarter) => (quarter * (rows - 1)) / 4));
  const labels = Array.from({ length: rows }, (_, row) =>
    labelled.has(row) ? axisLabel(lnUnit + Math.log(levelOf(row))) : "",
  );
  const margin = Math.max(6, widest(labels));
  const dots = new Dots({ width: width - margin - 2, height: rows }, theme.ascii);
  const decades = Math.max(2, Math.ceil(2 * Math.log10(series.at(-1)?.trials ?? 1)) / 2);
  const dotsPerRow = dots.height / rows;
  const yOf = (ln: number): number => {
    const row = ((1 + reach - Math.exp(ln - lnUnit)) * (rows - 1)) / (2 * reach);
    return clamp(Math.floor((row + 0.5) * dotsPerRow), -1, dots.height);
  };

  const columns = pointsAcross(series, dots.width, decades);
  const band = { paint: theme.muted, mark: ":" };
  const exact = { paint: theme.warm, mark: "-" };
  const line = { paint: (text: string) => theme.strong(theme.accent(text)), mark: "*" };
  columns.forEach((point, x) => {
    // Until something is found, the interval has no upper end, and there is no band to draw.
    if (!point || point.lnHigh === Infinity) return;
    for (let y = yOf(point.lnHigh); y <= yOf(point.lnLow); y++) {
      if (theme.ascii || (x % 2 === 0 && y % 2 === 0)) dots.set(x, y, band);
    }
  });
  if (lnExact !== undefined)
    for (let x = 0; x < dots.width; x++) {
      if (theme.ascii || x % 4 < 2) dots.set(x, yOf(lnExact), exact);
    }
  columns.forEach((point, x) => {
    if (!point) return;
    const [from, to] = [yOf((columns[x - 1] ?? point).ln), yOf(point.ln)];
    for (let y = Math.min(from, to); y <= Math.max(from, to); y++) dots.set(x, y, line);
  });

  const plot = dots
    .lines()
    .map(
      (picture, row) =>
        theme.muted(`${padStart(labels[row], margin)} ${labels[row] ? "┤" : "│"}`) + picture,
    );
  const axis = trialsAxis(width - margin - 2, decades).map((text, index) =>
    theme.muted(`${spaces(margin + 1)}${index === 0 ? "└" : " "}${text}`),
  );
  return [...plot, ...axis];
}

/** The series at each dot across, on straight lines between its points. */
function pointsAcross(
  series: readonly SeriesPoint[],
  width: number,
  decades: number,
): (SeriesPoint | undefined)[] {
  let next = 0;
  return Array.from({ length: width }, (_, x) => {
    const trials = 10 ** ((decades * x) / (width - 1));
    while (next < series.length && series[next].trials < trials) next++;
    const [before, after] = [series[next - 1], series[next]];
    if (!before || !after) return after?.trials === trials ? after : undefined;
    const share = Math.log(trials / before.trials) / Math.log(after.trials / before.trials);
    const mix = (key: "ln" | "lnLow" | "lnHigh"): number =>
      Number.isFinite(before[key] + after[key])
        ? before[key] + share * (after[key] - before[key])
        : before[key];
    return { trials, ln: mix("ln"), lnLow: mix("lnLow"), lnHigh: mix("lnHigh") };
  });
}

function trialsAxis(width: number, decades: number): [rule: string, labels: string] {
  const rule = Array<string>(width).fill("─");
  let labels = "";
  for (let decade = 0; decade <= decades; decade++) {
    const x = Math.round((decade * (width - 1)) / decades);
    const label = `${10 ** (decade % 3)}${["", "k", "M", "G", "T"][Math.floor(decade / 3)]}`;
    const at = clamp(x - (label.length >> 1), 0, width - label.length);
    rule[x] = "┬";
    if (decade === 0 || at > labels.length) labels = labels.padEnd(at) + label;
  }
  return [rule.join(""), labels];
}

function axisLabel(ln: number): string {
  return formatEstimate(scientificFromLn(ln), 3).replaceAll(" ", "");
}
