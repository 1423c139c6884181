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
import { type Size, atLeast, wrap } from "../drawing/text.js";
import { axisFor, chartKey, drawChart } from "./chart.js";
import type { Saving } from "../shell/saving.js";
import { RunningPage } from "./page.js";
import { describeMiss, describeRun, describeTrials, lnExactOf, savingResults } from "./results.js";

const LEAST_VERDICT_LINES = 2;
const LEAST_FACT_LINES = 3;

export class ComparePage extends RunningPage {
  protected model = this.shell.follow(new Comparison(this.truth.position));

  saving(): Saving | undefined {
    const { knuth, guided } = this.model.snapshot();
    return savingResults("both estimates", [knuth.result, guided.result]);
  }

  view({ width, height }: Size): ReactElement {
    const { solutions } = this.truth.snapshot();
    const verdict = describeComparison(this.model.snapshot()) ?? "Waiting for both methods…";
    const exact = solutions
      ? `Exact (${solutions.source}): ${withCommas(solutions.value)}.`
      : "No exact count is known.";
    const lines = atLeast(LEAST_VERDICT_LINES, wrap(`${verdict} ${exact}`, width - 4));
    const half = { width: width >> 1, height: height - lines.length - 2 };
    return (
      <Box flexDirection="column">
        <Box>
          {this.methodPanel("knuth", half)}
          {this.methodPanel("guided", { ...half, width: width - half.width })}
        </Box>
        <Panel
          title="Verdict"
          note={chartKey(solutions !== undefined, this.shell.theme)}
          lines={lines}
          width={width}
          height={lines.length + 2}
        />
      </Box>
    );
  }

  protected run(): Promise<void> {
    return this.model.start({ seed: this.seed });
  }

  private methodPanel(method: EstimateMethod, size: Size): ReactElement {
    const { theme } = this.shell;
    const both = this.model.snapshot();
    const { result, series, error } = both[method];
    const room = inside(size);
    const lnExact = lnExactOf(this.truth.snapshot());
    const axis = axisFor([both.guided.series, both.knuth.series], lnExact);
    const miss = result && describeMiss(result.ln, lnExact);
    const facts = result
      ? [
          theme.strong(describeEstimate(result).headline),
          [formatMargin(result), miss && `off by ${miss}`].filter(Boolean).join(", "),
          describeTrials(result) + (result.reliable ? "" : theme.warm(", not reliable")),
        ]
      : [error ? theme.bad(`✗ ${error}`) : "Waiting for the first trial…"];
    const told = atLeast(
      LEAST_FACT_LINES,
      facts.flatMap((text) => wrap(text, room.width)),
    );
    const chart = drawChart(
      series,
      axis,
      lnExact,
      { ...room, height: room.height - told.length },
      theme,
    );
    return (
      <Panel
        {...size}
        title={METHOD_NAMES[method]}
        note={describeRun(both[method])}
        lines={[...told, ...chart]}
      />
    );
  }
}
