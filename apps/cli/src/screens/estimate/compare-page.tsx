import type { EstimateMethod } from "@queenside/core";
import { Comparison, describeComparison } from "@queenside/studio/estimate";
import {
  METHOD_NAMES,
  describeEstimate,
  formatMargin,
  withCommas,
} from "@queenside/studio/wording";
import { Box } from "ink";
import type { ReactElement } from "react";
import { Panel, inside } from "../components/panel.js";
import { type Size, wrap } from "../drawing/text.js";
import { axisFor, chartKey, drawChart } from "./chart.js";
import { RunningPage } from "./page.js";
import { describeMiss, describeRun, describeTrials, lnExactOf } from "./results.js";

const VERDICT_HEIGHT = 4;
const FACT_LINES = 3;

export class ComparePage extends RunningPage {
  private readonly comparison = this.shell.follow(new Comparison(this.truth.position));

  view({ width, height }: Size): ReactElement {
    const { solutions } = this.truth.snapshot();
    const half = { width: width >> 1, height: height - VERDICT_HEIGHT };
    const verdict = describeComparison(this.comparison.snapshot()) ?? "Waiting for both methods…";
    const exact = solutions
      ? `Exact (${solutions.source}): ${withCommas(solutions.value)}.`
      : "No exact count is known.";
    return (
      <Box flexDirection="column">
        <Box>
          {this.methodPanel("knuth", half)}
          {this.methodPanel("guided", { ...half, width: width - half.width })}
        </Box>
        <Panel
          title="Verdict"
          note={chartKey(solutions !== undefined, this.shell.theme)}
          lines={wrap(`${verdict} ${exact}`, width - 4)}
          width={width}
          height={VERDICT_HEIGHT}
        />
      </Box>
    );
  }

  protected get isRunning(): boolean {
    const { knuth, guided } = this.comparison.snapshot();
    return knuth.status === "running" || guided.status === "running";
  }

  protected start(): void {
    void this.comparison.start({ seed: this.seed });
  }

  protected stop(): void {
    this.comparison.cancel();
  }

  private methodPanel(method: EstimateMethod, size: Size): ReactElement {
    const { theme } = this.shell;
    const both = this.comparison.snapshot();
    const { result, series, error } = both[method];
    const room = inside(size);
    const lnExact = lnExactOf(this.truth.snapshot());
    const axis = axisFor([both.guided.series, both.knuth.series], lnExact);
    const chart = drawChart(
      series,
      axis,
      lnExact,
      { ...room, height: room.height - FACT_LINES },
      theme,
    );
    const miss = result && describeMiss(result.ln, lnExact);
    const facts = result
      ? [
          theme.strong(describeEstimate(result).headline),
          [formatMargin(result), miss && `off by ${miss}`].filter(Boolean).join(", "),
          describeTrials(result) + (result.reliable ? "" : theme.warm(", not reliable")),
        ]
      : [error ? theme.bad(`✗ ${error}`) : "Waiting for the first trial…", "", ""];
    return (
      <Panel
        {...size}
        title={METHOD_NAMES[method]}
        note={describeRun(both[method])}
        lines={[...facts, ...chart]}
      />
    );
  }
}
