import { lnFromScientific, scientificFromLn } from "@queenside/core/estimating";
import { Sampling, trueWidth } from "@queenside/studio/estimate";
import { formatCompact, formatEstimate } from "@queenside/studio/wording";
import type { ReactElement } from "react";
import { Panel, inside } from "../components/panel.js";
import { Refusal } from "../components/refusal.js";
import { bar } from "../drawing/bars.js";
import { type Size, tabulate, widest } from "../drawing/text.js";
import { type Saving, savingTable } from "../shell/saving.js";
import { RunningPage } from "./page.js";
import { describeMiss, describeRun, describeTrials } from "./results.js";

const TIME_MS = 3000;
const DOUBT = "Too few paths reach the deepest rows to trust their figures.";
const TITLE = "Nodes at each depth";

export class DepthsPage extends RunningPage {
  protected model = this.shell.follow(new Sampling(this.truth.position, "knuth"));

  saving(): Saving | undefined {
    const levels = this.model.snapshot().result?.levels ?? [];
    const truth = this.truth.snapshot();
    const rows = levels.map((nodes, depth) => [
      depth,
      nodes,
      trueWidth(truth, levels.length - 1, depth),
    ]);
    return savingTable("the depths", [["depth", "estimate", "true"], ...rows]);
  }

  view(size: Size): ReactElement {
    const state = this.model.snapshot();
    const { result, error } = state;
    if (!result?.levels) {
      return <Refusal size={size} title={TITLE} text={error ?? "Waiting for the first path…"} />;
    }
    const note = `${describeTrials(result)}, ${describeRun(state)}`;
    return (
      <Panel
        {...size}
        title={TITLE}
        note={note}
        lines={[
          ...this.lines(result.levels, inside(size)),
          result.reliable ? "" : this.shell.theme.warm(DOUBT),
        ]}
      />
    );
  }

  protected run(): Promise<void> {
    return this.model.start({ seed: this.seed, timeMs: TIME_MS });
  }

  private lines(levels: readonly string[], { width, height }: Size): string[] {
    const { theme } = this.shell;
    const truth = this.truth.snapshot();
    const n = levels.length - 1;
    const lns = levels.map(lnFromScientific);
    const peak = lns.reduce((most, ln) => Math.max(most, ln));
    const lnTotal = peak + Math.log(lns.reduce((sum, ln) => sum + Math.exp(ln - peak), 0));
    // A tree deeper than the window is tall shows evenly spaced depths.
    const shown = Math.min(n + 1, height - 4);
    const depths = Array.from({ length: shown }, (_, index) =>
      Math.round((index * n) / Math.max(1, shown - 1)),
    );
    const row = (name: string, ln: number, actual: number | bigint | undefined): string[] => [
      name,
      formatEstimate(scientificFromLn(ln)),
      theme.muted(actual === undefined ? "" : formatCompact(actual, 13)),
      describeMiss(ln, actual === undefined ? undefined : Math.log(Number(actual))) ?? "",
    ];
    const total =
      truth.levels.length > n ? truth.levels.reduce((sum, next) => sum + next) : undefined;
    const lines = tabulate(
      [
        ["depth", "estimate".padStart(13), "true", "error".padStart(7)].map((heading) =>
          theme.muted(heading),
        ),
        ...depths.map((depth) => row(String(depth), lns[depth], trueWidth(truth, n, depth))),
        [],
        row("all", lnTotal, total).map((cell) => theme.strong(cell)),
      ],
      "rrrr",
    );
    // Beyond a few dozen rows, one depth holds nearly all of the tree.
    const logarithmic = n > 40;
    const shareOf = (ln: number): number => (logarithmic ? ln / peak : Math.exp(ln - peak));
    const barWidth = width - widest(lines) - 2;
    const bars = depths.map((depth) => theme.accent(bar(shareOf(lns[depth]), barWidth, theme)));
    const heading = theme.muted(logarithmic ? "its number of digits" : "the tree's width");
    return lines.map((line, index) => `${line}  ${[heading, ...bars][index] ?? ""}`);
  }
}
