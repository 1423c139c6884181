import { PUBLISHED_COUNTS } from "@queenside/core/counting";
import {
  type Counter,
  type CounterState,
  compareWithPublished,
  publishedFor,
} from "@queenside/studio/count";
import {
  describeEstimate,
  formatDuration,
  formatMargin,
  formatProgress,
  formatRough,
  plural,
  withCommas,
} from "@queenside/studio/wording";
import { Box } from "ink";
import type { ReactElement } from "react";
import { asPlainText } from "../../io/output.js";
import { Panel, inside } from "../components/panel.js";
import { useTheme } from "../components/theme-context.js";
import { gauge, slimBar } from "../drawing/bars.js";
import { bigDigits } from "../drawing/big-digits.js";
import {
  type Size,
  blankLines,
  centre,
  tabulate,
  widest,
  windowStart,
  wrap,
} from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";

const FACTS_HEIGHT = 8;
const LEAST_HEIGHT_FOR_GROWTH = 32;
const STATES = {
  idle: "not started",
  running: "running",
  done: "finished",
  cancelled: "cancelled",
  failed: "failed",
};

interface CountViewProps {
  size: Size;
  counter: Counter;
  file: string | undefined;
  /** Why the board cannot be counted, if it cannot. */
  obstacle: string | undefined;
  /** Whether the board has changed since this count began. */
  isStale: boolean;
}

export function CountView(props: CountViewProps): ReactElement {
  const theme = useTheme();
  const { size, counter, isStale } = props;
  const { position, fundamental } = counter;
  const { width } = size;
  const estimate = estimateLines(counter, inside({ ...size, width: width - (width >> 1) }), theme);
  const factsHeight = Math.max(FACTS_HEIGHT, estimate.length + 2);
  const tall = size.height >= LEAST_HEIGHT_FOR_GROWTH && position.rules.name === "classic";
  const growthHeight = tall ? Math.floor((size.height - factsHeight) / 2.4) : 0;
  const main = { width, height: size.height - factsHeight - growthHeight };
  const left = { width: width >> 1, height: factsHeight };
  const right = { width: width - left.width, height: factsHeight };
  const kind = fundamental ? "Fundamental solutions" : "Solutions";
  const board = position.isEmpty ? "the empty board" : "this board";

  return (
    <Box flexDirection="column">
      <Panel
        {...main}
        title={`${kind} of ${board}, n = ${withCommas(position.n)}`}
        note={isStale ? "the board has changed" : undefined}
        lines={mainLines(props, inside(main), theme)}
      />
      <Box>
        <Panel {...left} title="Run" lines={runLines(counter.snapshot(), props.file, theme)} />
        <Panel {...right} title="Estimate" lines={estimate} />
      </Box>
      {tall && (
        <Panel
          title="Published counts for empty boards"
          note="bars show the number of digits"
          lines={growthLines(position.n, inside({ width, height: growthHeight }), theme)}
          width={width}
          height={growthHeight}
        />
      )}
    </Box>
  );
}

function mainLines(
  { counter, obstacle, file }: CountViewProps,
  room: Size,
  theme: Theme,
): string[] {
  const { status, count, progress, error, forecastMs } = counter.snapshot();
  const prose = (text: string): string[] => wrap(text, Math.min(room.width, 70));
  const big = (text: string): string[] => {
    const sizes = theme.ascii ? [] : [3, 2, 1].map((zoom) => bigDigits(text, zoom));
    return (
      sizes.find((lines) => widest(lines) <= room.width && lines.length + 4 <= room.height) ?? []
    );
  };
  const fraction = progress?.fraction ?? 0;
  const percent = formatProgress(fraction);
  const track = gauge(fraction, Math.min(room.width - 8, 100), theme.accent, theme);

  let lines: string[];
  if (obstacle) lines = prose(`${obstacle} Press 5 for a closer estimate.`);
  else if (count !== undefined) {
    const kind = counter.fundamental ? "fundamental solution" : "solution";
    const known = publishedFor(counter.position, counter.fundamental);
    const { agrees, sentence } = known ? compareWithPublished(count, known) : {};
    lines = [
      ...big(withCommas(count)).map((line) => theme.good(line)),
      "",
      `Exactly ${theme.strong(plural(count, kind))}`,
      ...(sentence ? [agrees ? theme.muted(`✓ ${sentence}`) : theme.bad(`✗ ${sentence}`)] : []),
    ];
  } else if (status === "running") {
    lines = [
      ...big(percent).map((line) => theme.accent(line)),
      "",
      track,
      `Counting: ${percent} done`,
    ];
  } else if (error) lines = prose(`✗ ${asPlainText(error)}`).map((line) => theme.bad(line));
  else if (status === "cancelled") {
    const next = file ? "Its work is saved: press enter to resume." : "Press enter to start again.";
    lines = [track, "", theme.strong(`Cancelled at ${percent}.`), next];
  } else {
    const forecast =
      forecastMs === undefined ? "" : `It should take about ${formatDuration(forecastMs)} here.`;
    lines = [
      theme.strong("Press enter to count."),
      forecast,
      "",
      "Or press c to count with a checkpoint, which can be stopped and resumed.",
    ];
  }
  return [
    ...blankLines((room.height - lines.length) >> 1),
    ...lines.map((line) => centre(line, room.width)),
  ];
}

function runLines(state: CounterState, file: string | undefined, theme: Theme): string[] {
  const { status, elapsedMs, rate, progress } = state;
  const remainingMs = status === "running" ? progress?.remainingMs : undefined;
  const waiting = status === "running" ? "measuring…" : "–";
  const rows = [
    ["state", STATES[status]],
    ["elapsed", status === "idle" ? "–" : formatDuration(elapsedMs)],
    ["time left", remainingMs === undefined ? waiting : formatDuration(remainingMs)],
    ["rate", rate === undefined ? waiting : `${formatRough(Math.ceil(rate))} solutions/s`],
    ["checkpoint", file === undefined ? "none" : asPlainText(file)],
  ];
  return tabulate(
    rows.map(([name, value]) => [theme.muted(name), value]),
    "ll",
  ).map((line) => line.trimEnd());
}

function estimateLines(counter: Counter, { width }: Size, theme: Theme): string[] {
  const { estimate, count, whyNoEstimate } = counter.snapshot();
  if (!estimate) return wrap(whyNoEstimate ?? "Estimating…", width);
  const { headline, basis } = describeEstimate(estimate);
  const margin = formatMargin(estimate);
  const doubt =
    estimate.ln === null
      ? "That is no proof that there is none."
      : "Not reliable: too few good trials.";
  return [
    theme.strong(headline + (counter.fundamental && estimate.ln !== null ? " in all" : "")),
    margin && `95% interval: ${margin}`,
    !estimate.reliable && count === undefined && theme.warm(doubt),
    theme.muted(basis.replace(", seed", "\nseed")),
  ].flatMap((text) => (text ? wrap(text, width) : []));
}

function growthLines(n: number, { width, height }: Size, theme: Theme): string[] {
  const first = windowStart(n, height, PUBLISHED_COUNTS.length);
  const shown = PUBLISHED_COUNTS.slice(first, first + height);
  const rows = shown.map((value, index) => [
    `${first + index === n ? "▶" : " "} n =`,
    String(first + index),
    withCommas(value),
  ]);
  const lines = tabulate(rows, "lrr", 1);
  const lengthOf = (value: bigint): number => Math.log10(Number(value) + 1);
  const longest = Math.max(...shown.map(lengthOf));
  return lines.map((line, index) => {
    const length = slimBar(lengthOf(shown[index]) / longest, width - widest(lines) - 2, theme);
    return first + index === n
      ? `${theme.strong(line)}  ${theme.accent(length)}`
      : `${line}  ${theme.muted(length)}`;
  });
}
