import type { EstimateMethod } from "@queenside/core";
import {
  Sampling,
  type SamplingState,
  type TruthState,
  defaultMethod,
} from "@queenside/studio/estimate";
import {
  METHOD_NAMES,
  describeEstimate,
  describeMissedCount,
  formatDuration,
  withCommas,
} from "@queenside/studio/wording";
import { Box } from "ink";
import type { ReactElement } from "react";
import { Panel, inside } from "../components/panel.js";
import { type Size, atLeast, wrap } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";
import { type Binding, bind, cycle } from "../shell/screen.js";
import { axisFor, chartKey, closeUp, drawChart } from "./chart.js";
import type { Saving } from "../shell/saving.js";
import { RunningPage } from "./page.js";
import { describeMiss, describeRun, lnExactOf, savingResults } from "./results.js";

const TIMES_MS = [10_000, 60_000, 600_000];
const LEAST_SUMMARY_LINES = 4;

export class ManyPage extends RunningPage {
  protected model = this.samplingBy(defaultMethod(this.truth.position));
  private timeMs = TIMES_MS[0];
  private zoomed = false;

  override bindings(): Binding[] {
    const other = this.model.method === "knuth" ? "guided" : "knuth";
    const restartWith = (change: () => void) => (): void => {
      this.stop();
      change();
      this.start();
    };
    const zoom = (): void => void (this.zoomed = !this.zoomed);
    const turnMethod = restartWith(() => (this.model = this.samplingBy(other)));
    const turnTime = restartWith(() => (this.timeMs = cycle(TIMES_MS, this.timeMs, 1)));
    return [
      ...super.bindings(),
      bind("z", this.zoomed ? "zoom out" : "zoom in", "zoom in on the interval", zoom),
      bind("m", "method", "Knuth's, or the guided sampler", turnMethod),
      bind("t", `time (${formatDuration(this.timeMs)})`, "the longest that a run takes", turnTime),
    ];
  }

  saving(): Saving | undefined {
    return savingResults("the estimate", [this.model.snapshot().result]);
  }

  view(size: Size): ReactElement {
    const { model: sampling, zoomed } = this;
    const [truth, { theme }] = [this.truth.snapshot(), this.shell];
    const state = sampling.snapshot();
    const lnExact = lnExactOf(truth);
    const whole = axisFor([state.series], lnExact);
    const axis = zoomed ? closeUp(whole, state.series.at(-1)) : whole;
    const lines = atLeast(
      LEAST_SUMMARY_LINES,
      summaryLines(state, truth, inside(size).width, theme),
    );
    const summary = { ...size, height: lines.length + 2 };
    const chart = { ...size, height: size.height - summary.height };
    const trials = sampling.method === "knuth" ? "paths" : "replicates";
    return (
      <Box flexDirection="column">
        <Panel
          {...chart}
          title={`Solutions, estimated from more and more ${trials}`}
          note={chartKey(lnExact !== undefined, theme)}
          lines={drawChart(state.series, axis, lnExact, inside(chart), theme)}
        />
        <Panel
          {...summary}
          title={
            state.result ? describeEstimate(state.result).basis : METHOD_NAMES[sampling.method]
          }
          note={describeRun(state)}
          lines={lines}
        />
      </Box>
    );
  }

  protected run(): Promise<void> {
    return this.model.start({ seed: this.seed, timeMs: this.timeMs });
  }

  private samplingBy(method: EstimateMethod): Sampling {
    return this.shell.follow(new Sampling(this.truth.position, method));
  }
}

function summaryLines(
  { result, error }: SamplingState,
  truth: TruthState,
  width: number,
  theme: Theme,
): string[] {
  if (error) return wrap(theme.bad(`✗ ${error}`), width);
  if (!result) return ["Waiting for the first trial…"];
  const { headline, interval, warning } = describeEstimate(result);
  const { solutions } = truth;
  const miss = describeMiss(result.ln, lnExactOf(truth));
  const exact =
    solutions &&
    `Exact (${solutions.source}): ${withCommas(solutions.value)}${miss ? `, so it is off by ${miss}` : ""}`;
  return [
    theme.strong(theme.accent(headline)),
    interval,
    exact,
    solutions && describeMissedCount(result, solutions.value),
    warning && solutions?.value !== 0n && theme.warm(warning),
  ].flatMap((text) => (text ? wrap(text, width) : []));
}
